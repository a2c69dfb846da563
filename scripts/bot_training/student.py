"""Opponents that learn habits, so that any tell which the expert develops is used against it."""

import numpy as np

from resistance.bots.mind.layout import softmax
from resistance.bots.mind.tells import TELLS, count_tells

# Everyone's ordinary signs, the experts' alone, and the profile of the expert in seat 0.
SIGNS = 2 * len(TELLS) + 1
_SETTINGS = (4, 2, 2, 2, 3)


class Student:
    """Keeps fitting its weights to the games just played. Many seats can share its view."""

    def __init__(self):
        self.weights, self._square = np.zeros((2, SIGNS), np.float32)
        # By setting, then loyal or a spy with 0, 1 or more fellows aboard, then the vote.
        self._votes = np.ones((np.prod(_SETTINGS), 4, 2))

    def scores(self, signs):
        return self.weights @ signs - 80 * signs[:, 0]

    def watch(self, rounds, experts, spies):
        """The signs of these proposals. It also takes note of how seat 0 really voted."""
        layout, yes = rounds.layout, rounds.approve & 1
        stage = np.where(rounds.failures == 2, 3, 1 - rounds.opening + rounds.decisive)
        pressure = (rounds.rejections + 2) // 3
        facts = (stage, rounds.team & 1, rounds.full, rounds.leader == 0, pressure)
        setting = np.ravel_multi_index(facts, _SETTINGS)
        fellows = np.minimum(layout.aboard[rounds.team & ~1], 2)
        standing = ((1 + fellows) * layout.spy[:, 0]).astype(int)
        chances = np.log(self._votes / self._votes.sum(2, keepdims=True))
        profile = chances[setting[:, None], standing, yes[:, None]]
        self._votes = 1 + 0.997 * (self._votes - 1)
        np.add.at(self._votes, (setting, standing[np.arange(len(spies)), spies], yes), 1)
        signs = [count_tells(rounds), count_tells(rounds, experts), profile[:, None]]
        return np.concatenate(signs, axis=1, dtype=np.float32)

    def learn(self, signs, spies):
        errors = softmax(self.scores(signs))
        errors[np.arange(len(spies)), spies] -= 1
        gradient = np.einsum("bfs,bs->f", signs, errors)
        self._square += 0.05 * (gradient**2 - self._square)
        self.weights -= 0.01 * gradient / (np.sqrt(self._square) + 1e-2)
