"""A whole public history, read in one pass: no state is carried from one decision to the next."""

from functools import cached_property

import numpy as np

from resistance.bots.mind import reader
from resistance.bots.mind.layout import Array, softmax
from resistance.bots.mind.network import Networks
from resistance.bots.mind.rounds import Rounds
from resistance.bots.mind.tells import (
    Looks,
    count_tells,
    looks_of_team,
    loyal_views,
    ordinary_beliefs,
)
from resistance.game import Board


class PublicHistory:
    """The last row is the present. Each row's `tells` and `ordinary` are from before it."""

    def __init__(self, board: Board) -> None:
        self.rounds = Rounds.of(board)
        counts = count_tells(self.rounds)
        self.tells = counts.cumsum(0) - counts
        self.ordinary = ordinary_beliefs(self.tells)

    @cached_property
    def looks(self) -> Looks:
        return looks_of_team(self.rounds, loyal_views(self.rounds, self.ordinary))

    @cached_property
    def conduct(self) -> Array:
        return reader.conduct(self.rounds, self.looks, voted=True)

    def beliefs(self, networks: Networks) -> Array:
        """1, readers, sets, for the present. Networks with no reader go by the ordinary signs."""
        own = self._learned(networks) if "spy_trace" in networks else self.ordinary[-1:, 1]
        return np.concatenate([self.ordinary[-1:], own[:, None]], axis=1)

    def commanders(self, networks: Networks) -> Array:
        """Sets, seats: each seat's chance of being the commander, if that set are the spies."""
        past = self.rounds[:-1]
        summed = reader.commander_traces(networks, past, self.conduct[:-1])
        scores = reader.verdicts(networks, "commander", summed[:, :, None])
        return softmax(np.where(past.layout.spy, -np.inf, scores))

    def _learned(self, networks: Networks) -> Array:
        now = slice(-1, None)
        open_vote = reader.conduct(self.rounds[now], self.looks.at(now), voted=False)
        conduct = np.concatenate([self.conduct[:-1], open_vote])
        traces = reader.traces_of(networks, "spy", conduct, reader.spy_places(self.rounds))
        summed = (traces if self.rounds.team[-1] else traces[:-1]).sum(0, keepdims=True)
        return reader.learned_belief(networks, summed, self.tells[now])
