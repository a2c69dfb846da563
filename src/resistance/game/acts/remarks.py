"""The rest of talk: all that a table can act on, other than a stance on one seat."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Final, Literal

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.errors import IllegalMove
from resistance.game.roles import SPECIAL_ROLES, Role
from resistance.game.seats import Seats, check_seat, sorted_seats

MAX_REMARKS: Final = 100  # for each player in a game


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


class Remarked(Remark, frozen=True, kw_only=True):
    """A remark that `seat` made `after` this many votes were over. Questions are not kept."""

    after: int
    seat: int

    @property
    def remark(self) -> Remark:
        return Remark(self.kind, self.seats, self.vote, self.role)


_FIELD_OF: Final = {
    Kind.SUGGEST: "seats",
    Kind.URGE: "vote",
    Kind.AMONG: "seats",
    Kind.CLAIM: "role",
    Kind.ASK: "topic",
}


def checked_remark(remark: Remark, players: int) -> Remark:
    """With its own fields alone, and its seats sorted. Raises IllegalMove."""
    kind, field = remark.kind, _FIELD_OF[remark.kind]
    if not (value := getattr(remark, field)):
        raise IllegalMove("remark_lacks", kind=kind, field=field)
    own = replace(Remark(kind), **{field: value})
    if kind is Kind.ASK and remark.to is not None:
        check_seat(remark.to, players)
        return replace(own, to=remark.to)
    if kind is Kind.AMONG and len(own.seats) < 2:
        raise IllegalMove("among_too_few")
    if kind is Kind.CLAIM and own.role not in SPECIAL_ROLES:
        raise IllegalMove("claim_not_special", known=tuple(SPECIAL_ROLES))
    return replace(own, seats=sorted_seats(own.seats, players))


def check_remarks(remarks: Iterable[Remarked], players: int, proposals: int) -> None:
    made: Counter[int] = Counter()
    for each in remarks:
        check_seat(each.seat, players)
        checked_remark(each, players)
        if each.after not in range(proposals + 1):
            raise IllegalMove("remark_out_of_time", got=each.after, most=proposals)
        made[each.seat] += 1
        if made[each.seat] > MAX_REMARKS:
            raise IllegalMove("too_many_remarks", most=MAX_REMARKS)
