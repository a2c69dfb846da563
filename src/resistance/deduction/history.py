"""Public histories as arrays that run over proposals first, then over games."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, Self

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from resistance.game import Board, Proposal, Rules
from resistance.game.roles import COUNTED

Floats = NDArray[np.floating[Any]]


class Row(NamedTuple):
    """One proposal in whole numbers, with `team` and `approve` as bit masks of seats."""

    leader: Any
    team: Any
    approve: Any
    attempt: Any
    approved: Any
    played: Any
    fails: Any
    needed: Any


class History(NamedTuple):
    """Indexed `[proposal, game, seat]`. What is the same for all seats has one column."""

    leader: Floats
    team: Floats
    approve: Floats
    turns_to_lead: Floats
    attempt: Floats
    approved: Floats
    played: Floats
    fails: Floats
    needed: Floats
    succeeded: Floats
    failed: Floats

    @classmethod
    def of(cls, rows: NDArray[np.int64], players: int, dtype: type = float) -> Self:
        """`rows` is `[proposal, game, field of Row]`."""
        row, seats = Row(*np.moveaxis(rows, -1, 0)[..., None]), np.arange(players)
        failed = row.fails >= row.needed
        who = seats == row.leader, row.team >> seats & 1, row.approve >> seats & 1
        columns = (*who, (seats - row.leader) % players, *row[3:], row.played * ~failed, failed)
        return cls(*(np.ascontiguousarray(column, dtype) for column in columns))


def rows_of(rules: Rules, players: int, proposals: Iterable[Proposal]) -> list[Row]:
    rows, attempt = [], 0
    for each in proposals:
        who = each.leader, bits(each.team), bits(each.approve)
        cards = each.fails is not None, each.fails or 0, rules.fails_needed(players, each.mission)
        rows.append(Row(*who, attempt, each.approved, *cards))
        attempt = 0 if each.approved else attempt + 1
    return rows


def plainly(board: Board, proposal: Proposal) -> Proposal:
    """With the nearest count of fails that gives its result in a game with no other cards."""
    if proposal.fails is None or sum(proposal.count.values()) == proposal.fails:
        return proposal
    needed = board.fails_needed(proposal.mission)
    succeeded = board.results[proposal.mission - 1]
    fails = min(proposal.fails, needed - 1) if succeeded else max(proposal.fails, needed)
    return replace(proposal, **{row.shown: 0 for row in COUNTED.values()} | {"fails": fails})


def history_of(boards: Sequence[Board]) -> History:
    """The boards must have the same number of players, and of proposals."""
    players = len(boards[0].players)
    told = [rows_of(b.rules, players, [plainly(b, each) for each in b.proposals]) for b in boards]
    rows = np.array(told, np.int64)
    return History.of(rows.reshape(len(boards), -1, len(Row._fields)).swapaxes(0, 1), players)


class Past:
    """The only ways in which the reader looks back. Training has others, for games in progress."""

    def total(self, values: Floats) -> Floats:
        """A cumulative sum over proposals; as a product of matrices it is several times faster."""
        total: Floats = _steps(len(values)) @ values.reshape(len(values), -1)
        return total.reshape(values.shape)

    def previous(self, values: Floats) -> Floats:
        return np.concatenate([np.zeros_like(values[:1]), values[:-1]])

    def before(self, values: Floats) -> Floats:
        """The total over earlier proposals."""
        return self.total(values) - values


@cache
def _steps(length: int) -> Floats:
    return np.tri(length)


@cache
def bits(seats: tuple[int, ...]) -> int:
    return sum(1 << seat for seat in seats)
