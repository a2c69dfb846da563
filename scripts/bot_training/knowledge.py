"""What each seat of many games knows, from the deal and from the Inquisitor's checks."""

from functools import cache

import numpy as np

from resistance import Board, Deal, Role
from resistance.bots.mind.layout import layout_for, normalised
from resistance.deduction.logic import possible_by_roles
from resistance.game.modules.inquisitor import CHECKS_AFTER_MISSIONS_PLAYED


@cache
def _unshuffled(rules, players):
    """The roles in a fixed order, and the sets of spies that the engine leaves open to each."""
    deal, board = Deal(rules.roles(players)), Board.start("ABCDEFGHIJ"[:players], rules)
    possible = [possible_by_roles(board, deal.briefing(seat, rules)) for seat in range(players)]
    return np.array(deal.roles, "U16"), np.array(possible, np.float32)


class Secrets:
    """Arrays of games, seats. `possible` has a further axis, for the sets of spies."""

    def __init__(self, rng, setups, setup, players, first_leader):
        layout, rows = layout_for(players), np.arange(len(setup))
        roles, possible = map(
            np.array, zip(*(_unshuffled(r, players) for r in setups), strict=True)
        )
        card = rng.random((len(setup), players)).argsort(1)
        self.roles = roles[setup[:, None], card]
        # Each set of seats holds a set of cards, and the spies hold the first.
        places = np.zeros(1 << players, int)
        places[layout.set_masks] = np.arange(len(layout.sets))
        cards = places[(1 << card)[:, layout.members].sum(2)]
        self.possible = possible[setup[:, None, None], card[..., None], cards[:, None]]
        self.spies = cards.argmin(1)
        self.spy, self.commands = layout.spy[self.spies] > 0, self.roles == Role.COMMANDER.value
        self.commander = np.where(self.commands.any(1), self.commands.argmax(1), -1)
        self.has_token = np.array([each.inquisitor for each in setups])[setup]
        self.holder, self.has_held = (first_leader - 1) % players, np.zeros(card.shape, bool)
        self.has_held[rows, self.holder] = True

    def keep(self, rows):
        vars(self).update({name: each[rows] for name, each in vars(self).items()})

    def checks_due(self, just_played, missions_played):
        due = np.isin(missions_played, CHECKS_AFTER_MISSIONS_PLAYED)
        return np.flatnonzero(self.has_token & just_played & due)

    def check(self, rng, rows, belief):
        """Each holder checks a seat in doubt, and hands it the token."""
        layout, holder = layout_for(self.spy.shape[1]), self.holder[rows]
        chances = normalised(belief * self.possible[rows, holder]) @ layout.spy
        doubt = rng.random(chances.shape) / 4 - np.abs(chances - 0.5)
        target = np.where(self.has_held[rows], -9, doubt).argmax(1)
        self.possible[rows, holder] *= layout.spy.T[target] == self.spy[rows, target, None]
        self.holder[rows], self.has_held[rows, target] = target, True
