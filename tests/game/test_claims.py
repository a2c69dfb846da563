"""A claim of sight is held to what its speaker saw."""

from random import Random

import pytest

from resistance import Record, Rules
from resistance.game.acts.statements import SEEING
from resistance.game.claims import claims
from resistance.game.modules import steps_in_play
from resistance.game.records.record import secrets_of
from resistance.game.records.verdicts import verdict
from resistance.game.sightings import checks
from tests.game.playing import answer, cards, propose, random_game, run_missions, started, vote
from tests.support.box import EVERYTHING

LANCELOTS = "spy spy_defector defector commander resistance"


def judged(game, seat, about, *stances):
    for stance in stances:
        game = game.state(seat, about, stance)
    record = Record.from_json(game.record().to_json())
    return [verdict(game.board, secrets_of(record), each) for each in record.statements]


def test_a_check_of_a_troublemaker_is_judged_by_what_it_showed():
    game = started("spy spy troublemaker resistance resistance", inquisitor=True)
    game = answer(run_missions(game, "SS"), 2)
    assert judged(game, 4, 2, "saw_spy", "saw_loyal") == ["as_shown", "untrue"]
    assert judged(game, 4, 2, "suspect", "trust") == ["untrue", "true"]
    assert judged(game, 3, 2, "saw_spy") == ["untrue"]


def test_a_check_just_before_a_switch_is_judged_by_what_it_showed():
    game = started(LANCELOTS, inquisitor=True, top="switch blank", assassin=0)
    game = answer(run_missions(game, "SS"), 1)
    assert game.board.sides_changed
    assert judged(game, 4, 1, "saw_spy", "saw_loyal") == ["as_shown", "untrue"]
    assert judged(game, 4, 1, "suspect", "trust") == ["either", "either"]
    later = vote(propose(game), yes=())
    assert judged(later, 4, 1, "suspect", "trust") == ["untrue", "true"]
    assert judged(later, 3, 1, "saw_spy") == ["as_shown"]


def swapped_and_trapped():
    """Seat 2 turns the Fail of seat 0, and seat 4 then takes that card out."""
    game = propose(started(trapper=True, sergeant=True, first_leader=4), (0, 2, 3))
    return answer(answer(cards(vote(answer(game, 2)), fail=[0]), 0), 0)


def test_a_card_is_judged_by_the_card_and_not_by_the_side():
    game = answer(cards(vote(propose(started(trapper=True), (0, 1, 2)))), 1)
    assert judged(game, 0, 1, "saw_fail", "saw_success") == ["untrue", "true"]
    assert judged(game, 0, 4, "saw_success") == ["untrue"]
    assert judged(swapped_and_trapped(), 2, 0, "saw_fail", "saw_success") == ["true", "untrue"]
    assert judged(swapped_and_trapped(), 4, 0, "saw_fail", "saw_success") == ["untrue", "as_shown"]


@pytest.mark.parametrize(
    ("speaker", "said", "stands"),
    [
        (2, "saw_fail", "saw_fail"),
        (2, "saw_success", None),
        (2, "suspect saw_success", "suspect"),
        (2, "saw_fail saw_success", None),
        (2, "saw_fail trust", "trust"),
        (4, "saw_fail", None),
        (4, "saw_success", "saw_fail"),
    ],
)
def test_only_a_fail_that_the_seat_played_accuses_it(speaker, said, stands):
    game = swapped_and_trapped()
    for stance in said.split():
        game = game.state(speaker, 0, stance)
    assert [each.stance for each in claims(game.board).sides.values()] == [stands] * bool(stands)


@pytest.mark.parametrize("seed", range(6))
def test_whoever_declares_just_what_they_saw_is_never_untrue_and_all_else_is(seed):
    rules = Rules.from_dict(EVERYTHING)
    steps, told = steps_in_play(rules), 0
    for game, _, _ in random_game(10, rules, Random(seed)):
        board = game.board
        if not board.events or board.outcome:
            continue
        event = board.events[-1]
        if steps[event.kind].check_in(event):
            _, viewer, about = checks(board)[-1]
            truth = (
                "saw_spy" if game.knowledge[viewer].findings[-1].side == "spies" else "saw_loyal"
            )
            stances = ["saw_spy", "saw_loyal"]
        elif steps[event.kind].private and event.seats:
            viewer, (about,) = event.actor, event.seats
            truth, stances = SEEING[game.knowledge[viewer].seen[-1].option], [*SEEING.values()]
        else:
            continue
        for stance in stances:
            said = board.state(viewer, about, stance).statements[-1]
            assert (verdict(board, game._secrets(), said) == "untrue") == (stance != truth)
        told += 1
    assert told
