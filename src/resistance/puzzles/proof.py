"""A proof as a person would find it: one clue at a time, and a supposition only when stuck."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum, auto
from itertools import combinations
from typing import Final, NamedTuple

from resistance.game import Board
from resistance.game.seats import Seats
from resistance.puzzles.clues import Clue, Habit, Known, clues, table_clue

# More than anyone keeps in their head.
_LONGEST_SUPPOSITION: Final = 3
_MOST_GROUPS: Final = 3


class Upshot(StrEnum):
    """The last three are contradictions. `ELSEWHERE` and `OVERDRAWN` add up separate groups,
    and `OUTSIDE` finds the spies for whom a group has no room.
    """

    SPIES = auto()
    LOYAL = auto()
    ELSEWHERE = auto()
    OUTSIDE = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()
    OVERDRAWN = auto()


class Step(NamedTuple):
    """With what is known of these `loyal` seats and `spies`, its clues settle those in `seats`."""

    upshot: Upshot
    clues: tuple[Clue, ...]
    seats: Seats = ()
    loyal: Seats = ()
    spies: Seats = ()

    @property
    def are_spies(self) -> bool:
        return self.upshot in (Upshot.SPIES, Upshot.OUTSIDE)

    @property
    def uses(self) -> set[int]:
        return {*self.loyal, *self.spies}.union(*(each.given for each in self.clues))


class Supposition(NamedTuple):
    """Were the one seat on the other side, these `steps` would end in a contradiction."""

    seats: Seats
    are_spies: bool
    steps: tuple[Step, ...]

    @property
    def uses(self) -> set[int]:
        settled = {*self.seats}.union(*(each.seats for each in self.steps))
        return set[int]().union(*(each.uses for each in self.steps)) - settled


Proof = tuple[Step | Supposition, ...]


def prove(board: Board, habit: Habit | None, you: int, goal: Seats) -> Proof | None:
    """The steps by which a loyal seat settles the sides of those in `goal`, and no others."""
    known, steps = {you: False}, list[Step | Supposition]()
    while not known.keys() >= {*goal}:
        step = next(_steps(board, habit, known), None) or _supposition(board, habit, known)
        if step is None:
            return None
        steps.append(step)
        known |= dict.fromkeys(step.seats, step.are_spies)
    return tuple(steps[number] for number in _needed(steps, goal))


def _needed(steps: Sequence[Step | Supposition], goal: Collection[int]) -> list[int]:
    wanted, kept = {*goal}, list[int]()
    for number, step in reversed(list(enumerate(steps))):
        if wanted.intersection(step.seats):
            wanted |= step.uses
            kept.insert(0, number)
    return kept


def _supposition(board: Board, habit: Habit | None, known: Known) -> Supposition | None:
    found = [
        Supposition((seat,), not supposed, steps)
        for seat in board.everyone_but(*known)
        for supposed in (True, False)
        if (steps := _refutation(board, habit, {**known, seat: supposed}))
    ]
    return min(found, key=lambda each: len(each.steps), default=None)


def _refutation(board: Board, habit: Habit | None, known: dict[int, bool]) -> tuple[Step, ...]:
    steps: list[Step] = []
    while len(steps) < _LONGEST_SUPPOSITION and (found := list(_steps(board, habit, known))):
        if absurd := next((each for each in found if not each.seats), None):
            return (*(steps[number] for number in _needed(steps, absurd.uses)), absurd)
        steps.append(found[0])
        known |= dict.fromkeys(found[0].seats, found[0].are_spies)
    return ()


def _steps(board: Board, habit: Habit | None, known: Known) -> Iterator[Step]:
    """All that follows at once, the plainest first."""
    unspent = []
    for clue in clues(board, habit, known):
        loyal, spies, unsettled = _sorted_out(clue.seats, known)
        if len(spies) > clue.most:
            yield Step(Upshot.TOO_MANY, (clue,), spies=spies)
        elif len(spies) + len(unsettled) < clue.least:
            yield Step(Upshot.TOO_FEW, (clue,), loyal=loyal)
        elif unsettled and len(spies) == clue.most:
            yield Step(Upshot.LOYAL, (clue,), unsettled, spies=spies)
        elif unsettled and len(spies) + len(unsettled) == clue.least:
            yield Step(Upshot.SPIES, (clue,), unsettled, loyal, spies)
        elif len(spies) < clue.least and clue.proposal:
            unspent.append(clue)
    for clue in unspent:
        loyal, spies, unsettled = _sorted_out(board.everyone_but(*clue.seats), known)
        if unsettled and len(spies) + len(unsettled) == board.spy_count - clue.most:
            yield Step(Upshot.OUTSIDE, (clue,), unsettled, loyal, spies)
    for size in range(1, _MOST_GROUPS + 1):
        for groups in combinations(unspent, size):
            if step := _added_up(table_clue(board), groups, known):
                yield step


def _added_up(table: Clue, groups: tuple[Clue, ...], known: Known) -> Step | None:
    """Groups that share no suspect may, with the spies outside them, hold all that there are."""
    listed = [seat for each in groups for seat in each.seats]
    shared = tuple(seat for seat in table.seats if listed.count(seat) > 1)
    if any(known.get(seat) is not False for seat in shared):
        return None
    _, spies, unsettled = _sorted_out(tuple(s for s in table.seats if s not in listed), known)
    placed = len(spies) + sum(each.least for each in groups)
    if placed > table.most:
        return Step(Upshot.OVERDRAWN, groups, (), shared, spies)
    if placed == table.most and unsettled:
        return Step(Upshot.ELSEWHERE, groups, unsettled, shared, spies)
    return None


def _sorted_out(seats: Seats, known: Known) -> Iterator[Seats]:
    """The loyal, the spies and the unsettled."""
    return (tuple(s for s in seats if known.get(s) is side) for side in (False, True, None))
