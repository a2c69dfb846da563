"""Public histories as arrays that run over proposals first, then over games."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from resistance.game import Board

Floats = NDArray[np.floating[Any]]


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


def history_of(boards: Sequence[Board]) -> History:
    """The boards must have the same number of players, and of proposals (at least one)."""
    rows = []
    for board in boards:
        attempt = 0
        for each in board.proposals:
            result = None if each.fails is None else board.results[each.mission - 1]
            who = each.leader, _bits(each.team), _bits(each.approve)
            cards = each.fails is not None, each.fails or 0, board.fails_needed(each.mission)
            rows.append((*who, attempt, each.approved, *cards, result is True, result is False))
            attempt = 0 if each.approved else attempt + 1
    by_game = np.array(rows, np.int64).reshape(len(boards), len(boards[0].proposals), -1)
    leader, team, approve, *rest = by_game.T[..., None]
    seats = np.arange(len(boards[0].players))
    who_arrays = seats == leader, team >> seats & 1, approve >> seats & 1
    columns = (*who_arrays, (seats - leader) % len(seats), *rest)
    return History(*(np.ascontiguousarray(column, float) for column in columns))


def running_total(values: Floats, *, backwards: bool = False) -> Floats:
    """A cumulative sum over the first axis; as a product of matrices it is several times faster."""
    steps = _steps(len(values), values.dtype)
    total: Floats = (steps.T if backwards else steps) @ values.reshape(len(values), -1)
    return total.reshape(values.shape)


def previous(values: Floats) -> Floats:
    return np.concatenate([np.zeros_like(values[:1]), values[:-1]])


def before(values: Floats) -> Floats:
    """The total over earlier proposals."""
    return running_total(values) - values


@cache
def _steps(length: int, dtype: np.dtype[Any]) -> Floats:
    return np.tri(length, dtype=dtype)


@cache
def _bits(seats: tuple[int, ...]) -> int:
    return sum(1 << seat for seat in seats)
