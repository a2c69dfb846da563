"""The roles whose side changes, or is not what a check shows."""

from random import Random

import pytest

from resistance import Board, Deal, Finding, Role, Rules, Side, replay
from tests.game.playing import (
    NAMES,
    answer,
    dealt,
    refused,
    reject,
    run_mission,
    run_missions,
    started,
)

PAIR = "spy spy_defector defector resistance resistance"


def test_the_spies_know_their_defector_and_the_commander_sees_a_spy():
    spy, turncoat, loyal, commander, _ = dealt(
        "spy spy_defector defector commander resistance", assassin=0
    ).knowledge
    assert (spy.known_spies, spy.defectors) == ((0, 1), (1,))
    assert (commander.known_spies, commander.defectors) == ((0, 1), ())
    assert (turncoat.known_spies, loyal.known_spies) == ((1,), ())
    assert dealt(PAIR, isolated_spies=True).knowledge[0].defectors == ()


def test_one_card_is_turned_as_each_of_the_last_three_rounds_begins():
    game = run_missions(started(PAIR, top="switch blank switch"), "S")
    sides = []
    for result in "FSF":
        before, game = game, reject(run_missions(game, result))
        sides.append(game.board.side_of(Role.DEFECTOR))
        assert game.knowledge[1:] == before.knowledge[1:]
    assert game.board.options_of("allegiance") == ["switch", "blank", "switch"]
    assert sides == [Side.SPIES, Side.SPIES, Side.RESISTANCE]


def test_cards_checks_and_victory_follow_the_side_held_now():
    game = run_missions(
        started(PAIR, top="switch blank", preset="published", inquisitor=True), "SF"
    )
    game = answer(game, 1)
    assert game.view(4).you.findings[0].side is Side.SPIES, "the check comes before the card"
    game = answer(run_mission(game, saboteurs=(1, 2), team=(1, 2)), 2)
    assert game.record().proposals[-1].saboteurs == (2,)
    assert game.view(1).you.findings == (Finding(2, Side.SPIES, roles=(Role.SPY, Role.DEFECTOR)),)
    board = reject(game, 5).board
    assert [board.has_won(role) for role in game.deal.roles] == [True, False, True, False, False]


def test_both_defectors_can_be_among_the_saboteurs():
    game = run_mission(started(PAIR, top="switch", preset="published"), saboteurs=(0, 1))
    game = run_mission(run_missions(game, "S"), saboteurs=(2,), team=(2, 3))
    assert replay(game.record()) == game.board


def test_a_board_offers_only_the_cards_that_the_deck_still_holds():
    board = Board.start(NAMES[:5], Rules(special_roles=("defector", "spy_defector")))
    for fails in (0, 1, 0, 1):
        if board.step:
            board = board.enter(board.event(option="switch"))
        board = (
            board.propose(range(board.choices[0].size)).count_votes(range(5)).finish_mission(fails)
        )
    assert board.question.options == ("blank",)


@pytest.mark.parametrize(
    "roles", [["defector"], ["spy_defector"], ["defector", "spy_defector"] * 2]
)
def test_defectors_come_as_one_pair(roles):
    with refused("defectors_not_a_pair"):
        Rules(special_roles=roles).roles(10)


def test_a_defector_never_holds_the_shot():
    rules = Rules(special_roles=("merlin", "morgana", "Good Lancelot", "Evil Lancelot"))
    deals = [Deal.draw(5, Random(seed), rules) for seed in range(20)]
    assert {deal.roles[deal.assassin] for deal in deals} == {Role.FALSE_COMMANDER}
    with refused("defector_holds_shot"):
        Rules(assassin_role="spy_defector")
    with refused("defector_holds_shot"):
        dealt("spy spy_defector defector commander resistance", assassin=1)


@pytest.mark.parametrize(
    ("roles", "side", "proved"),
    [
        ("trickster spy resistance resistance resistance", Side.RESISTANCE, False),
        ("troublemaker spy spy resistance resistance", Side.SPIES, False),
        ("spy spy troublemaker resistance resistance", Side.SPIES, False),
        ("spy trickster resistance resistance resistance", Side.SPIES, True),
    ],
)
def test_a_finding_that_may_be_false_makes_no_known_spy(roles, side, proved):
    you = answer(run_missions(started(roles, inquisitor=True), "SS"), 0).view(4).you
    assert (you.findings[0].side, not you.findings[0].roles) == (side, proved)
    assert you.known_spies == (0,) * proved


def test_nobody_sees_the_wraith():
    game = dealt("wraith spy commander resistance resistance", assassin=1)
    assert [each.known_spies for each in game.knowledge] == [(0,), (1,), (1,), (), ()]
