"""What statements add to a reading. The weights are judgements, as no fitted game has statements.

A loyal speaker is more often right than wrong, and a spy says whatever suits. So a statement tells
against the sets of spies in which its speaker is loyal and wrong, and never against the truth just
because a spy lied.
"""

from collections import Counter
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from resistance.deduction.history import Floats
from resistance.deduction.logic import spy_sets
from resistance.game import Board, Statement, latest_stances
from resistance.game.modules import Checking

# How likely a loyal player is to say a wrong thing, against a right one.
_WRONG_OPINION: Final = 0.55
_BLUFF: Final = 0.03
# How likely a spy is to tell any story, at the least. A liar with a tidy one gains no more.
_SPYS_STORY: Final = 0.7
# What being right says for a seat's being the commander, in log odds: an opinion, then a sight.
_INSIGHT: Final = (0.15, 1.0)


class Testimony(NamedTuple):
    """Log likelihoods, indexed `[speaker, set]`."""

    said: Floats
    sworn: Floats  # from claims of sight alone


@lru_cache(maxsize=256)
def testimony(players: int, statements: tuple[Statement, ...]) -> Testimony:
    spy = spy_sets(players).members.T
    said, sworn = np.zeros((2, *spy.shape))
    latest = latest_stances(statements).values()
    crowd = Counter((each.about, each.stance) for each in latest)
    for each in latest:
        wrong = spy[each.about] != each.stance.accuses
        if each.stance.claims_sight or each.about == each.seat:
            sworn[each.seat] += wrong * np.log(_BLUFF)
        else:
            # Those who agree have mostly seen the same table, and heard each other.
            voices = crowd[each.about, each.stance]
            said[each.seat] += wrong * np.log(_WRONG_OPINION) / np.sqrt(voices)
    if_loyal = np.maximum(np.exp(said + sworn), _BLUFF)
    usual = (if_loyal * (1 - spy)).sum(axis=1) / (1 - spy).sum(axis=1)
    if_spy = np.maximum(usual, _SPYS_STORY)[:, None]
    return Testimony(np.log(np.where(spy, if_spy, if_loyal)), sworn * (1 - spy))


def insight(board: Board) -> Floats:
    """`[set, seat]`: how much each seat speaks as if it saw these spies, without a check."""
    members = spy_sets(len(board.players)).members
    checks = {(each.actor, each.target) for each in board.namings if each.phase == Checking.name}
    scores = np.zeros(members.shape)
    for (seat, about), each in latest_stances(board.statements).items():
        if seat != about and (seat, about) not in checks:
            right = members[:, about] == each.stance.accuses
            scores[:, seat] += np.where(right, 1, -2) * _INSIGHT[each.stance.claims_sight]
    return scores
