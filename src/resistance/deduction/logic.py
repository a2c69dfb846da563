"""What is certain: the sets of spies that the rules still allow, whatever anyone's habits.

Every mask and vector here runs over `spy_sets(players).seats`, in that order. Where sides
can change, a set holds those who are spies now.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import combinations
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from resistance.deduction.cards import Showing, count_of, counts, is_plain, likelihood
from resistance.deduction.history import Floats
from resistance.deduction.worlds import worlds
from resistance.game import Board, Knowledge, Reason, Role, Rules, Side
from resistance.game.roles import SHOT_ROLES, SPY_ROLES, sight
from resistance.game.rules import SPIES
from resistance.game.seats import Seats, seat_sets

Mask = NDArray[np.bool_]
Counts = NDArray[np.int64]
_Roles = frozenset[Role]

_ANY: Final = frozenset(Role)
_OF_SIDE: Final = {Side.SPIES: SPY_ROLES, Side.RESISTANCE: _ANY - SPY_ROLES}


class SpySets(NamedTuple):
    """Every set of spies at one table size. `members[set, seat]` is 1.0 for a spy, else 0.0."""

    seats: tuple[Seats, ...]
    members: NDArray[np.float64]
    position: Mapping[Seats, int]


class Certainties(NamedTuple):
    """The seats whose side is proved."""

    spies: Seats
    resistance: Seats


@cache
def spy_sets(players: int) -> SpySets:
    seats = seat_sets(players, SPIES[players])
    members = np.array([[seat in spies for seat in range(players)] for spies in seats], float)
    members.flags.writeable = False
    return SpySets(seats, members, {spies: number for number, spies in enumerate(seats)})


@cache
def spies_among(players: int, seats: Seats) -> Counts:
    """For each set of spies, how many of these seats it holds. Read-only."""
    counts: Counts = spy_sets(players).members[:, list(seats)].sum(axis=1).astype(np.int64)
    counts.flags.writeable = False
    return counts


@cache
def safe_teams(players: int, size: int, needed: int) -> NDArray[np.float64]:
    """`[team, set]`: 1.0 if these spies are too few on this team to fail the mission."""
    teams = seat_sets(players, size)
    return np.array([spies_among(players, team) < needed for team in teams], float)


def spy_seats(roles: Iterable[Role], board: Board | None = None) -> Seats:
    """As they were dealt, or as they are on this board."""
    return _seats((board.side_of(role) if board else role.side) is Side.SPIES for role in roles)


def possible(board: Board, you: Knowledge | None = None, *, own_cards: bool = True) -> Mask:
    """The sets of spies that fit the board and, if it is given, one seat's knowledge.

    Where anyone may sabotage, a fail rules out nothing. Pass `own_cards=False` if
    `you.sabotaged` may be incomplete. A history that no deal explains leaves no set at all.
    """
    if is_plain(board):
        return possible_by_cards(board, you if own_cards else None) & possible_by_roles(board, you)
    return _as_sets(board, fit(board, you, own_cards))


def possible_by_roles(board: Board, you: Knowledge | None = None) -> Mask:
    """The sets that fit the final shot, and all that a seat was shown or not shown."""
    return _as_sets(board, _fit(board.rules, _allowed_roles(board, you), ()))


def fit(board: Board, you: Knowledge | None, own_cards: bool) -> Floats:
    """`[camp]`: the chance of the counts, summed over the worlds that `you` hold possible."""
    return _fit(board.rules, _allowed_roles(board, you), counts(board, you, own_cards))


def possible_by_cards(board: Board, you: Knowledge | None = None) -> Mask:
    """The sets that can have played each mission's cards."""
    if not is_plain(board):
        return _allowing(board, counts(board, you, own_cards=True))
    # The same, several times faster.
    players = len(board.players)
    mask = np.ones(len(spy_sets(players).seats), bool)
    if board.rules.anyone_may_sabotage:
        return mask
    for proposal in board.proposals:
        if fails := proposal.fails:
            team = proposal.team
            if you and you.seat in team:
                team = tuple(seat for seat in team if seat != you.seat)
                fails -= proposal.mission in you.sabotaged
            mask &= spies_among(players, team) >= fails
    return mask


def fewest_spies(board: Board, number: int) -> int:
    """How many spies the count of this proposal, from 1, proves to have been on its team."""
    proposal = board.proposals[number - 1]
    if is_plain(board):
        return 0 if board.rules.anyone_may_sabotage else proposal.fails or 0
    fitting = _allowing(board.at_vote(number), (count_of(board, number, None, False),))
    aboard = spies_among(len(board.players), proposal.team)[fitting]
    return int(aboard.min()) if len(aboard) else 0


def certainties(players: int, mask: Mask) -> Certainties:
    """The seats that are spies in every set of the mask, and in none. No set proves nothing."""
    members = spy_sets(players).members[mask]
    if not len(members):
        return Certainties((), ())
    shares = members.mean(axis=0)
    return Certainties(_seats(shares == 1), _seats(shares == 0))


def _seats(flags: Iterable[bool]) -> Seats:
    return tuple(seat for seat, flag in enumerate(flags) if flag)


def _as_sets(board: Board, by_camp: Floats) -> Mask:
    space = worlds(board.rules, len(board.players))
    return (by_camp if len(space.kinds) == 2 else space.by_set(board, by_camp)) > 0


def _allowing(board: Board, shown: tuple[Showing, ...]) -> Mask:
    return _as_sets(board, _fit(board.rules, (_ANY,) * len(board.players), shown))


@lru_cache(maxsize=512)
def _fit(rules: Rules, allowed: tuple[_Roles, ...], shown: tuple[Showing, ...]) -> Floats:
    """Read-only. It changes only with a mission or a check, so a long game costs little more."""
    space = worlds(rules, len(allowed))
    weight = _dealable(rules, allowed).astype(float)
    for count in shown:
        weight *= likelihood(space.shape, count)
    return space.by_camp(weight)


def _allowed_roles(board: Board, you: Knowledge | None) -> tuple[_Roles, ...]:
    """The roles that each seat may hold."""
    assassin = board.shooter
    rules = board.rules
    allowed = [_ANY] * len(board.players)
    if assassin is not None:
        allowed[assassin] &= {rules.assassin_role} if rules.assassin_role else SHOT_ROLES
    if board.shot and board.outcome:
        hit = board.outcome.reason is Reason.SHOT_HIT
        allowed[board.shot.seats[0]] &= {Role.COMMANDER} if hit else _ANY - {Role.COMMANDER}
    if you:
        sees, briefed = sight(you.role, isolated_spies=rules.isolated_spies), you.briefed_spies
        for seat in range(len(allowed)):
            if seat == you.seat:
                allowed[seat] &= {you.role}
                continue
            # Not being shown is knowledge too.
            for roles, shown in zip(sees, (briefed, you.commanders, you.defectors), strict=True):
                allowed[seat] &= roles if seat in shown else _ANY - roles
        for finding in you.findings:
            allowed[finding.seat] &= frozenset(finding.roles) or _OF_SIDE[finding.side]
    return tuple(allowed)


@lru_cache(maxsize=64)
def _dealable(rules: Rules, allowed: tuple[_Roles, ...]) -> Mask:
    """The worlds in which the roles in play can be dealt so that each seat gets an allowed one.

    By Hall's theorem they can, unless some roles are too few for the seats that need them.
    """
    space = worlds(rules, len(allowed))
    mask = np.ones(len(space.seats), bool)
    for number, kind in enumerate(space.kinds):
        for size in range(len(kind)):
            for some in combinations(kind, size):
                confined = [s for s, roles in enumerate(allowed) if roles & {*kind} <= {*some}]
                if len(confined) > (copies := sum(kind[role] for role in some)):
                    mask &= (space.seats.T[confined] == number).sum(0, np.int8) <= copies
    mask.flags.writeable = False
    return mask
