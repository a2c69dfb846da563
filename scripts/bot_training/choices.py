"""Batches of decisions, and the gradients that make some of them likelier."""

from typing import NamedTuple

import numpy as np

from bot_training.learning import group_log_softmax, group_starts
from resistance.bots.mind.layout import sigmoid

TASKS = ("loyal_team", "spy_team", "loyal_vote", "spy_vote", "spy_card")


class Choices(NamedTuple):
    """A row for each yes-or-no decision, or for each team that a leader could have named."""

    decision: np.ndarray  # rows of one decision lie together
    features: np.ndarray
    taken: np.ndarray

    def where(self, rows):
        return Choices(*(each[rows] for each in self))

    @classmethod
    def joined(cls, parts):
        """One batch, with the decisions numbered afresh from 0."""
        numbers, count = [], 0
        for part in parts:
            starts, run = group_starts(part.decision)
            numbers.append(run + count)
            count += len(starts)
        _, features, taken = zip(*parts, strict=True)
        return cls(*map(np.concatenate, (numbers, features, taken)))


def reinforce(task, network, choices, gains, anchor=None, pull=0.0):
    """Add the gradient that makes each move likelier by its row's gain, less `pull` times the
    divergence from `anchor`. With gains of 1 it is imitation. Returns the moves' log loss.
    """
    layers = network.layers(choices.features)
    scores = layers[-1][:, 0]
    usual = anchor(choices.features)[:, 0] if anchor else scores
    if task.endswith("team"):
        starts, run = group_starts(choices.decision)
        logs = group_log_softmax(scores, starts, run)
        chances, apart = np.exp(logs), logs - group_log_softmax(usual, starts, run)
        drift = chances * (apart - np.add.reduceat(chances * apart, starts)[run])
        loss = -(logs @ choices.taken) / max(len(starts), 1)
    else:
        chances = sigmoid(scores)
        drift = chances * (1 - chances) * (scores - usual)
        loss = np.sum(np.logaddexp(0, scores) - choices.taken * scores) / max(len(scores), 1)
    slope = gains * (chances - choices.taken) + pull * drift
    network.backward(layers, np.where(np.abs(slope) < 1e-9, 0, slope))
    return loss
