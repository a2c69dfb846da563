"""Teach the readers, from games whose spies and commanders are known."""

from typing import NamedTuple

import numpy as np

from bot_training.learning import Learner, group_starts
from resistance.bots.mind import reader
from resistance.bots.mind.layout import softmax
from resistance.bots.mind.rounds import Rounds

TRACE_WIDTH = 16


class Transcript(NamedTuple):
    """The proposals of games of one size: a game's rows lie together, in order."""

    game: np.ndarray
    rounds: Rounds
    before_vote: np.ndarray  # conduct
    after_vote: np.ndarray
    unexplained: np.ndarray  # rows, sets: the fails that each set could not explain so far
    spies: np.ndarray  # the true set
    commander: np.ndarray  # a seat, or -1

    def where(self, rows):
        return Transcript(*(each[rows] for each in self))

    @classmethod
    def joined(cls, parts):
        return cls(
            *(
                Rounds.joined(each) if isinstance(each[0], Rounds) else np.concatenate(each)
                for each in zip(*parts, strict=True)
            )
        )


def fresh_readers(rng, features):
    networks = {}
    for quarry, hidden in (("spy", 64), ("commander", 32)):
        outputs = reader.COMPANIES * TRACE_WIDTH
        networks[f"{quarry}_trace"] = Learner.fresh(rng, features, hidden, outputs)
        networks[f"{quarry}_verdict"] = Learner.fresh(rng, TRACE_WIDTH, 24, 1)
    return networks


class _Traces:
    """Traces that remember enough to pass a slope back to their network."""

    def __init__(self, network, conduct, places):
        self._network, self._places, self._layers = network, places, network.layers(conduct)
        self._seats = conduct.shape[1]
        self.values = reader.pick_traces(self._layers[-1].reshape(*conduct.shape[:2], -1), places)

    def backward(self, slope):
        rows = len(slope)
        spots = np.arange(self._seats * reader.COMPANIES)[:, None]
        picked = (self._places.reshape(rows, 1, -1) == spots).astype(np.float32)
        self._network.backward(self._layers, picked @ slope.reshape(rows, -1, TRACE_WIDTH))


def _judge(network, summed, offsets, truth, weight):
    """The mean log loss of a softmax over verdicts, and its slope at the summed traces."""
    layers = network.layers(summed)
    each = layers[-1].reshape(summed.shape[:-1]) + summed[..., 0]
    chances, rows = softmax(np.einsum("bsk->bs", each) + offsets), np.arange(len(truth))
    loss = -np.log(chances[rows, truth]).mean()
    chances[rows, truth] -= 1
    # Sets that are ruled out would only fill the products with slow denormal numbers.
    chances[np.abs(chances) < 1e-7] = 0
    slope = np.repeat(chances[..., None] * weight, summed.shape[2], axis=2)
    at_sums = network.backward(layers, slope, to_inputs=True).reshape(summed.shape)
    at_sums[..., 0] += slope
    return loss, at_sums


def _sums_so_far(values, depth, direction):
    """Running sums within each game, forwards (1) or backwards (-1)."""
    sums = values.copy()
    for step in range(1, depth.max() + 1)[::direction]:
        later = np.flatnonzero(depth == step)
        target, source = (later, later - 1)[::direction]
        sums[target] += sums[source]
    return sums


def learn_spies(networks, script, weight=1.0):
    """Add the gradient of the log loss at every open vote and after every proposal."""
    starts, run = group_starts(script.game)
    depth = np.arange(len(run)) - starts[run]
    places = reader.spy_places(script.rounds)
    opened = _Traces(networks["spy_trace"], script.before_vote, places)
    closed = _Traces(networks["spy_trace"], script.after_vote, places)
    after = _sums_so_far(closed.values, depth, 1)
    offsets = reader.UNEXPLAINED_FAIL * script.unexplained
    earlier = np.roll(offsets, 1, axis=0) * (depth > 0)[:, None]
    verdict = networks["spy_verdict"]
    at_vote = after - closed.values + opened.values
    _, slope_open = _judge(verdict, at_vote, earlier, script.spies, weight)
    loss, slope_after = _judge(verdict, after, offsets, script.spies, weight)
    opened.backward(slope_open)
    closed.backward(_sums_so_far(slope_after + slope_open, depth, -1) - slope_open)
    return loss


def learn_commanders(networks, script, weight=1.0):
    """Add the gradient for naming the commander at the end. Returns, for each game, the chance
    that an assassin who trusts this reader, but not blindly, hits.
    """
    starts, run = group_starts(script.game)
    places = reader.loyal_places(script.rounds, script.spies)
    traces = _Traces(networks["commander_trace"], script.after_vote, places)
    summed = np.add.reduceat(traces.values, starts)
    offsets, truth = -99 * script.rounds.layout.spy[script.spies[starts]], script.commander[starts]
    _, slope = _judge(networks["commander_verdict"], summed, offsets, truth, weight)
    traces.backward(slope[run])
    aim = softmax(2 * reader.verdicts(networks, "commander", summed) + offsets)
    return aim[np.arange(len(truth)), truth]
