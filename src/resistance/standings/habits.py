"""What a player does in plain sight, counted for one game.

Only these can be tells. That a spy backs other spies, or plays fail, is just its role at work, and
nobody at the table can see it.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from msgspec import Struct

from resistance.game import Board, Proposal, Stance


class Count(Struct, frozen=True, array_like=True, gc=False):
    """So many `times` out `of` so many chances, such as wins of games."""

    times: int = 0
    of: int = 0

    @classmethod
    def among(cls, chances: Iterable[bool]) -> "Count":
        taken = list(chances)
        return cls(sum(taken), len(taken))

    def __add__(self, other: "Count") -> "Count":
        return Count(self.times + other.times, self.of + other.of)

    @property
    def share(self) -> float:
        return self.times / self.of if self.of else 0.0


class Habit(StrEnum):
    """The first four count votes, `PICKS_SELF` teams led, and `ACCUSES` games with any talk."""

    APPROVES = auto()
    APPROVES_ABOARD = auto()
    APPROVES_LEFT_OUT = auto()
    APPROVES_OPENING = auto()
    PICKS_SELF = auto()
    ACCUSES = auto()

    @property
    def is_vote(self) -> bool:
        return self not in (Habit.PICKS_SELF, Habit.ACCUSES)


def habits_of(
    board: Board, seat: int, voted_on: Sequence[Proposal], led: Sequence[Proposal]
) -> dict[Habit, Count]:
    """`voted_on` and `led` are the proposals in which this player had a free choice."""
    opening = board.proposals[
        : next((n for n, p in enumerate(board.proposals, 1) if p.approved), 0)
    ]
    counts = {
        Habit.APPROVES: approvals(seat, voted_on),
        Habit.APPROVES_ABOARD: approvals(seat, (p for p in voted_on if seat in p.team)),
        Habit.APPROVES_LEFT_OUT: approvals(seat, (p for p in voted_on if seat not in p.team)),
        Habit.APPROVES_OPENING: approvals(
            seat, (p for p in voted_on if not opening or p in opening)
        ),
        Habit.PICKS_SELF: Count.among(seat in each.team for each in led),
    }
    if board.statements:
        said = (each for each in board.statements if each.seat == seat != each.about)
        counts[Habit.ACCUSES] = Count.among([any(each.stance is Stance.SUSPECT for each in said)])
    return {habit: count for habit, count in counts.items() if count.of}


def approvals(seat: int, proposals: Iterable[Proposal]) -> Count:
    return Count.among(seat in each.approve for each in proposals)
