"""One kind of question and one answer, whichever module asks."""

from random import Random

import pytest
from msgspec.structs import replace

from resistance import (
    Answer,
    Event,
    Play,
    Question,
    Record,
    Rules,
    replay,
    replay_steps,
)
from resistance.game.phases import takes_a_turn
from resistance.game.records.rerun import rerun
from tests.game.playing import (
    dealt,
    everyone,
    propose,
    random_game,
    refused,
    run_missions,
    started,
    vote,
)
from tests.support.oracle import RULES, Oracle, installed

EVERYTHING = Rules(
    inquisitor=True, targeting=True, special_roles=("commander",), plot_cards=True, sergeant=True
)


def test_answers_play_the_plain_game_as_its_own_moves_do():
    game = dealt()
    assert game.view().question == Question("briefing", "confirm", (), 0, False)
    game = everyone(game, lambda seat: Answer())
    assert game.view().question == Question("proposal", "seats", (0, 1, 2, 3, 4), 2, False)
    game = game.play(0, Answer([1, 0]))
    assert game.view().question == Question("vote", "option", ("approve", "reject"), 1, False)
    game = everyone(game, lambda seat: Answer(option="approve" if seat else "reject"))
    assert game.view().question == Question("mission", "option", ("success", "fail"), 1, False)
    game = everyone(game, lambda seat: Answer(option="fail" if seat else "success"))
    assert game == everyone(vote(propose(started()), range(1, 5)), lambda seat: Play(seat == 1))
    assert run_missions(game, "FF").view().question is None


def test_with_targeting_the_count_is_open_and_the_answer_names_a_mission():
    game = started(targeting=True)
    assert game.view().question.count is None
    assert game.play(0, Answer((0, 1, 2), mission=2)).board.mission == 2
    with refused("mission_required"):
        game.play(0, Answer((0, 1)))


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (Answer(), "option_not_offered"),
        (Answer(option="fail"), "option_not_offered"),
        (Answer((1,), "approve"), "field_not_asked"),
        (Answer(option="approve", mission=1), "field_not_asked"),
    ],
)
def test_an_answer_of_the_wrong_shape_is_refused(answer, code):
    with refused(code):
        propose(started()).play(0, answer)


def test_a_fail_that_may_not_count_is_stored_as_success():
    game = vote(propose(started(preset="published"), (0, 4)))
    assert [game.counted(seat, Answer(option="fail")) for seat in (0, 4)] == [
        Answer(option="fail"),
        Answer(option="success"),
    ]


@pytest.mark.parametrize("seed", range(6))
def test_several_modules_at_once_leave_a_record_that_replays_at_every_move(seed):
    rules = replace(EVERYTHING if seed % 2 else Rules("published"), **RULES)
    with installed(Oracle()):
        for game, _, _ in random_game(5 + seed % 6, rules, Random(seed)):
            if game.turn and game.view().phase != "vote":
                boards = list(replay_steps(Record.from_json(game.view().record().to_json())))
                assert boards[-1] == game.board
                assert sum(takes_a_turn(each.phase) for each in boards) == game.turn
        *_, (before, seat, move) = rerun(Record.from_json(game.record().to_json()))
        assert before.play(seat, move) == game


def test_a_record_is_held_to_its_events_and_its_deck(oracle):
    *_, (game, _, _) = random_game(5, Rules(**RULES), Random(0))
    record = game.record()
    omen, *rest = record.events
    other = replace(omen, option="sun" if omen.option == "moon" else "moon")
    assert replay(replace(record, events=(other, *rest), decks=())).outcome == game.outcome
    for code, change in {
        "event_against_secrets": {"events": (other, *rest)},
        "option_not_offered": {"events": (replace(omen, option="comet"), *rest)},
        "event_missing": {"events": tuple(rest)},
        "event_not_due": {"events": (*record.events, Event("toast", 99))},
        "wrong_decks": {"decks": (("oracle", ("sun",)),)},
    }.items():
        with refused(code):
            replay(replace(record, **change))
