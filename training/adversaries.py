"""Opponents that adapt. Both are refitted on the expert's latest games, so a habit that unmasks it
soon costs it games.
"""

from typing import NamedTuple

import numpy as np

from resistance.bots.mind.layout import columns
from resistance.bots.mind.policy import score
from resistance.deduction.features import softmax
from training.signs import SIGNS

# What an assassin counts for each seat: its Yeses, Nos and teams, by whether a spy was aboard,
# whether the seat was, and whether it was still the first mission.
_COUNTS = 3 * 2 * 2 * 2
TELLS = _COUNTS + 5


class Adversaries(NamedTuple):
    """The weight that a reader gives each of the `SIGNS`, and an assassin's network."""

    reader: np.ndarray
    assassin: list

    @classmethod
    def untaught(cls):
        return cls(np.zeros(len(SIGNS), np.float32), [np.zeros((TELLS, 1)), np.zeros(1)])

    def hit(self, tells, secrets, aim=4):
        """The chance that the assassin shoots the commander. `aim` softens ties."""
        scores = aim * score(self.assassin, tells) - 1000 * secrets.spy
        return (softmax(scores) * secrets.commands).sum(1)


def no_conduct(games, players):
    return np.zeros((games, players, _COUNTS), np.float32)


def count_conduct(now, team, yes, spies):
    """Rows, seats, counts: what one proposal adds."""
    layout, free = now.layout, ~now.last_chance[:, None]
    dirty = layout.aboard[team, spies] >= now.needed
    case = (2 * dirty + 4 * now.opening)[:, None] + layout.seated[team].astype(int)
    acts = columns(yes.shape, yes * free, ~yes * free, layout.seated[1 << now.leader])
    return (acts[..., None] * (case[..., None, None] == np.arange(8))).reshape(*yes.shape, -1)


def tells_of(conduct, tables, is_expert):
    """Rows, seats, `TELLS`. It knows which seats are bots, and what the shipped assassin thinks."""
    at = np.arange(len(conduct)), tables.secrets.spies
    usual, right = tables.state["commanders"][at], tables.state["rightness"][at[0], :, at[1]]
    more = columns(usual.shape, usual, np.log(usual + 0.01) / 2, right / 3, is_expert, usual > 0.4)
    return np.concatenate([conduct / 2, more], axis=2)
