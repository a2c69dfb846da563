"""Every way to seat the roles, as far as cards and sides can tell them apart.

Roles of one side that play the same cards are one *kind*, and a *world* gives each seat a kind.
With no role that plays differently, the worlds are just the sets of spies, in their order.
There can be 151,200 worlds, so they are summed once into *camps*: those in which the same seats are
spies both before and after a change of sides.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from resistance.game import Board, Role, Rules, Side
from resistance.game.roles import ROLES
from resistance.game.rules import SPIES
from resistance.game.seats import seat_sets


class Worlds(NamedTuple):
    """`kinds` count their roles, spies first, and `seats[world, seat]` is a place in them."""

    kinds: tuple[Counter[Role], ...]
    seats: NDArray[np.int8]

    @property
    def examples(self) -> list[Role]:
        """One role of each kind."""
        return [next(iter(kind)) for kind in self.kinds]

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(kind.total() for kind in self.kinds)

    def by_camp(self, values: NDArray[Any]) -> NDArray[np.float64]:
        """The worlds' values, summed for each camp."""
        return np.asarray(np.bincount(self._camps[1], values), float)

    def sets(self, board: Board) -> NDArray[np.intp]:
        """For each camp, the number of the set of those who are spies on this board."""
        turned = any(board.side_of(role) is not role.side for role in self.examples)
        return np.asarray(self._camps[0][int(turned)])

    def by_set(self, board: Board, values: NDArray[Any]) -> NDArray[np.float64]:
        """The camps' values, summed for each set of spies."""
        count = len(seat_sets(len(board.players), board.spy_count))
        return np.asarray(np.bincount(self.sets(board), values, count), float)

    @property
    def _camps(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        dealt = tuple(role.side is Side.SPIES for role in self.examples)
        turned = tuple((ROLES[role].partner or role).side is Side.SPIES for role in self.examples)
        return _camps(self.shape, dealt, turned)


@lru_cache(maxsize=256)
def worlds(rules: Rules, players: int) -> Worlds:
    kinds: dict[object, Counter[Role]] = {}
    for role in rules.roles(players):
        row = ROLES[role]
        kinds.setdefault((row.side, row.cards, row.fails_on_first, row.partner), Counter())[
            role
        ] += 1
    found = tuple(kinds.values())
    return Worlds(found, seatings(tuple(kind.total() for kind in found)))


@lru_cache(maxsize=32)
def seatings(shape: tuple[int, ...]) -> NDArray[np.int8]:
    """`[world, seat]`: every way to seat so many of each kind. Read-only."""
    players = sum(shape)
    seats = np.zeros((1, players), np.int8)
    if len(shape) > 1:
        rest = seatings(shape[1:]) + 1
        firsts = list(combinations(range(players), shape[0]))
        seats = np.zeros((len(firsts), len(rest), players), np.int8)
        for number, first in enumerate(firsts):
            seats[number][:, [seat for seat in range(players) if seat not in first]] = rest
        seats = seats.reshape(-1, players)
    # It is read a seat at a time.
    seats = np.asfortranarray(seats)
    seats.flags.writeable = False
    return seats


@lru_cache(maxsize=32)
def _camps(
    shape: tuple[int, ...], dealt: tuple[bool, ...], turned: tuple[bool, ...]
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Given which kinds are spies: `[whether turned, camp]` the set, and `[world]` the camp."""
    players = sum(shape)
    numbers = np.zeros(1 << players, np.intp)
    for number, seats in enumerate(seat_sets(players, SPIES[players])):
        numbers[sum(1 << seat for seat in seats)] = number
    before, after = (
        numbers[np.array(spies)[seatings(shape)] @ (1 << np.arange(players))]
        for spies in (dealt, turned)
    )
    camps, camp_of = np.unique(before * len(numbers) + after, return_inverse=True)
    return np.array(np.divmod(camps, len(numbers))), camp_of
