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
from resistance.game import Board, Stance, Statement, latest_stances
from resistance.game.modules import Checking

# How likely a loyal player is to say a wrong thing, against a right one. Trust is cheap: whoever
# is wrongly accused learns from it, but nobody objects when a spy vouches for a fellow.
_WRONG_SUSPICION: Final = 0.6
_WRONG_TRUST: Final = 0.9
_BLUFF: Final = 0.03
# How likely a spy is to tell any story, at the least. A liar with a tidy one gains no more.
_SPYS_STORY: Final = 0.85
# What being right says for a seat's being the commander, in log odds: an opinion, then a sight.
_INSIGHT: Final = (0.15, 1.0)


class Testimony(NamedTuple):
    """Log likelihoods, indexed `[speaker, set]`."""

    said: Floats
    sworn: Floats  # from what counts as more than an opinion


def testimony(board: Board, after: int | None = None) -> Testimony:
    """Of all the statements, or of those up to the ones that came `after` so many proposals."""
    last = len(board.proposals) if after is None else after
    so_far = tuple(each for each in board.statements if each.after <= last)
    return _weighed(len(board.players), so_far, _checks(board, last))


def _checks(board: Board, after: int) -> frozenset[tuple[int | None, int]]:
    made = (each for each in board.namings if each.phase == Checking.name and each.after <= after)
    return frozenset((each.actor, each.target) for each in made)


@lru_cache(maxsize=256)
def _weighed(
    players: int, statements: tuple[Statement, ...], checks: frozenset[tuple[int | None, int]]
) -> Testimony:
    spy = spy_sets(players).members.T
    said, sworn = np.zeros((2, *spy.shape))
    latest = latest_stances(statements).values()
    crowd = Counter((each.about, each.stance.accuses) for each in latest)
    for each in latest:
        wrong = spy[each.about] != each.stance.accuses
        checked = each.stance.claims_sight and (each.seat, each.about) in checks
        if checked or each.stance is Stance.SAW_SPY or each.about == each.seat:
            sworn[each.seat] += wrong * np.log(_BLUFF)
        else:
            # Those who agree have mostly seen the same table, and heard each other.
            voices = crowd[each.about, each.stance.accuses]
            odds = _WRONG_SUSPICION if each.stance.accuses else _WRONG_TRUST
            said[each.seat] += wrong * np.log(odds) / np.sqrt(voices)
    if_loyal = np.maximum(np.exp(said + sworn), _BLUFF)
    usual = (if_loyal * (1 - spy)).sum(axis=1) / (1 - spy).sum(axis=1)
    if_spy = np.maximum(usual, _SPYS_STORY)[:, None]
    return Testimony(np.log(np.where(spy, if_spy, if_loyal)), sworn * (1 - spy))


def insight(board: Board) -> Floats:
    """`[set, seat]`: how much each seat speaks as if it saw these spies, without a check."""
    members = spy_sets(len(board.players)).members
    checks = _checks(board, len(board.proposals))
    scores = np.zeros(members.shape)
    for (seat, about), each in latest_stances(board.statements).items():
        if seat != about and (seat, about) not in checks:
            right = members[:, about] == each.stance.accuses
            scores[:, seat] += np.where(right, 1, -2) * _INSIGHT[each.stance.claims_sight]
    return scores
