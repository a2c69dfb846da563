"""A history in, the chances of each set of spies out.

`logic` holds what is certain and `model` what is likely. `believe(board, you)` gives both.
"""

from resistance.deduction.logic import Certainties, possible, spies_among, spy_sets
from resistance.deduction.model import (
    Belief,
    believe,
    commander_chances,
    seat_histories,
    set_history,
)

__all__ = [
    "Belief",
    "Certainties",
    "believe",
    "commander_chances",
    "possible",
    "seat_histories",
    "set_history",
    "spies_among",
    "spy_sets",
]
