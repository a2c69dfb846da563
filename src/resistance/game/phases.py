"""Each phase of the board is its own type, holding only what exists in that phase."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from resistance.game.roles import Side
from resistance.game.seats import Seats


class Reason(StrEnum):
    THREE_SUCCESSES = "three_successes"
    THREE_FAILURES = "three_failures"
    FIVE_REJECTIONS = "five_rejections"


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


Phase = Proposing | Voting | OnMission | Over
