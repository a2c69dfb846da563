"""A stand-in for a table of DeepRole's temper (Serrino and others, 2019), and not its code.

It rejects seven in ten teams for the first mission, hides its side well, and reads each move by
Bayes' rule, supposing that everyone plays as it does. So whoever votes otherwise stands out.
"""

from functools import lru_cache
from itertools import combinations

import numpy as np

from resistance import Bot, Propose, Role, Side
from rivals.pairs import PAIRS, SEATS

# A world is a pair of spies and a commander. These are indexed by world, then seat.
_WORLDS = [(pair, seat) for pair in PAIRS for seat in SEATS if seat not in pair]
_SPY = np.array([[seat in pair for seat in SEATS] for pair, _ in _WORLDS])
_COMMANDS = np.array([[seat == commander for seat in SEATS] for _, commander in _WORLDS])
_TEAMS = {size: list(combinations(SEATS, size)) for size in (2, 3)}
# How often a spy, and the commander, act on what they know.
_FRANK = 0.2 * _SPY + 0.15 * _COMMANDS
_SLIPS = 0.02


def _aboard(team):
    return _SPY[:, team].sum(1)


def _appeals(belief, size):
    """Seats, teams: the chance that each is clean, as a share of the best, to a loyal seat."""
    clean = np.array([_aboard(team) == 0 for team in _TEAMS[size]])
    chances = (belief * ~_SPY.T) @ clean.T + 1e-12
    return chances / chances.max(1, keepdims=True)


def _teams(belief, leader, size):
    """Worlds, teams: the chance that the leader names each."""
    usual = _appeals(belief, size)[leader] ** 8 + _SLIPS / 10
    aboard = np.array([_aboard(team) for team in _TEAMS[size]]).T
    wanted = usual * (aboard == _SPY[:, leader, None])
    frank = _FRANK[:, leader, None]
    return (1 - frank) * usual / usual.sum() + frank * wanted / wanted.sum(1, keepdims=True)


def _votes(belief, leader, team, rejections, results):
    """Worlds, seats: the chance of a Yes."""
    dirty, member = _aboard(team)[:, None] > 0, np.isin(SEATS, team)
    appeal = _appeals(belief, len(team))[:, _TEAMS[len(team)].index(team)]
    usual = appeal**4 * np.where(member, 0.97, 0.9) if results else np.where(member, 0.75, 0.05)
    usual[leader] = 1
    frank = np.where(_SPY & (2 in map(results.count, (True, False))), 0.7, _FRANK)
    wanted = (dirty == _SPY) * np.where(member | bool(results), 1, 0.7)
    chances = (1 - frank) * usual + frank * wanted
    chances[:, leader] = 1
    return np.ones(_SPY.shape) if rejections == 4 else chances


def _fail(aboard, results):
    """The chance that each spy aboard plays Fail."""
    if 2 in map(results.count, (True, False)):
        return np.ones_like(aboard)
    return np.where(aboard > 1, 0.45, 0.8 if results else 0.4)


@lru_cache(maxsize=256)
def _read(proposals):
    """The public belief in each world, the rejections in this round, and the results."""
    if not proposals:
        return np.ones(len(_WORLDS)), 0, ()
    last, (belief, rejections, results) = proposals[-1], _read(proposals[:-1])
    team, aboard = last.team, _aboard(last.team)
    fit = _teams(belief, last.leader, len(team))[:, _TEAMS[len(team)].index(team)]
    yes = _votes(belief, last.leader, team, rejections, results).clip(_SLIPS, 1 - _SLIPS)
    if rejections == 4:
        yes = np.where(_SPY, 0.9, 0.999)
    fit = fit * np.where(np.isin(SEATS, last.approve), yes, 1 - yes).prod(1)
    if last.fails is not None:
        fail, held = _fail(aboard, results).clip(0, 1 - _SLIPS), aboard - last.fails
        fit *= (held >= 0) * fail**last.fails * (1 - fail) ** held * (1 + (held * last.fails == 1))
        results = (*results, last.fails == 0)
    return belief * fit / (belief @ fit), 0 if last.approved else rejections + 1, results


def _world(you):
    """One of the worlds in which this seat has its role and knows what it knows."""
    fits = (_COMMANDS[:, you.seat] == (you.role is Role.COMMANDER)) & (
        _SPY[:, you.seat] == (you.role.side is Side.SPIES)
    )
    return (fits & _SPY[:, list(you.known_spies)].all(1)).argmax()


class Seasoned(Bot):
    """For five players, with a commander."""

    def propose(self, view, you):
        size = view.board.team_size(view.board.mission)
        chances = _teams(_read(view.board.proposals)[0], you.seat, size)[_world(you)]
        return Propose(self.dice.choices(_TEAMS[size], chances)[0])

    def vote(self, view, you):
        board = view.board
        belief, *state = _read(board.proposals)
        chances = _votes(belief, board.leader, board.team, *state)
        return self.dice.random() < chances[_world(you), you.seat]

    def sabotage(self, view, you):
        results = _read(view.board.proposals)[2]
        chance = _fail(_aboard(view.board.team), results)[_world(you)]
        return you.role.side is Side.SPIES and self.dice.random() < chance

    def shoot(self, view, you, candidates):
        belief = _read(view.board.proposals)[0] * _SPY[:, list(you.known_spies)].all(1)
        chances = belief @ _COMMANDS
        return max(candidates, key=lambda seat: chances[seat] * (1 + self.dice.random() / 1e6))
