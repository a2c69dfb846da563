"""What a position says for certain. Each clue is a group of seats, with bounds on its spies."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from itertools import combinations
from typing import NamedTuple

from resistance.game import Board, Proposal
from resistance.game.seats import Seats

# For each seat whose side is settled, whether it is a spy.
Known = Mapping[int, bool]


class Habit(StrEnum):
    """What a puzzle states of its spies, beyond the rules."""

    ALWAYS_FAIL = auto()
    SHUN_CLEAN_TEAMS = auto()
    BACK_EACH_OTHER = auto()


class Source(StrEnum):
    TABLE = auto()
    FAILS = auto()
    EXACT_FAILS = auto()
    NO_FAILS = auto()
    SPY_APPROVED = auto()
    CLEAN_APPROVED = auto()
    SPY_REJECTED = auto()
    SPY_ABOARD = auto()
    FAILED_REJECTED = auto()
    OWN_REJECTED = auto()


class Clue(NamedTuple):
    """It comes from the `proposal` of this number, from 1, given the sides of those in `given`."""

    source: Source
    seats: Seats
    least: int
    most: int
    proposal: int = 0
    given: Seats = ()


def table_clue(board: Board) -> Clue:
    everyone = tuple(range(len(board.players)))
    return Clue(Source.TABLE, everyone, board.spy_count, board.spy_count)


def clues(board: Board, habit: Habit | None, known: Known) -> Iterator[Clue]:
    """The plainest first: the number of spies, the cards, and then the votes."""
    yield table_clue(board)
    numbered = list(enumerate(board.proposals, 1))
    for number, each in numbered:
        if each.fails is not None and habit is Habit.ALWAYS_FAIL:
            source = Source.EXACT_FAILS if each.fails else Source.NO_FAILS
            yield Clue(source, each.team, each.fails, each.fails, number)
        elif each.fails:
            yield Clue(Source.FAILS, each.team, each.fails, len(each.team), number)
    for number, each in numbered:
        if habit is Habit.SHUN_CLEAN_TEAMS:
            yield from _from_approvals(number, each, known)
        elif habit is Habit.BACK_EACH_OTHER:
            yield from _from_rejections(number, each, board.everyone_but(*each.approve), known)


def possible_spies(board: Board, habit: Habit | None) -> list[Seats]:
    """Every set of spies that an onlooker cannot rule out."""

    def fits(spies: set[int], proposal: Proposal) -> bool:
        aboard = len(spies.intersection(proposal.team))
        if habit is Habit.ALWAYS_FAIL:
            return proposal.fails in (None, aboard)
        if habit is Habit.SHUN_CLEAN_TEAMS and not aboard:
            return not proposal.fails and spies.isdisjoint(proposal.approve)
        if habit is Habit.BACK_EACH_OTHER and aboard and not spies.issubset(proposal.approve):
            return False
        return aboard >= (proposal.fails or 0)

    every_set = combinations(range(len(board.players)), board.spy_count)
    return [each for each in every_set if all(fits({*each}, p) for p in board.proposals)]


def _from_approvals(number: int, proposal: Proposal, known: Known) -> Iterator[Clue]:
    team = proposal.team
    if spies := tuple(seat for seat in proposal.approve if known.get(seat)):
        yield Clue(Source.SPY_APPROVED, team, 1, len(team), number, spies[:1])
    if all(known.get(seat) is False for seat in team):
        yield Clue(Source.CLEAN_APPROVED, proposal.approve, 0, 0, number, team)


def _from_rejections(number: int, proposal: Proposal, noes: Seats, known: Known) -> Iterator[Clue]:
    team = proposal.team
    if proposal.fails:
        yield Clue(Source.FAILED_REJECTED, noes, 0, 0, number)
    elif aboard := tuple(seat for seat in team if known.get(seat)):
        yield Clue(Source.SPY_ABOARD, noes, 0, 0, number, aboard[:1])
    if spies := tuple(seat for seat in noes if known.get(seat)):
        yield Clue(Source.SPY_REJECTED, team, 0, 0, number, spies[:1])
    yield Clue(Source.OWN_REJECTED, tuple(seat for seat in noes if seat in team), 0, 0, number)
