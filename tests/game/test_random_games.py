"""What holds in every game, over all sizes, options and modules."""

from random import Random

import pytest
from hypothesis import given, settings

from resistance import (
    Check,
    Deal,
    Game,
    IllegalMove,
    Play,
    Propose,
    RandomBot,
    Ready,
    Record,
    Rules,
    Shoot,
    Vote,
    replay,
)
from resistance.bots.selfplay import play_out, play_phases
from resistance.game.records.rerun import rerun
from tests.game.playing import NAMES, dealt, random_game
from tests.game.strategies import seeds, set_ups


@settings(max_examples=100)
@given(set_ups(), seeds)
def test_invariants_and_records(set_up, seed):
    players, rules = set_up
    before = None
    for game, seat, _ in random_game(players, rules, Random(seed)):
        board = game.board
        assert bool(game.waiting_for) == (game.outcome is None)
        assert game.views() == [game.view(each) for each in range(players)]
        if before is None or game.turn != before.turn:
            assert game.turn == (before.turn + 1 if before else 0)
            assert board.results.count(True) <= 3 and board.results.count(False) <= 3
            assert len(board.proposals) <= 25 and board.rejections <= 5
            for record in (game.record(), game.view().record()):
                assert Record.from_json(record.to_json()) == record
                # A record leaves out a team whose vote is open.
                assert replay(record) == board or game.view().phase == "vote"
        else:
            assert board == before.board
            assert {*game.waiting_for, seat} == set(before.waiting_for)
        before = game
    assert game.view().record() == game.record()
    *_, (last, seat, move) = rerun(Record.from_json(game.record().to_json()))
    assert last.play(seat, move) == game
    assert game.record().winner == game.outcome.winner


@settings(max_examples=40)
@given(set_ups(), seeds)
def test_a_move_is_accepted_exactly_if_it_is_listed(set_up, seed):
    players, rules = set_up
    dice = Random(seed)
    for game, _, _ in random_game(players, rules, dice):
        seat = dice.choice([*game.waiting_for[:1], dice.randrange(players)])
        legal = game.view(seat).legal_moves()
        assert bool(legal) == (seat in game.waiting_for)
        assert len(set(legal)) == len(legal)
        team = tuple(sorted(dice.sample(range(players), dice.randint(2, 5))))
        target = dice.randint(-1, players)
        tries = (Ready(), Vote(True), Play(True), Check(target), Shoot(target))
        for move in (*tries, Propose(team, dice.randint(1, 5))):
            try:
                game.play(seat, move)
            except IllegalMove:
                assert move not in legal
            else:
                assert game.counted(seat, move) in game.view(seat).answers()


def test_bots_play_a_game_out_the_same_way_from_the_same_seed():
    rules = Rules(targeting=True, inquisitor=True, special_roles=["commander"])
    game = Game.start(NAMES[:7], Deal.draw(7, Random(1), rules), rules)
    phases = list(play_phases(game, RandomBot(Random(2))))
    assert [each.turn for each in phases] == list(range(len(phases)))
    assert phases[-1].outcome and phases[-1] == play_out(game, RandomBot(Random(2)))


def test_each_seat_is_played_by_its_own_bot():
    class Naysayer(RandomBot):
        def vote(self, view, you):
            return False

    class Nodder(RandomBot):
        def vote(self, view, you):
            return True

    game = play_out(dealt(), [Naysayer(), Nodder(), Naysayer(), Nodder(), Naysayer()])
    assert [proposal.approve for proposal in game.board.proposals] == [(1, 3)] * 5
    with pytest.raises(ValueError, match="5 seats need 5 bots, not 1"):
        play_out(dealt(), [Nodder()])
