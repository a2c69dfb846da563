"""Look-up tables for one size of table. A team is a bit mask of seats."""

from functools import cache
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from resistance.deduction.history import bits
from resistance.game.rules import SPIES
from resistance.game.seats import seat_sets

Array = NDArray[Any]

TINY: Final = 1e-20


class Layout:
    """Axes are named in the comments: sets (of spies), seats, masks (every team of any size)."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.loyal_count = players - SPIES[players]
        self.sets = np.array([bits(spies) for spies in seat_sets(players, SPIES[players])])
        seated = np.arange(1 << players)[:, None] >> np.arange(players) & 1
        self.seated = seated.astype(np.float32)  # masks, seats
        self.spy = self.seated[self.sets]  # sets, seats
        self.loyal = np.ascontiguousarray(1 - self.spy.T)  # seats, sets
        self.aboard = self.seated @ self.spy.T  # masks, sets
        self.teams = {
            size: np.array([bits(team) for team in seat_sets(players, size)])
            for size in range(1, players)
        }

    def clean(self, teams: Array, needed: Array | int) -> Array:
        """1 for each set that has too few spies on the team to fail its mission."""
        too_few: Array = self.aboard[teams] < np.asarray(needed, np.float32)[..., None]
        return too_few.astype(np.float32)


layout_for = cache(Layout)


def normalised(weights: Array) -> Array:
    # A product with ones sums a short last axis several times faster than `sum` does.
    flat = weights.reshape(-1, weights.shape[-1])
    totals = flat @ np.ones(flat.shape[1], np.float32) + TINY
    shares: Array = flat / totals[:, None]
    return shares.reshape(weights.shape)


def columns(shape: tuple[int, ...], *values: Array | float) -> Array:
    """The values, each broadcast to `shape`, side by side on a new last axis."""
    stacked = np.empty((len(values), *shape), np.float32)
    for index, value in enumerate(values):
        stacked[index] = value
    return stacked.transpose(*range(1, stacked.ndim), 0)
