"""What each seat of many games knows, from the deal and from the Inquisitor's checks."""

from functools import cache

import numpy as np

from resistance import Board, Deal, Role, Side
from resistance.bots.mind.layout import layout_for
from resistance.deduction.logic import possible_by_roles
from resistance.game.modules.inquisitor import CHECKS_AFTER_MISSIONS_PLAYED

# Roles are numbered by their place here.
ROLES = sorted(Role, key=lambda role: role.side is Side.RESISTANCE)
IS_SPY = np.array([role.side is Side.SPIES for role in ROLES])


@cache
def _unshuffled(rules, players):
    """The roles in order, and the sets of spies that the engine leaves open to each."""
    deal = Deal(tuple(sorted(rules.roles(players), key=ROLES.index)))
    board = Board.start("ABCDEFGHIJ"[:players], rules)
    possible = [possible_by_roles(board, deal.briefing(seat, rules)) for seat in range(players)]
    return np.array([ROLES.index(role) for role in deal.roles]), np.array(possible)


def deal(rng, rules, players):
    """Games, seats: shuffled roles, for one set of rules a game."""
    return rng.permuted([_unshuffled(each, players)[0] for each in rules], axis=1)


def holds(roles, *some):
    return np.isin(roles, [ROLES.index(role) for role in some])


def true_sets(roles):
    layout = layout_for(roles.shape[1])
    return (IS_SPY[roles] @ layout.spy.T).argmax(1)


class Secrets:
    """Arrays of games, seats. `possible` has a further axis, for the sets of spies."""

    def __init__(self, rules, roles, first_leader):
        games, players = roles.shape
        layout, rows = layout_for(players), np.arange(games)
        possible = np.array([_unshuffled(each, players)[1] for each in rules])
        # Each seat holds one card of the unshuffled deal, and so each set of seats a set of cards.
        card = roles.argsort(1).argsort(1)
        places = np.zeros(1 << players, int)
        places[layout.sets] = np.arange(len(layout.sets))
        cards = places[(1 << card) @ layout.spy.T.astype(int)]
        self.possible = possible[rows[:, None, None], card[..., None], cards[:, None]]
        self.spies, self.spy = true_sets(roles), IS_SPY[roles]
        self.commands, self.guards = holds(roles, Role.COMMANDER), holds(roles, Role.BODYGUARD)
        self.shown = holds(roles, Role.COMMANDER, Role.FALSE_COMMANDER)
        self.has_token = np.array([each.inquisitor for each in rules])
        self.holder, self.has_held = (first_leader - 1) % players, np.zeros(card.shape, bool)
        self.has_held[rows, self.holder] = True

    def keep(self, rows):
        vars(self).update({name: each[rows] for name, each in vars(self).items()})

    def check(self, rng, just_played, missions_played, beliefs):
        """Where a check is due, its holder checks a seat in doubt, and hands it the token."""
        due = np.isin(missions_played, CHECKS_AFTER_MISSIONS_PLAYED)
        rows = np.flatnonzero(self.has_token & just_played & due)
        layout, holder = layout_for(self.spy.shape[1]), self.holder[rows]
        chances = beliefs[rows, holder] @ layout.spy
        doubt = rng.random(chances.shape) / 4 - np.abs(chances - 0.5)
        target = np.where(self.has_held[rows], -9, doubt).argmax(1)
        self.possible[rows, holder] &= layout.spy.T[target] == self.spy[rows, target, None]
        self.holder[rows], self.has_held[rows, target] = target, True
