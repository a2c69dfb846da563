"""Talk as data: who said what of whom. Statements are public, and anyone may lie in one."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import Final

from msgspec import Struct

from resistance.game.errors import IllegalMove, MalformedInput
from resistance.game.roles import Card
from resistance.game.seats import check_seat

MAX_STATEMENTS: Final = 100  # for each player in a game


class Stance(StrEnum):
    SUSPECT = "suspect"
    TRUST = "trust"
    SAW_SPY = "saw_spy"
    SAW_LOYAL = "saw_loyal"
    SAW_SUCCESS = "saw_success"
    SAW_FAIL = "saw_fail"
    SAW_REVERSE = "saw_reverse"

    @property
    def accuses(self) -> bool:
        return self in (Stance.SUSPECT, Stance.SAW_SPY, Stance.SAW_FAIL)

    @property
    def claims_sight(self) -> bool:
        return self not in (Stance.SUSPECT, Stance.TRUST)

    @property
    def condemns(self) -> bool:
        return self.accuses and self.claims_sight

    @property
    def card(self) -> Card | None:
        """The mission card that the speaker claims to have seen."""
        return _CARD_SEEN.get(self)


SEEING: Final = {card: Stance(f"saw_{card}") for card in Card}
_CARD_SEEN: Final = {stance: card for card, stance in SEEING.items()}


class Statement(Struct, frozen=True):
    """What `seat` said `about` a seat, maybe its own, `after` this many votes were over."""

    after: int
    seat: int
    about: int
    stance: Stance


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
