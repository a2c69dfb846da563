"""Public histories as numbers. Every array runs over proposals first, then over games.

Nothing at one proposal depends on a later one. The special roles in play are left out on purpose:
many public records don't list them, and a game must read the same with or without its secrets.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from resistance.deduction.logic import spy_sets
from resistance.game import Board
from resistance.game.rules import MIN_PLAYERS, MISSIONS_TO_WIN, REJECTIONS_TO_LOSE

Floats = NDArray[np.floating[Any]]

# What a Fail card that no spy can have played costs a set of spies, in log odds. The fitted games
# have no such cards, so this is a judgement: about one loyal card in fifty.
LOYAL_SABOTAGE: Final = -4.0
# The rough reading that players are assumed to share: a spy who holds back is a little unlikely.
_HELD_BACK: Final = -0.8


class Features(NamedTuple):
    """Indexed `[proposal, game, ...]`; `set` runs over `spy_sets(players).seats`."""

    table: Floats  # [feature]: the state of the game
    seats: Floats  # [seat, feature]: what each player did, and had done before
    sets: Floats  # [set, feature]: what the proposal was, if these are the spies
    team_kind: Floats  # [set, kind]: the team holds no spy, one, or more
    loyal_fails: Floats  # [set]: Fail cards so far that these spies cannot have played


class _History(NamedTuple):
    """Indexed `[proposal, game, seat]`. What is the same for all seats has one column."""

    leader: Floats
    team: Floats
    approve: Floats
    turns_to_lead: Floats
    attempt: Floats
    approved: Floats
    played: Floats
    fails: Floats
    needed: Floats
    succeeded: Floats
    failed: Floats


def features_of(boards: Sequence[Board]) -> Features:
    """The boards must have the same number of players, and of proposals (at least one)."""
    history = _history(boards)
    members = spy_sets(len(boards[0].players)).members
    aboard = history.team @ members.T
    loyal_fails = running_total(np.maximum(history.fails - aboard, 0))
    held_back = history.played * np.maximum(aboard - history.fails, 0)
    rough_after = LOYAL_SABOTAGE * loyal_fails + _HELD_BACK * running_total(held_back)
    rough = softmax(_previous(rough_after))
    table = _table(history, rough, aboard)
    seats = _seats(history, rough, aboard, members)
    return Features(
        table,
        seats,
        _sets(history, rough, aboard, members),
        _stack(aboard == 0, aboard == 1, aboard > 1),
        loyal_fails,
    )


def running_total(values: Floats, *, backwards: bool = False) -> Floats:
    """A cumulative sum over the first axis; as a product of matrices it is several times faster."""
    steps = _steps(len(values), values.dtype)
    total: Floats = (steps.T if backwards else steps) @ values.reshape(len(values), -1)
    return total.reshape(values.shape)


def softmax(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return chances


@cache
def _steps(length: int, dtype: np.dtype[Any]) -> Floats:
    return np.tri(length, dtype=dtype)


@cache
def _bits(seats: tuple[int, ...]) -> int:
    return sum(1 << seat for seat in seats)


def _history(boards: Sequence[Board]) -> _History:
    rows = []
    for board in boards:
        attempt = 0
        for each in board.proposals:
            result = None if each.fails is None else board.results[each.mission - 1]
            who = each.leader, _bits(each.team), _bits(each.approve)
            cards = each.fails is not None, each.fails or 0, board.fails_needed(each.mission)
            rows.append((*who, attempt, each.approved, *cards, result is True, result is False))
            attempt = 0 if each.approved else attempt + 1
    by_game = np.array(rows, np.int64).reshape(len(boards), len(boards[0].proposals), -1)
    leader, team, approve, *rest = by_game.T[..., None]
    seats = np.arange(len(boards[0].players))
    who_arrays = seats == leader, team >> seats & 1, approve >> seats & 1
    columns = (*who_arrays, (seats - leader) % len(seats), *rest)
    return _History(*(np.ascontiguousarray(column, float) for column in columns))


def _table(history: _History, rough: Floats, aboard: Floats) -> Floats:
    players = history.team.shape[-1]
    successes, failures = _before(history.succeeded), _before(history.failed)
    size = _sum(history.team)
    return _stack(
        np.full_like(size, (players - 7) / 3),
        np.full_like(size, players % 2),
        np.full_like(size, players == MIN_PLAYERS),
        size / players,
        successes / 2,
        failures / 2,
        successes + failures == 0,
        successes + failures == 1,
        successes == MISSIONS_TO_WIN - 1,
        failures == MISSIONS_TO_WIN - 1,
        history.attempt / 3,
        history.attempt == 0,
        history.attempt == REJECTIONS_TO_LOSE - 2,
        history.attempt == REJECTIONS_TO_LOSE - 1,
        history.needed - 1,
        history.approved,
        history.succeeded,
        history.failed,
        _sum(history.approve) / players,
        _sum(history.approve) == players,
        _sum(history.leader * history.team),
        _sum(history.leader * history.approve),
        _sum(rough * (aboard < history.needed)),
        _before(np.ones_like(size)) / 10,
    )[:, :, 0]


def _seats(history: _History, rough: Floats, aboard: Floats, members: Floats) -> Floats:
    leader, team, approve = history.leader, history.team, history.approve
    players = team.shape[-1]
    suspicion = rough @ members
    # How safe the team looks to each player, if that player is loyal.
    looks_safe = (rough * (aboard < history.needed)) @ (1 - members) / (1.001 - suspicion)
    off_team = 1 - team
    on_failed, on_passed = _before(team * history.failed), _before(team * history.succeeded)
    return _stack(
        leader,
        team,
        approve,
        team * approve,
        team * (1 - approve),
        off_team * approve,
        leader * off_team,
        leader * (1 - approve),
        np.abs(approve - _sum(approve) / players),
        approve != history.approved,
        history.turns_to_lead == 1,
        history.turns_to_lead + history.attempt == REJECTIONS_TO_LOSE - 1,
        history.turns_to_lead + history.attempt < REJECTIONS_TO_LOSE,
        history.turns_to_lead == players - 1,
        2 * suspicion,
        looks_safe,
        looks_safe * (2 * approve - 1),
        looks_safe < 0.02,
        on_failed,
        on_passed / 2,
        on_failed + on_passed == 0,
        _previous(team),
        _previous(approve),
        _before(approve * history.failed) / 2,
        _before((1 - approve) * history.succeeded),
        # Some people approve everything and some nothing, whatever their side.
        (_before(off_team * approve) + 0.5) / (_before(off_team) + 1),
        (_before(team * (1 - approve)) + 0.2) / (_before(team) + 1),
    )


def _sets(history: _History, rough: Floats, aboard: Floats, members: Floats) -> Floats:
    spies = members[0].sum()
    spy_leads = history.leader @ members.T
    spy_votes = history.approve @ members.T / spies
    loyal_votes = history.approve @ (1 - members.T) / (members.shape[1] - spies)
    doomed = aboard >= history.needed
    verdict = 2.0 * doomed - 1
    fails = np.minimum(history.fails, aboard)
    spared = doomed * history.succeeded
    return _stack(
        aboard == 0,
        aboard == 1,
        aboard == 2,
        aboard > 2,
        doomed,
        spy_leads,
        spy_leads * (aboard == 0),
        spy_leads * (aboard > 1),
        verdict * (2 * spy_votes - 1),
        verdict * (2 * loyal_votes - 1),
        spy_votes == 0,
        spy_votes == 1,
        history.played * (aboard == 1) * (fails == 0),
        history.played * (aboard > 1) * (fails == 0),
        (aboard == 1) * (fails == 1),
        (aboard > 1) * (fails == 1),
        (fails > 1) * (aboard == fails),
        (fails > 1) * (aboard > fails),
        spared * (_before(history.succeeded) == MISSIONS_TO_WIN - 1),
        spared * (_before(history.failed) == MISSIONS_TO_WIN - 1),
        _before(spared),
        _before(history.played * (aboard == 0)) / 2,
        rough / rough.max(axis=-1, keepdims=True),
    )


def _previous(values: Floats) -> Floats:
    return np.concatenate([np.zeros_like(values[:1]), values[:-1]])


def _before(values: Floats) -> Floats:
    """The total over earlier proposals."""
    return running_total(values) - values


def _sum(values: Floats) -> Floats:
    total: Floats = values.sum(axis=-1, keepdims=True)
    return total


def _stack(*columns: NDArray[Any]) -> Floats:
    return np.ascontiguousarray(np.moveaxis(np.array(columns, float), 0, -1))
