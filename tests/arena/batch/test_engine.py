from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from resistance import (
    Board,
    Deal,
    Game,
    Play,
    Propose,
    Ready,
    ResistanceError,
    Role,
    Rules,
    Side,
    Vote,
)
from resistance.arena.batch.engine import Batch
from resistance.arena.batch.lookups import mask
from resistance.arena.batch.simulation import random_games
from resistance.game.rules import OPTIONS, SPIES


def seats(bits):
    return tuple(seat for seat in range(10) if int(bits) >> seat & 1)


def engine_game(batch, number):
    spies = seats(batch.spies[number])
    roles = [Role.SPY if seat in spies else Role.RESISTANCE for seat in range(batch.players)]
    game = Game.start(
        "ABCDEFGHIJ"[: batch.players], Deal(roles, int(batch.leader[number])), batch.rules
    )
    return answered(game, lambda seat: Ready())


def answered(game, move_of):
    for seat in game.waiting_for:
        game = game.play(seat, move_of(seat))
    return game


def assert_alike(batch, games, seat):
    seen, legal = batch.observe(seat), batch.legal_proposals()
    for row, number in enumerate(batch.game):
        view = games[number].view(seat)
        board, you = view.board, view.you
        if view.phase != batch.phase:
            assert batch.phase == "mission" and not seen.awaited[row], "a rejected team sits out"
            continue
        done = board.proposals[: -1 if view.phase == "mission" else None]
        expected = {
            "spy": you.role is Role.SPY,
            "known_spies": mask(you.known_spies),
            "sabotaged": mask(mission - 1 for mission in you.sabotaged),
            "leader": board.leader,
            "succeeded": mask(m for m, result in enumerate(board.results) if result),
            "failed": mask(m for m, result in enumerate(board.results) if result is False),
            "rejections": board.rejections,
            "mission": board.mission or 0,
            "team": mask(board.team or ()),
            "approve": mask(board.proposals[-1].approve) if view.phase == "mission" else 0,
            "awaited": seat in view.waiting_for,
            "open_missions": mask(choice.mission - 1 for choice in board.choices),
            "may_sabotage": view.phase == "mission" and Play(True) in view.legal_moves(),
        }
        assert {name: getattr(seen, name)[row] for name in expected} == expected
        assert list(zip(*(column[row].tolist() for column in seen.history), strict=True)) == [
            (p.leader, p.mission, mask(p.team), mask(p.approve), -1 if p.fails is None else p.fails)
            for p in done
        ]
        if view.phase == "proposal" and row == 0:
            offered = zip(batch.teams[legal[row]], batch.missions[legal[row]], strict=True)
            moves = games[number].view(board.leader).legal_moves()
            assert tuple(Propose(seats(team), mission) for team, mission in offered) == moves


def play_side_by_side(players, rules, seed, yes=0.5, fail=0.25, count=6):
    dice = np.random.default_rng(seed)
    batch = Batch.deal(count, players, rules, dice)
    games = [engine_game(batch, number) for number in range(count)]

    def coins(chance):
        return (dice.random((batch.rows, players)) < chance) @ (1 << np.arange(players))

    def follow(phase, move_of):
        for row, number in enumerate(batch.game):
            if games[number].board.phase.name == phase:
                games[number] = answered(games[number], lambda seat: move_of(row, seat))  # noqa: B023

    def play_round():
        seat = int(dice.integers(players))
        assert_alike(batch, games, seat)
        chosen = (dice.random((batch.rows, len(batch.teams))) + batch.legal_proposals()).argmax(1)
        teams, missions = batch.teams[chosen], batch.missions[chosen]
        follow("proposal", lambda row, _: Propose(seats(teams[row]), int(missions[row])))
        batch.propose(teams, missions if rules.targeting else None)
        assert_alike(batch, games, seat)
        votes, cards = coins(yes), coins(fail)
        follow("vote", lambda row, seat: Vote(seat in seats(votes[row])))
        batch.vote(votes)
        assert_alike(batch, games, seat)
        follow("mission", lambda row, seat: Play(seat in seats(cards[row])))
        batch.play(cards)

    while batch.rows:
        play_round()
        assert batch.game.tolist() == [n for n, game in enumerate(games) if not game.outcome]
    assert batch.resistance_won.tolist() == [g.outcome.winner is Side.RESISTANCE for g in games]


def test_every_mix_of_options_follows_the_engine_move_for_move():
    for seed, values in enumerate(product((False, True), repeat=len(OPTIONS))):
        # Eight is the smallest table at which every option matters.
        play_side_by_side(8, Rules(**dict(zip(OPTIONS, values, strict=True))), seed)


@settings(max_examples=40)
@given(
    players=st.sampled_from(sorted(SPIES)),
    options=st.fixed_dictionaries(dict.fromkeys(OPTIONS, st.booleans())),
    seed=st.integers(0, 2**32),
    yes=st.floats(0.2, 0.9),
    fail=st.floats(0, 0.6),
)
def test_any_play_follows_the_engine_move_for_move(players, options, seed, yes, fail):
    play_side_by_side(players, Rules(**options), seed, yes, fail)


def exact_win_rate(players, rules):
    """By the engine's board: each count of yes votes, spies aboard and fails, with its odds."""

    def coins(tosses, heads):
        return Fraction(comb(tosses, heads), 2**tosses)

    start = Board.start([""] * players, rules)
    spies = start.spy_count

    def after(board):
        if board.outcome:
            return int(board.outcome.winner is Side.RESISTANCE)
        return chance(board.results, board.rejections)

    @cache
    def chance(results, rejections):
        board, total = replace(start, results=results, rejections=rejections), 0
        for choice in board.choices:
            size = choice.size
            voting, approval = board.propose(range(size), choice.mission), 0
            for yes in range(players + 1):
                voted = voting.count_votes(range(yes))
                if voted.team:
                    approval, away = approval + coins(players, yes), voted
                else:
                    total += coins(players, yes) * after(voted)
            for aboard in range(min(size, spies) + 1):
                teams = comb(spies, aboard) * comb(players - spies, size - aboard)
                for fails in range(aboard + 1):
                    odds = approval * Fraction(teams, comb(players, size)) * coins(aboard, fails)
                    total += odds * after(away.finish_mission(fails))
        return total / len(board.choices)

    return after(start)


@pytest.mark.parametrize("rules", [Rules(), Rules("published"), Rules("published", targeting=True)])
@pytest.mark.parametrize("players", SPIES)
def test_random_play_wins_as_often_as_worked_out_exactly(players, rules):
    games, exact = 400_000, float(exact_win_rate(players, rules))
    played, wins = np.sum(list(random_games(games, players, rules, seed=players)), axis=0)
    assert played == games
    assert abs(wins / games - exact) < 4 * sqrt(exact * (1 - exact) / games)


def test_a_policy_plays_from_its_observations():
    class Naive:
        def propose(self, seen, legal):
            return legal.argmax(axis=1)

        def vote(self, seen):
            return True

        def sabotage(self, seen):
            return seen.spy

    batch = Batch.deal(500, 5, seed=1)
    # Teams are the lowest seats, two or three of them, and three of the five missions need three.
    assert batch.run(Naive()).tolist() == (batch.spies == mask([3, 4])).tolist()


@pytest.mark.parametrize(
    ("step", "code"),
    [
        (lambda batch: batch.propose([0b11, 0b111]), "wrong_team_size"),
        (lambda batch: batch.propose([0b11, 0b100001]), "malformed"),
        (lambda batch: batch.propose([0b11]), "malformed"),
        (lambda batch: batch.propose([3.0, 3.0]), "malformed"),
        (lambda batch: batch.propose([0b11, 0b11], [1, 3]), "mission_not_open"),
        (lambda batch: batch.vote([0, 0]), "wrong_phase"),
        (lambda _: Batch.deal(1, rules=Rules(targeting=True)).propose([3]), "mission_required"),
        (lambda _: Batch(5, [0b111], [0]), "wrong_spy_count"),
        (lambda _: Batch.deal(1, players=4), "wrong_player_count"),
    ],
)
def test_an_illegal_step_is_refused(step, code):
    batch = Batch.deal(2)
    with pytest.raises(ResistanceError) as refusal:
        step(batch)
    assert (refusal.value.code, batch.phase) == (code, "proposal")
