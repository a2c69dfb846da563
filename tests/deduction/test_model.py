from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from resistance.deduction import believe, commanders, seat_histories, set_history, spy_sets
from resistance.deduction.logic import possible_by_cards
from resistance.game import Board, Knowledge, Role, Rules
from tests.deduction.games import played, random_game

ALL = range(5)


@pytest.mark.parametrize("seed", range(12))
def test_no_row_sees_a_later_proposal(seed):
    states = random_game(seed)
    whole = set_history(states[-1].board)
    for board in (game.board for game in states if game.view().phase == "proposal"):
        np.testing.assert_allclose(set_history(board), whole[: len(board.proposals) + 1], atol=1e-9)


def test_many_games_at_once_read_as_each_does_alone():
    boards = [game.board for seed in range(12) for game in random_game(seed, 5 + seed % 2)[::3]]
    for board, history in zip(boards, seat_histories(boards), strict=True):
        alone = set_history(board) @ spy_sets(len(board.players)).members
        np.testing.assert_allclose(history, alone, atol=1e-12)


@pytest.mark.parametrize("seed", range(6))
def test_turning_the_table_turns_the_chances(seed):
    board = random_game(seed, rules=Rules("published"))[-1].board
    players = len(board.players)
    turn = Random(seed).randrange(1, players)
    turned = Board.start(board.players, board.rules, (board.first_leader + turn) % players)
    for each in board.proposals:
        turned = turned.propose((seat + turn) % players for seat in each.team)
        turned = turned.count_votes((seat + turn) % players for seat in each.approve)
        turned = turned if each.fails is None else turned.finish_mission(each.fails)
    np.testing.assert_allclose(believe(turned).seats, np.roll(believe(board).seats, turn))


def test_before_any_vote_everyone_is_equally_suspect():
    belief = believe(played())
    assert belief.seats == pytest.approx([0.4] * 5)
    assert belief.clean([0, 1]) == pytest.approx(0.3)
    assert belief.clean([0, 1], fails_needed=2) == pytest.approx(0.9)


def test_where_anyone_may_sabotage_a_fail_is_strong_evidence_but_no_proof():
    belief = believe(played(([0, 1], ALL, 1), rules=Rules("basic")))
    assert 0 < belief.clean([0, 1]) < 0.05
    assert belief.certain == ((), ())
    assert believe(played(([0, 1], ALL, 1))).clean([0, 1]) == 0


def test_backing_a_failed_team_from_outside_is_suspicious():
    seats = believe(played(([0, 1], ALL, 0), ([0, 1, 2], [1, 2, 3], 1))).seats
    assert seats[3] > seats[4] + 0.1


def test_a_history_that_no_deal_explains_still_has_chances():
    board = played(([0, 1], ALL, 2), ([2, 3, 4], ALL, 2))
    assert not possible_by_cards(board).any()
    assert set_history(board).sum(axis=1) == pytest.approx([1, 1, 1])
    belief = believe(board, Knowledge(0, Role.RESISTANCE, ()))
    assert (belief.seats[0], belief.seats.sum()) == (0, pytest.approx(2))


def test_a_seat_keeps_its_own_knowledge_when_the_rules_do_not_list_its_role():
    belief = believe(played(), Knowledge(0, Role.COMMANDER, (1,)))
    assert belief.seats == pytest.approx([0, 1, 1 / 3, 1 / 3, 1 / 3])


def test_the_shot_counts_on_a_live_board_but_in_no_row():
    rules = Rules("published", special_roles=("commander",))
    board = played(([0, 1], ALL, 0), ([0, 1, 2], ALL, 0), ([0, 1], ALL, 0), rules=rules)
    opened = replace(board, phase=board.phase.held_by(2))
    assert believe(opened).certain.spies == (2,)
    assert (set_history(opened) == set_history(board)).all()


def test_the_loyal_player_who_is_always_right_looks_like_the_commander():
    board = played(([0, 3], [0, 1, 3, 4], 0), ([0, 1, 3], [0, 1, 3, 4], 1), ([2, 1], [1, 2], None))
    chances = commanders(board)[-1]
    assert (chances.argmax(), chances[3], chances.sum()) == (2, 0, pytest.approx(1))
    assert commanders(played())[-1] == pytest.approx([1 / 3] * 3 + [0] * 2)
