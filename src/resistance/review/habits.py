"""How people's games go on: four logistic models, each fitted several times over on resampled
games, so that their spread shows the noise. `python -m training.review` fits them.

Every chance comes as `[fit, ..., set]`: for each set of spies, as if it were the true one.
"""

from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from resistance.deduction import spies_among, spy_sets
from resistance.deduction.history import Floats
from resistance.deduction.logic import safe_teams
from resistance.game import Board
from resistance.game.rules import MIN_PLAYERS, MISSIONS_TO_WIN, REJECTIONS_TO_LOSE, SPIES
from resistance.game.seats import Seats

_SCORES: Final = np.eye(MISSIONS_TO_WIN**2)
_SIZES: Final = np.eye(len(SPIES))[:, 1:]
_TINY: Final = 1e-9


class Stage(NamedTuple):
    """Where a game stands before a proposal."""

    successes: int
    failures: int
    rejections: int
    leader: int

    @classmethod
    def of(cls, board: Board) -> "Stage":
        results = board.results
        return cls(results.count(True), results.count(False), board.rejections, board.leader)


@cache
def _fitted() -> dict[str, Floats]:
    with (files(__package__) / "habits.npz").open("rb") as file, np.load(file) as arrays:
        return dict(arrays)


def chance(model: str, features: Floats) -> Floats:
    odds: Floats = np.moveaxis(1 / (1 + np.exp(-features @ _fitted()[model].T)), -1, 0)
    return odds


def _side_by_side(*columns: ArrayLike) -> Floats:
    return np.stack(np.broadcast_arrays(*columns), axis=-1).astype(float)


def winning(board: Board, stage: Stage, public: Floats) -> Floats:
    """Features for the resistance's winning three missions. `public` is what the table believes."""
    players = len(board.players)
    spy = spy_sets(players).members
    base = board.spy_count / players
    exposed = (spy @ (public @ spy) / board.spy_count - base) / (1 - base)
    found = np.clip(np.log(public * len(public) + _TINY) / np.log(len(public)), -1, 1)
    score = _SCORES[stage.successes * MISSIONS_TO_WIN + stage.failures]
    last_leader = (stage.leader + REJECTIONS_TO_LOSE - 1 - stage.rejections) % players
    late = stage.rejections / (REJECTIONS_TO_LOSE - 1)
    leaders = (spy[:, stage.leader], spy[:, last_leader] * late, late)
    table = (*_SIZES[players - MIN_PLAYERS], board.rules.has_shot)
    return _side_by_side(*score, exposed, exposed * stage.successes, found, *leaders, *table)


def approving(board: Board, stage: Stage, team: Seats, mission: int, public: Floats) -> Floats:
    """`[seat, set]`: features for each seat's approving this team."""
    players, needed = len(board.players), board.fails_needed(mission)
    spy = spy_sets(players).members.T
    doomed = spies_among(players, team) >= needed
    views = public * (1 - spy) + _TINY
    best = (views @ safe_teams(players, len(team), needed).T).max(axis=1)
    appeal = (views @ ~doomed / (best + _TINY))[:, None]
    aboard, leads = (np.isin(np.arange(players), each)[:, None] for each in (team, stage.leader))
    last = stage.rejections == REJECTIONS_TO_LOSE - 1
    opening = stage.successes + stage.failures == 0
    decisive = MISSIONS_TO_WIN - 1 in (stage.successes, stage.failures)
    own = (1, aboard, leads, appeal, doomed, doomed * decisive, stage.rejections / 4, opening)
    usual = [each * (not last) for each in own] + [last, last * doomed]
    return _side_by_side(*(each * side for side in (spy, 1 - spy) for each in usual))


def sabotaging(board: Board, stage: Stage, team: Seats, mission: int) -> Floats:
    """Features for one spy on this team playing Fail."""
    spare = spies_among(len(board.players), team) - board.fails_needed(mission)
    opening = stage.successes + stage.failures == 0
    ends = (each == MISSIONS_TO_WIN - 1 for each in (stage.successes, stage.failures))
    return _side_by_side(1, spare < 0, spare > 0, opening, len(team) == 2, *ends)


def hitting(board: Board, stage: Stage, exposure: Floats) -> Floats:
    """Features for a hit on a commander whom the spies now take for one at this chance."""
    loyal = len(board.players) - board.spy_count
    odds = np.log((exposure * (loyal - 1) + 0.01) / (1 - exposure + 0.01))
    return _side_by_side(1, np.log(loyal), odds, odds * (stage.successes + stage.failures) / 4)
