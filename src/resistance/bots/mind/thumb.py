"""The rules of thumb that make the weak bots weak, each in its own way."""

from functools import lru_cache

import numpy as np

from resistance.deduction import spies_among, spy_sets
from resistance.deduction.history import Floats
from resistance.game import Proposal


@lru_cache(maxsize=256)
def by_thumb(
    players: int, proposals: tuple[Proposal, ...], on_success: float, against_side: float
) -> Floats:
    """The log odds of each set of spies. See `RuleBot._thumb`."""
    if not proposals:
        return np.zeros(len(spy_sets(players).seats))
    last, scores = proposals[-1], by_thumb(players, proposals[:-1], on_success, against_side)
    dirty, backers = spies_among(players, last.team) > 0, spies_among(players, last.approve)
    refusers = len(spy_sets(players).seats[0]) - backers
    against = np.where(dirty, refusers, backers + spies_among(players, (last.leader,)))
    scores = scores + np.log(on_success) * dirty * (last.fails == 0)
    return np.asarray(scores + np.log(against_side) * against)
