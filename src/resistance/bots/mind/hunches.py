"""The beliefs of the middle level and the sparring bots. They share nothing with the expert's."""

from functools import lru_cache
from typing import Final, Literal

import numpy as np

from resistance.bots.mind.layout import Array
from resistance.deduction import believe, spies_among, spy_sets
from resistance.deduction.logic import possible_by_roles, safe_teams
from resistance.game import Board, Knowledge, Proposal, Role
from resistance.game.seats import Seats, seat_sets

Reading = Literal["logic", "results", "votes", "people"]

# What a set of spies keeps of its weight for each of these.
_UNEXPLAINED_FAIL: Final = 1e-6
_SPY_ON_A_SUCCESS: Final = 0.35
_MOVE_AGAINST_ITS_SIDE: Final = 0.6


class Hunch:
    """`in_cover` sets aside what the seat was shown, and supposes it loyal."""

    def __init__(self, reading: Reading, board: Board, you: Knowledge, *, in_cover: bool) -> None:
        self._players = players = len(board.players)
        allowed: Array = 1 - spy_sets(players).members[:, you.seat]
        if not in_cover and (you.role is not Role.RESISTANCE or you.findings):
            known = possible_by_roles(board, you)
            allowed = known if known.any() else allowed
        if reading == "people":
            weights = believe(board).chances + 1e-12
        else:
            weights = _weights(reading, players, board.proposals)
        self._chances = weights * allowed / (weights @ allowed)

    def spy_chances(self) -> list[float]:
        return list(map(float, self._chances @ spy_sets(self._players).members))

    def teams(self, size: int, needed: int) -> dict[Seats, float]:
        """Each team's chance of holding too few spies to fail."""
        chances = safe_teams(self._players, size, needed) @ self._chances
        return dict(zip(seat_sets(self._players, size), chances.tolist(), strict=True))


# Public facts only, so seats can share it.
@lru_cache(maxsize=256)
def _weights(reading: Reading, players: int, proposals: tuple[Proposal, ...]) -> Array:
    if not proposals:
        return np.ones(len(spy_sets(players).seats))
    last, weights = proposals[-1], _weights(reading, players, proposals[:-1])
    aboard = spies_among(players, last.team)
    if last.fails is not None:
        weights = weights * _UNEXPLAINED_FAIL ** np.maximum(last.fails - aboard, 0)
    if last.fails == 0 and reading != "logic":
        weights = weights * _SPY_ON_A_SUCCESS ** (aboard > 0)
    if reading == "votes":
        refuse = tuple(seat for seat in range(players) if seat not in last.approve)
        backers = spies_among(players, last.approve) + spies_among(players, (last.leader,))
        against = np.where(aboard > 0, spies_among(players, refuse), backers)
        weights = weights * _MOVE_AGAINST_ITS_SIDE**against
    return np.asarray(weights / weights.max())
