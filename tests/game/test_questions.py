"""One kind of question and one answer, and the hooks and modifiers that modules are made of."""

from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from resistance import (
    Answer,
    Event,
    Play,
    Question,
    Record,
    Role,
    Rules,
    Side,
    replay,
    replay_steps,
)
from resistance.game import Shape
from resistance.game.modules.hooks import Module, Step
from resistance.game.phases import takes_a_turn
from resistance.game.position import ask, overturn
from resistance.game.records.rerun import rerun
from resistance.game.roles import ROLES, Card
from tests.game.playing import (
    dealt,
    everyone,
    propose,
    random_game,
    refused,
    reject,
    run_mission,
    run_missions,
    started,
    vote,
)
from tests.support.oracle import RULES, Oracle, installed

EVERYTHING = Rules(inquisitor=True, targeting=True, special_roles=("commander",))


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
        Play(True),
        Play(False),
    ]


class OneStep(Module):
    name = "test"

    def in_play(self, rules):
        return True


class Trap(Step, frozen=True):
    name = "trap"

    def handle(self, cards, event):
        return {seat: card for seat, card in cards.items() if seat not in event.seats}


class Swap(Step, frozen=True):
    name = "swap"
    optional = True

    def handle(self, cards, event):
        other = {Card.FAIL: Card.SUCCESS, Card.SUCCESS: Card.FAIL}
        return {**cards, **{seat: other[cards[seat]] for seat in event.seats}}


class Veto(Step, frozen=True):
    name = "veto"
    shape = Shape.OPTION
    options = ("play",)
    optional = True

    def apply(self, board, event):
        return overturn(board) if event.option else board


class OpenVote(Step, frozen=True):
    name = "open_vote"
    shape = Shape.OPTION
    options = ("approve", "reject")

    def apply(self, board, event):
        cast = (*board.phase.cast, (self.seat, event.option == "approve"))
        return replace(board, phase=replace(board.phase, cast=cast))


class CardHandling(OneStep):
    name = "cards"

    def team_size(self, size):
        return size + 1

    def most_fails(self, board, most):
        return most + 1

    def after_cards(self, board):
        return ask(board, Swap(board.team[0], board.team), Trap(board.leader, board.team))


class Politics(OneStep):
    name = "politics"

    def before_vote(self, board):
        return ask(board, OpenVote(3, others=(1,)))

    def after_vote(self, board):
        return ask(board, Veto(2)) if board.team else board


def test_cards_are_swapped_and_removed_before_they_are_counted():
    with installed(CardHandling()):
        game = run_mission(started(preset="published"), saboteurs=(0,))
        assert (game.view().phase, game.board.team) == ("swap", (0, 1, 2))
        game = game.play(0, Answer((2,))).play(0, Answer((0,)))
        (played,) = game.record().proposals
        assert (played.fails, played.saboteurs) == (1, (0,))
        assert replay(game.record()) == game.board
        with refused("saboteurs_mismatch"):
            replay(replace(game.record(), proposals=(replace(played, saboteurs=(0, 1)),)))


def test_open_votes_are_sealed_together_and_stand_and_a_veto_is_a_rejection():
    with installed(Politics()):
        game = started()
        for rejections in range(1, 6):
            game = propose(game)
            half = game.play(1, Answer(option="approve"))
            assert half.views() == game.play(1, Answer(option="reject")).views()
            with refused("already_answered"):
                half.play(1, Answer(option="reject"))
            game = half.play(3, Answer(option="reject"))
            assert game.waiting_for == (0, 2, 4)
            with refused("vote_changed", seat=3):
                game.board.count_votes(range(5))
            game = vote(game).play(2, Answer(option="play"))
            assert game.board.proposals[-1].approve == (0, 1, 2, 4)
            assert game.board.rejections == rejections
        assert game.outcome.reason == "five_rejections"


def test_a_third_card_changes_the_result():
    class Reversing(OneStep):
        def hand(self, cards):
            return (*cards, Card.REVERSE)

        def succeeds(self, proposal, succeeded):
            return succeeded != (proposal.reverses == 1)

    row = ROLES[Role.SPY]._replace(cards=(Card.SUCCESS, Card.REVERSE))
    with installed(Reversing()), patch.dict(ROLES, {Role.SPY: row}):
        game = vote(propose(started(), (0, 4)))
        assert game.view().question.options == ("success", "fail", "reverse")
        game = everyone(game, lambda seat: Answer(option="reverse"))
        assert (game.board.results[0], game.board.proposals[0].reverses) == (False, 1)
        assert replay(Record.from_json(game.view().record().to_json())) == game.board


def test_cards_checks_and_victory_follow_a_changed_side():
    class Turning(OneStep):
        def side(self, board, role, side):
            return Side.RESISTANCE if board.missions_played else side

    with installed(Turning()):
        game = run_missions(started(preset="published", inquisitor=True), "FF")
        assert game.board.results[:2] == (False, True)
        game = game.play(4, Answer((0,)))
        assert game.view(4).you.findings[0].side is Side.RESISTANCE
        assert not reject(game, 5).board.has_won(Role.SPY)


@pytest.mark.parametrize(
    ("change", "card", "fails"),
    [({"cards": (Card.FAIL,)}, Play(False), [1, 1]), ({"fails_on_first": 1}, Play(True), [1, 0])],
)
def test_a_row_says_which_cards_count(change, card, fails):
    with patch.dict(ROLES, {Role.SPY: ROLES[Role.SPY]._replace(**change)}):
        game = started(preset="published")
        for team in ((0, 2), (0, 2, 3)):
            game = everyone(vote(propose(game, team)), lambda seat: card)
        assert [each.fails for each in game.board.proposals] == fails


def test_a_row_says_what_a_check_shows():
    with patch.dict(ROLES, {Role.SPY: ROLES[Role.SPY]._replace(shows=Side.RESISTANCE)}):
        game = run_missions(started(inquisitor=True), "SS").play(4, Answer((0,)))
        assert game.view(4).you.known_spies == ()


@pytest.mark.parametrize("seed", range(12))
def test_several_modules_at_once_leave_a_record_that_replays_at_every_move(seed):
    rules = replace(EVERYTHING if seed % 2 else Rules("published"), **RULES)
    with installed(Politics(), Oracle(), CardHandling()):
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
