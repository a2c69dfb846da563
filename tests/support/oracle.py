"""A module that exists only here, and asks in every way that a module can.

Each round opens with an omen from a deck, to which the leader drinks. Before each vote, the
leader's two neighbours may bet on the team, sealed. The leader then sees one of the played cards,
and after the mission the next leader may give medals to two players.
"""

from contextlib import contextmanager
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from resistance.game import Shape, modules
from resistance.game import board as boards
from resistance.game.modules.hooks import Module, Step
from resistance.game.position import ask, place
from resistance.wording.modules import MODULE_TEXTS
from resistance.wording.modules.texts import ModuleText, StepText, TokenText

RULES = {"isolated_spies": True}


class Omen(Step, frozen=True):
    name = "omen"
    shape = Shape.OPTION
    options = ("sun", "moon")
    by_deal = True

    def announce(self, board, hidden, event):
        return replace(event, option=hidden.decks["oracle"][board.missions_played])


class Toast(Step, frozen=True):
    name = "toast"
    shape = Shape.CONFIRM


class Bet(Step, frozen=True):
    name = "bet"
    shape = Shape.OPTION
    options = ("safe", "risky")
    optional = True


class Peek(Step, frozen=True):
    name = "peek"
    private = True

    def reveal(self, hidden, event):
        return {self.seat: replace(event, option=hidden.cards[event.seats[0]].value)}


class Honour(Step, frozen=True):
    name = "honour"
    count = 2
    optional = True

    def apply(self, board, event):
        for seat in event.seats:
            board = place(board, "medal", seat)
        return board


class Oracle(Module):
    name = "oracle"
    steps = (Omen, Toast, Bet, Peek, Honour)

    def in_play(self, rules):
        # A real module has a switch of its own, which is a field of the public `Rules`.
        return rules.isolated_spies

    def deck(self, players):
        return ("sun", "sun", "sun", "moon", "moon")

    def before_proposal(self, board):
        return board if board.rejections else ask(board, Omen(None), Toast(board.leader))

    def before_vote(self, board):
        left, right = ((board.leader + step) % len(board.players) for step in (1, -1))
        return ask(board, Bet(left, others=(right,)))

    def after_cards(self, board):
        return ask(board, Peek(board.leader, board.team))

    def after_mission(self, board):
        everyone = tuple(range(len(board.players)))
        return board if board.outcome else ask(board, Honour(board.leader, everyone))


TEXT = ModuleText(
    name="Oracle",
    icon="eye",
    rule="Omens, toasts, bets, peeks and medals.",
    tokens={"medal": TokenText("Medal", "medal")},
    steps={
        "omen": StepText(
            "Omen", "An omen is drawn.", "", "", "The omen: {option}",
            note="Which omen is drawn?", options={"sun": "Sun", "moon": "Moon"},
        ),
        "toast": StepText(
            "Toast", "{actor} raises a glass.", "Drink to the omen.", "Water will do.",
            "{actor} drinks.",
        ),
        "bet": StepText(
            "Bet", "Betting: {actor}", "Bet on this team?", "{team}", "{actor} bets: {option}",
            options={"safe": "Safe", "risky": "Risky"},
        ),
        "peek": StepText(
            "Peek", "{actor} picks a card to see.", "Whose card will you see?", "Only you see it.",
            "{actor} sees the card of: {target}", seen="You saw: {target} – {option}",
            options={"success": "Success", "fail": "Fail"},
        ),
        "honour": StepText(
            "Medals", "{actor} may give medals.", "Which two get a medal?", "You may pass.",
            "{actor} honours: {target}", passed="{actor} honours nobody.",
        ),
    },
)  # fmt: skip


@contextmanager
def installed(*added):
    """Stands in for a module's line in `game/modules/__init__.py`."""
    try:
        modules.MODULES.extend(added)
        _forget()
        yield
    finally:
        del modules.MODULES[-len(added) :]
        _forget()


def _forget():
    modules.in_play.cache_clear()
    boards._open_missions.cache_clear()


@contextmanager
def with_oracle():
    with installed(Oracle()), patch.dict(MODULE_TEXTS, oracle=TEXT):
        yield


@pytest.fixture
def oracle():
    with with_oracle():
        yield


if __name__ == "__main__":
    from resistance import cli

    with with_oracle():
        cli.main()
