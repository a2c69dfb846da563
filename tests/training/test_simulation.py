"""Training's games, which need no JAX, are the games that the package plays."""

from dataclasses import fields
from random import Random

import numpy as np
import pytest

from resistance import Deal, Game, Rules, SimpleBot, replay_steps
from resistance.bots.mind.features import FEATURES
from resistance.bots.mind.judgement import Judgement
from resistance.bots.mind.policy import shipped
from resistance.bots.selfplay import play_out
from resistance.deduction.history import Row
from resistance.deduction.network import fitted_weights
from training.adversaries import TELLS, Adversaries
from training.humans import choices, positions
from training.knowledge import IS_SPY
from training.setups import EXPERT, random_kinds, random_rules
from training.simulation import Games

ROLES = ("commander", "bodyguard", "false_commander", "deep_cover")


def played(seed, players, rules):
    dice = Random(seed)
    game = Game.start("ABCDEFGHIJ"[:players], Deal.draw(players, dice, rules), rules)
    return play_out(game, SimpleBot(dice))


@pytest.mark.parametrize(
    ("players", "rules"),
    [(5, Rules()), (7, Rules("published", special_roles=ROLES)), (10, Rules(isolated_spies=True))],
)
def test_reading_step_by_step_gives_what_a_bot_sees_at_a_table(players, rules):
    games = sorted(
        (played(n, players, rules) for n in range(3)), key=lambda g: len(g.board.proposals)
    )
    records = [game.record() for game in games]
    votes = [board for board in replay_steps(records[-1]) if board.phase.name == "vote"]
    for board, (tables, now, *_) in zip(votes, positions(fitted_weights(), records), strict=True):
        for you in games[-1].knowledge:
            judgement = Judgement("expert", board, you, 1)
            me = tables.seat(now, np.array([len(now) - 1]), np.array([you.seat]))
            for trained, seen in zip(me, judgement.me, strict=True):
                np.testing.assert_allclose(trained, seen, atol=1e-3)
        for each in fields(now):
            trained, seen = getattr(now, each.name)[-1], getattr(judgement.now, each.name)[0]
            np.testing.assert_allclose(trained, seen, atol=1e-3, err_msg=each.name)


@pytest.mark.parametrize("players", [5, 8])
def test_simulated_games_end_and_only_spies_sabotage(players):
    rng = np.random.default_rng(players)
    rules, kinds = random_rules(rng, 60, 0.5), random_kinds(rng, 60, players)
    games = Games(rng, fitted_weights(), (shipped("imitator"), shipped("expert")), rules, kinds)
    row = Row(*np.moveaxis(games.transcripts.rows, 2, 0))
    spies = IS_SPY[games.transcripts.roles] @ (1 << np.arange(players))
    assert (row.fails <= np.bitwise_count(row.team & spies[:, None])).all()
    assert (
        ((row.played > 0) & (row.fails < row.needed)).sum(1) == 3
    ).tolist() == games.won.tolist()
    assert {moves.network for moves in games.moves} == set(shipped("expert"))
    assert all((m.chances[np.arange(len(m.taken)), m.taken] > 0).all() for m in games.moves)


def test_an_assassin_who_turns_the_shipped_one_round_hits_where_that_one_misses():
    rng, rules = np.random.default_rng(0), [Rules("published", special_roles=("commander",))] * 200
    contrary = np.zeros((TELLS, 1))
    contrary[-4] = -10  # The logarithm of the shipped assassin's chance.
    adversaries = Adversaries.untaught()._replace(assassin=[contrary, np.zeros(1)])
    networks, kinds = (shipped("imitator"), shipped("expert")), np.full((200, 5), EXPERT)
    shot = Games(rng, fitted_weights(), networks, rules, kinds, 1, adversaries).shot
    assert np.corrcoef(shot[:, 0], shot[:, 2])[0, 1] < -0.3


def test_recorded_moves_become_lessons():
    records = [played(seed, 5, Rules("published")).record() for seed in range(5)]
    lessons = list(choices(np.random.default_rng(0), fitted_weights(), shipped("expert"), records))
    assert sum(len(taken) for *_, taken in lessons) > 30
    for network, features, base, taken in lessons:
        assert features.shape[-1] == FEATURES + 3 * (not network.endswith("plain"))
        assert (base[np.arange(len(taken)), taken] > -100).all()
