"""Each phase of the board is its own type, holding only what exists in that phase."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from resistance.game.acts.questions import Question, Shape
from resistance.game.roles import Side
from resistance.game.seats import Seats


class Reason(StrEnum):
    THREE_SUCCESSES = "three_successes"
    THREE_FAILURES = "three_failures"
    FIVE_REJECTIONS = "five_rejections"
    SHOT_HIT = "shot_hit"
    SHOT_MISSED = "shot_missed"


class Outcome(Struct, frozen=True):
    """Who won, and why."""

    winner: Side
    reason: Reason


class Proposing(Struct, frozen=True):
    name: ClassVar[str] = "proposal"


class Voting(Struct, frozen=True, gc=False):
    """`cast` are the votes that a module has made open, as a seat and whether it approves."""

    name: ClassVar[str] = "vote"
    mission: int
    team: Seats
    cast: tuple[tuple[int, bool], ...] = ()


class OnMission(Struct, frozen=True, gc=False):
    """Once the cards are `played`, only their count is missing."""

    name: ClassVar[str] = "mission"
    mission: int
    team: Seats
    played: bool = False


class Over(Struct, frozen=True):
    name: ClassVar[str] = "over"
    outcome: Outcome


class Asking(Struct, frozen=True):
    """A module's phase: a question to the `actor`, who is None on a board that was not told.

    It picks `count` of the `candidates`, or one of the `options`, or confirms. Any `others` are
    asked at the same time, and the answers are sealed until all are in. A board takes those one
    by one, and marks the rest as `begun`. What is asked `by_deal` is asked of nobody: the secrets
    answer it at once, as when a card is drawn. `only` narrows the `options` this time, and `about`
    is the card that a pick of seats concerns, which its event gives as the option.
    """

    name: ClassVar[str]
    shape: ClassVar[Shape] = Shape.SEATS
    count: ClassVar[int] = 1
    options: ClassVar[tuple[str, ...]] = ()
    optional: ClassVar[bool] = False
    by_deal: ClassVar[bool] = False

    actor: int | None
    candidates: Seats = ()
    others: Seats = ()
    begun: bool = False
    only: tuple[str, ...] = ()
    about: str | None = None

    @classmethod
    def widest(cls, players: int) -> Question:
        """The question with all that it can ever offer."""
        options = tuple(range(players)) if cls.shape is Shape.SEATS else cls.options
        return Question(cls.name, cls.shape, options, cls.count, cls.optional)

    @property
    def seat(self) -> int:
        """The actor, where there must be one."""
        assert self.actor is not None
        return self.actor

    @property
    def question(self) -> Question:
        if self.shape is Shape.CONFIRM:
            return Question(self.name, self.shape)
        options = self.candidates if self.shape is Shape.SEATS else self.only or self.options
        return Question(self.name, self.shape, options, self.count, self.optional)


Phase = Proposing | Voting | OnMission | Asking | Over


def takes_a_turn(phase: Phase) -> bool:
    """Whether a game stops in this phase, and so counts a turn."""
    if isinstance(phase, Asking):
        return not (phase.by_deal or phase.begun)
    return not (isinstance(phase, OnMission) and phase.played)
