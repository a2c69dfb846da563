"""What a review finds, as data."""

from enum import StrEnum, auto
from typing import Final

from msgspec import Struct

from resistance.deduction.facts import Fact
from resistance.game import Answer, Board

MOST_SHOWN: Final = 3
# A right call is hard if no larger share of people would make it.
HARD: Final = 0.6


class Slip(StrEnum):
    RISKY_TEAM = auto()
    RISKY_APPROVAL = auto()
    NEEDLESS_REJECTION = auto()
    FATAL_REJECTION = auto()
    WRONG_CARD = auto()
    WEAK_SPY_TEAM = auto()
    HELPED_THE_RESISTANCE = auto()
    HELD_BACK = auto()
    RASH_SABOTAGE = auto()
    BROKE_COVER = auto()
    POOR_SHOT = auto()


class Moment(Struct, frozen=True):
    """One decision. `proposal` counts from 1, and `kind` is the question's.

    `other` is the best move, or if that was played, the likeliest other one. `loss` is the chance
    of winning that it cost, so it is below zero for a right call. `safe` are the chances that the
    played team, and then the better or the best one, was safe as this seat saw it; for a shot, that
    each target was the commander. `passes` are the chances that each would be approved.
    `usual` is the share of people who would play so.
    """

    proposal: int
    kind: str
    board: Board
    played: Answer
    other: Answer
    loss: float
    slip: Slip | None = None
    spy: bool = False
    safe: tuple[float, float] = (0, 0)
    passes: tuple[float, float] = (0, 0)
    best_team: tuple[int, ...] = ()
    facts: tuple[Fact, ...] = ()
    usual: float = 1.0


class Tell(Struct, frozen=True):
    """The deed that did most to give a spy or a commander away: a `vote`, a `mission`
    card or `talk`. The chances are of being taken for that role, `without` the deed and with it.
    """

    proposal: int
    kind: str
    commander: bool
    without: float
    with_it: float


class Review(Struct, frozen=True):
    """`mistakes` and `right_calls` come the weightiest first. `judged` counts the decisions."""

    seat: int
    judged: int
    mistakes: tuple[Moment, ...]
    right_calls: tuple[Moment, ...]
    tell: Tell | None = None

    @property
    def shown(self) -> list[Moment | Tell]:
        """The worst mistake of each kind, with room left for the tell and a hard right call."""
        kinds = {each.slip: each for each in reversed(self.mistakes)}
        worst = sorted(kinds.values(), key=lambda each: -each.loss)
        told = {(each.proposal, each.kind) for each in worst[: MOST_SHOWN - 1]}
        tell = [each for each in [self.tell] if each and (each.proposal, each.kind) not in told]
        praise = [each for each in self.right_calls if each.usual <= HARD or not worst]
        rest: list[Moment | Tell] = [*tell, *praise[:1]]
        return [*worst[: MOST_SHOWN - len(rest)], *rest]
