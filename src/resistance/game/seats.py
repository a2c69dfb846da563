"""Lists of seats: taken in any order, checked, and kept sorted."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations

from resistance.game.errors import IllegalMove, MalformedInput
from resistance.game.rules import SPIES

Seats = tuple[int, ...]


@cache
def seat_sets(players: int, size: int) -> tuple[Seats, ...]:
    """Every way to choose `size` seats."""
    return tuple(combinations(range(players), size))


# One look-up checks range and repeats together, on the engine's hottest path.
_VALID = {
    players: {seats: seats for size in range(players + 1) for seats in seat_sets(players, size)}
    for players in SPIES
}


def check_seat(seat: int, players: int) -> None:
    if seat not in range(players):
        raise IllegalMove("no_such_seat", seat=seat, last=players - 1)


def in_order(seats: Seats) -> Seats:
    """So that one team is one move. What cannot be sorted is refused when it is played."""
    try:
        return tuple(sorted(seats))
    except TypeError:
        return seats


def sorted_seats(seats: Iterable[int], players: int) -> Seats:
    """Raises IllegalMove if a seat is not at the table or is named twice."""
    try:
        ordered = tuple(sorted(seats))
        return _VALID[players][ordered]
    except TypeError:
        raise MalformedInput("malformed", detail=f"Expected seat numbers, got {seats!r}") from None
    except KeyError:
        for seat in ordered:
            check_seat(seat, players)
        raise IllegalMove("repeated_seat", seat=Counter(ordered).most_common(1)[0][0]) from None
