"""A history in, the chances of each set of spies out.

`logic` holds what is certain and `model` what is likely. `believe(board, you)` gives both,
and `believe_as_loyal(board, seat)` what a seat can own up to believing.
"""

from resistance.deduction.logic import Certainties, possible, spies_among, spy_sets
from resistance.deduction.model import (
    Belief,
    believe,
    believe_as_loyal,
    commanders,
    seat_histories,
    set_history,
)

__all__ = [
    "Belief",
    "Certainties",
    "believe",
    "believe_as_loyal",
    "commanders",
    "possible",
    "seat_histories",
    "set_history",
    "spies_among",
    "spy_sets",
]
