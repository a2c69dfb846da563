"""Role cards, questions and endings say what is so, whatever modules have done."""

import pytest

from resistance.deduction.evidence import patterns
from resistance.game.records.record import StandInMove, secrets_of
from resistance.wording import words_for
from resistance.wording.evidence import truth
from resistance.wording.played import cards_played
from resistance.wording.prompts import question
from resistance.wording.roles import briefing, known_faces, plate_name
from tests.game.playing import answer, cards, propose, run_missions, started, vote

WORDS, AVALON = words_for("en"), words_for("en", avalon=True)
LANCELOTS = "spy spy_defector defector commander resistance"


def of_spies(game, seat):
    you = game.knowledge[seat]
    lines = briefing(WORDS, game.board, you)
    told = [line for line in lines if line.startswith(("Spies", "The defector", "Your check"))]
    return told, known_faces(WORDS, game.board, you)


@pytest.mark.parametrize(
    ("seat", "lines", "faces"),
    [
        (0, ["The defector, who is loyal now: Bořek", "Spies you do not know: 1"], [(0, "Spy")]),
        (1, ["Spies you do not know: 2"], []),
        (2, ["Spies you do not know: 1"], [(2, "Spy")]),
        (
            3,
            ["Spies at the deal, of whom one is loyal now: Ada, Bořek", "Spies you do not know: 1"],
            [(0, "Spy?"), (1, "Spy?")],
        ),
        (4, ["Spies you do not know: 2"], []),
    ],
)
def test_after_a_switch_role_cards_count_the_spies_as_they_are(seat, lines, faces):
    dealt = started(LANCELOTS, top="switch switch", assassin=0)
    switched = run_missions(dealt, "SS")
    assert of_spies(switched, seat) == (lines, faces)
    assert of_spies(run_missions(switched, "F"), seat) == of_spies(dealt, seat)


def test_a_finding_from_before_a_switch_is_marked():
    game = started(LANCELOTS, inquisitor=True, top="switch", assassin=0)
    lines, faces = of_spies(answer(run_missions(game, "SS"), 1), 4)
    assert (lines[-1], faces) == ("Your check, true at the time: Bořek – Spy", [(1, "Spy?")])


def asked(game):
    return [question(WORDS, game.board, "mission", seat) for seat in game.board.team]


def test_a_member_is_told_who_may_see_their_card():
    secret, seen_by = "Play a card in secret.", "Play a card. It may be seen by: "
    assert asked(vote(propose(started()))) == [secret] * 2
    assert asked(vote(propose(started(trapper=True)))) == [secret, *[seen_by + "Ada"] * 2]
    assert asked(vote(answer(propose(started(sergeant=True)), 1))) == [seen_by + "Bořek", secret]
    game = answer(answer(started(7, plot_cards=True, top="spotlight close_eye"), 4), 5)
    game = answer(vote(propose(game, (0, 4))), 0)
    assert asked(game) == ["Play a card. Everyone will see it.", seen_by + "Filip"]


def swapped(target, fail):
    game = vote(answer(propose(started(sergeant=True), (1, 2) if target == 1 else (2, 3)), 2))
    return answer(cards(game, fail=fail), target)


def told(game, *stand_ins):
    return [
        line for _, line in cards_played(WORDS, game.board, secrets_of(game.record()), 1, stand_ins)
    ]


def test_a_card_is_told_with_what_became_of_it_and_with_who_chose_it():
    assert told(swapped(1, [1])) == ["Bořek plays Fail, but it is turned into Success."]
    assert told(swapped(3, [])) == ["Dana plays Success, but it is turned into Fail."]
    trapped = answer(cards(vote(propose(started(trapper=True))), fail=[0, 1]), 1)
    assert told(trapped, StandInMove(1, "mission", 0), StandInMove(1, "vote", 1)) == [
        "Sabotage by: Ada (a bot standing in)",
        "Bořek plays Fail, but it is taken out.",
    ]


def test_a_clean_count_does_not_speak_for_a_seat_whose_card_was_turned():
    board = swapped(1, [1]).board
    assert [[fact.code for fact in patterns(board, seat)] for seat in (1, 2)] == [
        [],
        ["only_succeeds"],
    ]


@pytest.mark.parametrize(
    ("words", "role", "in_analysis", "on_plate"),
    [
        (AVALON, "spy", "Spy: Assassin", "Assassin"),
        (AVALON, "deep_cover", "Spy: Mordred, Assassin", "Mordred"),
        (WORDS, "spy", "Spy, assassin", "Spy"),
    ],
)
def test_the_assassin_is_named(words, role, in_analysis, on_plate):
    game = started(f"{role} spy commander resistance resistance", assassin=0)
    held = game.deal.roles[0]
    assert truth(words, game.board, held, assassin=True) == in_analysis
    assert plate_name(words, held, assassin=True) == on_plate
