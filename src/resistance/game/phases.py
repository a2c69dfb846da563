"""Each phase of the board is its own type, holding only what exists in that phase."""

from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import Struct

from resistance.game.deal import Deal, Knowledge
from resistance.game.errors import IllegalMove
from resistance.game.moves import NameSeat
from resistance.game.roles import Side
from resistance.game.rules import Rules
from resistance.game.seats import Seats

if TYPE_CHECKING:
    from resistance.game.board import Board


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


class Voting(Struct, frozen=True):
    name: ClassVar[str] = "vote"
    mission: int
    team: Seats


class OnMission(Struct, frozen=True):
    name: ClassVar[str] = "mission"
    mission: int
    team: Seats


class Over(Struct, frozen=True):
    name: ClassVar[str] = "over"
    outcome: Outcome


class Interlude(Struct, frozen=True):
    """A module's phase after a mission: `actor` openly names one of the `candidates`.

    A module overrides these hooks, and the rest of the engine knows it by them alone.
    `actor` is None only on a board that has not been told who it is.
    """

    name: ClassVar[str]
    move: ClassVar[type[NameSeat]]
    actor: int | None
    candidates: Seats

    @classmethod
    def in_play(cls, rules: Rules) -> bool:
        raise NotImplementedError

    @classmethod
    def due(cls, board: "Board") -> Self | None:
        """The phase, if it must come before the board that a mission has just left."""
        raise NotImplementedError

    def refusal(self, target: int) -> IllegalMove:
        """Why this seat is no candidate."""
        raise NotImplementedError

    def opened(self, deal: Deal) -> Self:
        """The phase with whatever becomes public when it starts."""
        return self

    def hits(self, deal: Deal, target: int) -> bool:
        """What everyone learns from the naming."""
        return False

    def teach(self, known: Knowledge, deal: Deal, target: int) -> Knowledge:
        """What the actor alone knows afterwards."""
        return known

    def then(self, hit: bool) -> "Phase":
        return Proposing()


Phase = Proposing | Voting | OnMission | Interlude | Over
