"""Statements as evidence."""

from random import Random

import numpy as np
import pytest

from resistance import Finding, Knowledge, Role, Rules, Side, Stance
from resistance.deduction import (
    believe,
    believe_as_loyal,
    commanders,
    seat_histories,
    set_history,
    spy_sets,
)
from tests.deduction.games import played
from tests.game import playing
from tests.game.playing import answer, run_missions, started

ALL = range(5)
LOYAL = Knowledge(0, Role.RESISTANCE, ())
START = played()


def test_a_sighting_all_but_proves_that_the_speaker_or_the_target_is_a_spy():
    assert 0 < believe(START.state(1, 2, "saw_spy")).clean([1, 2]) < 0.03


def test_an_opinion_counts_for_less_than_a_sighting():
    stances = ("saw_loyal", "trust", "suspect", "saw_spy")
    chances = [believe(START.state(1, 2, stance), LOYAL).seats[2] for stance in stances]
    assert chances == sorted(chances)
    assert chances[1] < 0.5 < chances[2]


@pytest.mark.parametrize(("stance", "least"), [("saw_spy", 0.9), ("suspect", 0.55)])
def test_a_false_claim_about_a_seat_tells_that_seat_most(stance, least):
    board = START.state(1, 0, stance)
    assert believe(board, LOYAL).seats[1] > least
    assert believe_as_loyal(board, 0).seats[1] > least
    assert believe(board).seats[1] < believe(board, LOYAL).seats[1] - 0.1


@pytest.mark.parametrize("stance", ["suspect", "saw_spy"])
def test_a_confession_counts(stance):
    assert believe(START.state(1, 1, stance)).seats[1] > 0.9


@pytest.mark.parametrize("stance", ["trust", "saw_loyal"])
def test_vouching_for_oneself_is_worth_nothing(stance):
    assert believe(START.state(1, 1, stance)).seats == pytest.approx([0.4] * 5)


@pytest.mark.parametrize("earlier", Stance)
def test_only_the_latest_stance_weighs(earlier):
    once, twice = START.state(1, 2, "suspect"), START.state(1, 2, earlier).state(1, 2, "suspect")
    assert believe(once).chances == pytest.approx(believe(twice).chances)


def test_a_story_that_the_cards_refute_catches_its_teller():
    board = played(([2, 3], ALL, 1)).state(1, 0, "saw_spy")
    honest, liar = (board.state(1, about, "saw_spy") for about in (3, 4))
    assert believe(honest).seats[1] < believe(liar).seats[1] - 0.15
    assert believe(liar).seats[1] > 0.85


def test_no_words_of_a_spy_lower_the_chance_of_the_true_spies():
    dice, board = Random(0), played(([0, 1], ALL, 0), ([1, 2, 3], [1, 2, 4], 1))
    truth = spy_sets(5).position[1, 4]
    for _ in range(50):
        lied = board
        for about in dice.sample(ALL, dice.randint(1, 5)):
            lied = lied.state(dice.choice([1, 4]), about, dice.choice(list(Stance)))
        for you in (None, LOYAL):
            assert believe(lied, you).chances[truth] > believe(board, you).chances[truth] - 1e-3


def test_an_opinion_weighs_more_from_a_speaker_who_has_earned_trust():
    def sway(you):
        heard, deaf = (believe(each, you).seats for each in (START.state(1, 2, "suspect"), START))
        return heard[2] - deaf[2]

    checked = Knowledge(0, Role.RESISTANCE, (), findings=(Finding(1, Side.RESISTANCE),))
    assert sway(checked) > 4 * sway(LOYAL) > 0


def test_a_clearing_is_near_proof_only_after_a_check():
    board = played(([0, 1], ALL, 0), ([0, 1, 2], ALL, 0), rules=Rules("published", inquisitor=True))
    checked, unchecked = (
        board.enter(board.event([about])).state(4, 3, "saw_loyal") for about in (3, 2)
    )
    assert believe_as_loyal(checked, 4).seats[3] < 0.2 < believe_as_loyal(unchecked, 4).seats[3]


def test_a_seat_is_not_persuaded_by_itself_but_keeps_to_its_story():
    board = START.state(0, 1, "suspect").state(0, 2, "saw_spy")
    assert believe(board, LOYAL).chances == pytest.approx(believe(START, LOYAL).chances)
    assert believe_as_loyal(board, 0).seats[2] > 0.9


def test_with_no_secret_and_no_story_a_seat_believes_what_it_seems_to():
    board = played(([0, 1], [0, 1, 2], 0), ([1, 2, 3], ALL, 1)).state(2, 3, "suspect")
    assert believe_as_loyal(board, 0).chances == pytest.approx(believe(board, LOYAL).chances)


def test_a_statement_counts_from_its_own_row_on():
    first = played(([0, 1], ALL, 0))
    deaf, heard = (
        board.propose([0, 1, 2]).count_votes([]) for board in (first, first.state(3, 3, "saw_spy"))
    )
    changed = np.abs(set_history(heard) - set_history(deaf)).sum(axis=1) > 0.1
    assert changed.tolist() == [False, True, True]
    assert seat_histories([deaf, heard])[1][-1] == pytest.approx(believe(heard).seats)


def test_naming_the_spies_gives_a_commander_away():
    board = played(rules=Rules("published", special_roles=("commander",)))
    assert commanders(board.state(1, 3, "saw_spy"))[-1, 1] > 0.5
    assert commanders(board.state(1, 2, "saw_spy"))[-1, 1] < 0.2


def test_a_declared_check_says_less_where_checks_mislead_or_sides_have_changed():
    def both_loyal(roles, top=""):
        game = answer(run_missions(started(roles, inquisitor=True, top=top), "SS"), 0)
        return believe(game.state(4, 0, "saw_spy").board).clean([0, 4])

    sure = both_loyal("spy spy resistance resistance resistance")
    assert both_loyal("spy spy troublemaker resistance resistance") > 3 * sure
    pair = "spy spy_defector defector resistance resistance"
    assert both_loyal(pair, "switch") > 3 * both_loyal(pair, "blank")


def test_a_declared_card_moves_the_blame_for_a_count():
    game = playing.started(plot_cards=True, top="close_eye")
    game = playing.run_mission(playing.answer(game, 4), saboteurs=[1], team=(1, 2))
    board = playing.answer(game, 2).board

    def chances(*said):
        return believe(board.state(4, 2, *said) if said else board).seats

    silent, cleared, blamed = chances(), chances("saw_success"), chances("saw_fail")
    assert cleared[1] > silent[1] + 0.15 and cleared[2] < silent[2] - 0.15
    assert blamed[2] > silent[2] + 0.15 and blamed[1] < silent[1] - 0.15
    assert believe(board.state(3, 2, "saw_success")).seats == pytest.approx(silent)
