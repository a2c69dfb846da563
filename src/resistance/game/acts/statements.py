"""Talk as data: who said what of whom. Statements are public, and anyone may lie in one."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Final

from msgspec import Struct

from resistance.game.errors import IllegalMove, MalformedInput
from resistance.game.seats import check_seat

MAX_STATEMENTS: Final = 100  # for each player in a game


class Stance(StrEnum):
    SUSPECT = "suspect"
    TRUST = "trust"
    SAW_SPY = "saw_spy"
    SAW_LOYAL = "saw_loyal"

    @property
    def accuses(self) -> bool:
        return self in (Stance.SUSPECT, Stance.SAW_SPY)

    @property
    def claims_sight(self) -> bool:
        return self in (Stance.SAW_SPY, Stance.SAW_LOYAL)


class Statement(Struct, frozen=True):
    """What `seat` said `about` a seat, maybe its own, `after` this many votes were over."""

    after: int
    seat: int
    about: int
    stance: Stance


def latest_stances(statements: Iterable[Statement]) -> dict[tuple[int, int], Statement]:
    """Each speaker's last word on each seat, keyed by both. Nothing earlier has any weight."""
    return {(each.seat, each.about): each for each in statements}


def room_for(statements: Iterable[Statement], seat: int) -> int:
    """How many more this seat may make."""
    return MAX_STATEMENTS - sum(each.seat == seat for each in statements)


def parse_stance(name: str) -> Stance:
    try:
        return Stance(name)
    except ValueError:
        raise MalformedInput("unknown_stance", stance=name, known=tuple(Stance)) from None


def check_statements(statements: Iterable[Statement], players: int, proposals: int) -> None:
    made: Counter[int] = Counter()
    for each in statements:
        check_seat(each.seat, players)
        check_seat(each.about, players)
        if each.after not in range(proposals + 1):
            raise IllegalMove("statement_out_of_time", got=each.after, most=proposals)
        made[each.seat] += 1
        if made[each.seat] > MAX_STATEMENTS:
            raise IllegalMove("too_many_statements", most=MAX_STATEMENTS)
