"""What the network is told of each proposal: about the table, each seat and each set of spies.

Nothing at one proposal depends on a later one. The special roles in play are left out on purpose:
many public records don't list them, and a game must read the same with or without its secrets.
"""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from resistance.deduction.history import Floats, History, Past
from resistance.deduction.logic import spy_sets
from resistance.game.rules import MIN_PLAYERS, MISSIONS_TO_WIN, REJECTIONS_TO_LOSE

# What a Fail card that no spy can have played costs a set of spies, in log odds. The fitted games
# have no such cards, so this is a judgement: about one loyal card in fifty.
LOYAL_SABOTAGE: Final = -4.0
# The rough reading that players are assumed to share: a spy who holds back is a little unlikely.
_HELD_BACK: Final = -0.8


_Columns = Iterable[NDArray[Any]]


class Features(NamedTuple):
    """Indexed `[proposal, game, ...]`; `set` runs over `spy_sets(players).seats`."""

    table: Floats  # [feature]: the state of the game
    seats: Floats  # [seat, feature]: what each player did, and had done before
    sets: Floats  # [set, feature]: what the proposal was, if these are the spies
    team_kind: Floats  # [set, kind]: whether the team and its leader are clean
    loyal_fails: Floats  # [set]: Fail cards so far that these spies cannot have played
    by_results: Floats  # [set]: the rough reading so far, in log odds


class _Ties(NamedTuple):
    """Indexed `[proposal, game, seat, other seat]`: how one player treats another."""

    votes_with: Floats
    picks: Floats
    backs: Floats
    fails_with: Floats


def features_of(history: History, past: Past) -> Features:
    """The history must have at least one proposal."""
    members = spy_sets(history.team.shape[-1]).members.astype(history.team.dtype)
    aboard = history.team @ members.T
    loyal_fails = past.total(np.maximum(history.fails - aboard, 0))
    held_back = history.played * np.maximum(aboard - history.fails, 0)
    rough_after = LOYAL_SABOTAGE * loyal_fails + _HELD_BACK * past.total(held_back)
    rough = softmax(past.previous(rough_after))
    ties = _ties(history)
    spy_leads = history.leader @ members.T
    clean, outnumbered = aboard == 0, (aboard > 0) & (aboard < history.needed)
    return Features(
        _table(history, past, rough, aboard),
        _stack(*_seats(history, past, rough, aboard, members), *_seat_ties(history, past, ties)),
        _stack(
            *_sets(history, past, rough, aboard, members),
            *_set_ties(history, past, ties, aboard, members),
        ),
        _stack(clean, ~clean, aboard > 1, outnumbered, spy_leads, spy_leads * clean),
        loyal_fails,
        rough_after,
    )


def softmax(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Floats = weights / _sum(weights)
    return chances


def _table(history: History, past: Past, rough: Floats, aboard: Floats) -> Floats:
    players = history.team.shape[-1]
    successes, failures = past.before(history.succeeded), past.before(history.failed)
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
        past.before(np.ones_like(size)) / 10,
    )[:, :, 0]


def _seats(
    history: History, past: Past, rough: Floats, aboard: Floats, members: Floats
) -> _Columns:
    leader, team, approve = history.leader, history.team, history.approve
    players = team.shape[-1]
    suspicion = rough @ members
    # How safe the team looks to each player, if that player is loyal.
    looks_safe = (rough * (aboard < history.needed)) @ (1 - members) / (1.001 - suspicion)
    off_team = 1 - team
    on_failed, on_passed = past.before(team * history.failed), past.before(team * history.succeeded)
    return (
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
        past.previous(team),
        past.previous(approve),
        past.before(approve * history.failed) / 2,
        past.before((1 - approve) * history.succeeded),
        # Some people approve everything and some nothing, whatever their side.
        (past.before(off_team * approve) + 0.5) / (past.before(off_team) + 1),
        (past.before(team * (1 - approve)) + 0.2) / (past.before(team) + 1),
    )


def _sets(history: History, past: Past, rough: Floats, aboard: Floats, members: Floats) -> _Columns:
    spies = members[0].sum()
    spy_leads = history.leader @ members.T
    spy_votes = history.approve @ members.T / spies
    loyal_votes = history.approve @ (1 - members.T) / (members.shape[1] - spies)
    doomed = aboard >= history.needed
    verdict = 2 * doomed.astype(aboard.dtype) - 1
    fails = np.minimum(history.fails, aboard)
    spared = doomed * history.succeeded
    return (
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
        spared * (past.before(history.succeeded) == MISSIONS_TO_WIN - 1),
        spared * (past.before(history.failed) == MISSIONS_TO_WIN - 1),
        past.before(spared),
        past.before(history.played * (aboard == 0)) / 2,
        rough / rough.max(axis=-1, keepdims=True),
    )


def _ties(history: History) -> _Ties:
    vote, chosen = _centred(history.approve), _centred(history.team)
    pairs = (
        (vote, vote),
        (history.leader, chosen),
        (vote, chosen),
        (history.team * history.failed, history.team),
    )
    others = 1 - np.eye(vote.shape[-1], dtype=vote.dtype)
    return _Ties(*(one[..., :, None] * other[..., None, :] * others for one, other in pairs))


def _seat_ties(history: History, past: Past, ties: _Ties) -> _Columns:
    """How each player has so far stood with this team, this leader, and those who vote yes."""
    groups = np.stack([history.team, history.leader, _centred(history.approve)], axis=-1)
    votes_with, picks, backs, fails_with = map(past.before, ties)
    for tie in (votes_with, picks, picks.swapaxes(2, 3), backs, backs.swapaxes(2, 3), fails_with):
        yield from np.moveaxis(tie @ groups, -1, 0)
    yield history.team * (1 - past.previous(history.team))
    yield (1 - history.team) * past.previous(history.team)
    yield past.before(history.leader)
    yield past.before(history.team) / 4


def _set_ties(
    history: History, past: Past, ties: _Ties, aboard: Floats, members: Floats
) -> _Columns:
    """How each side treats the spies and their teams, if these are the spies."""
    loyal, dirty = 1 - members, aboard > 0
    yield _between(ties.votes_with, loyal, loyal)
    yield _between(ties.votes_with, members, members)
    team, approve, follower = history.team, history.approve, 1 - history.leader
    for side in (members, loyal):
        yield _between(ties.backs, side, members)
        yield _between(ties.picks, side, members)
        for voters in (team * (1 - approve), (1 - team) * approve, (1 - team) * (1 - approve)):
            count = (voters * follower) @ side.T
            yield from (count * dirty, count * ~dirty)
    unopposed = (1 - approve) @ loyal.T == 0
    yield from (unopposed & dirty, unopposed & ~dirty, past.previous(np.sign(aboard)))
    yield history.leader @ members.T * _sum(history.leader * team)
    yield (team * past.before(team * history.failed)) @ members.T
    yield (team * past.before(team * history.succeeded)) @ members.T / 2


def _between(tie: Floats, some: Floats, others: Floats) -> Floats:
    """For each set, the sum of the ties from `some` seats to `others`."""
    pairs = (some[:, :, None] * others[:, None]).reshape(len(some), -1)
    total: Floats = tie.reshape(*tie.shape[:2], -1) @ pairs.T
    return total


def _centred(values: Floats) -> Floats:
    centred: Floats = values - _sum(values) / values.shape[-1]
    return centred


def _sum(values: Floats) -> Floats:
    total: Floats = values @ np.ones((values.shape[-1], 1), values.dtype)
    return total


def _stack(*columns: NDArray[Any]) -> Floats:
    dtype = next(each.dtype for each in columns if each.dtype.kind == "f")
    return np.moveaxis(np.array(columns, dtype), 0, -1)
