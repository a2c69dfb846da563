"""The rest of talk: all that a table can act on, other than a stance on one seat."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from resistance.game.roles import Role
from resistance.game.seats import Seats


class Kind(StrEnum):
    SUGGEST = "suggest"
    URGE = "urge"
    AMONG = "among"
    CLAIM = "claim"
    ASK = "ask"


class Topic(StrEnum):
    SUSPECTS = "suspects"
    TRUSTED = "trusted"
    TEAM = "team"
    VOTE = "vote"
    WHY_TEAM = "why_team"
    WHY_VOTE = "why_vote"
    WHY_STANCE = "why_stance"
    RULES = "rules"


class Remark(Struct, frozen=True, omit_defaults=True):
    """Each kind has its own fields, and leaves the others empty.

    One may `suggest` `seats` for the team, `urge` a `vote` on the team on the table, hold that a
    spy is `among` two or more `seats`, `claim` a special `role`, or `ask` on a `topic`, maybe
    addressed `to` one seat.
    """

    kind: Kind
    seats: Seats = ()
    vote: Literal["approve", "reject"] | None = None
    role: Role | None = None
    topic: Topic | None = None
    to: int | None = None
