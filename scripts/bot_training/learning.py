"""Gradients and Adam for the bots' networks, on NumPy alone."""

from itertools import pairwise

import numpy as np

from resistance.bots.mind.network import Network, unpack


class Learner(Network):
    """A network that gathers gradients with `backward` and applies them with `step`."""

    def __init__(self, parameters):
        super().__init__([each.copy() for each in parameters])
        self.gradients, self._mean, self._square = (
            [np.zeros_like(each) for each in parameters] for _ in range(3)
        )
        self._steps = 0

    @classmethod
    def fresh(cls, rng, *widths):
        parameters = []
        for inputs, outputs in pairwise(widths):
            parameters += [rng.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
        parameters[-2] *= 0.1
        return cls([each.astype(np.float32) for each in parameters])

    def backward(self, layers, slope, *, to_inputs=False):
        """Add the gradient for `slope`, the loss's slope at the outputs of `layers`."""
        slope = slope.reshape(layers[-1].shape).astype(np.float32, copy=False)
        for depth in reversed(range(len(layers) - 1)):
            self.gradients[2 * depth] += layers[depth].T @ slope
            self.gradients[2 * depth + 1] += np.ones(len(slope), np.float32) @ slope
            if depth or to_inputs:
                slope = np.dot(slope, self.parameters[2 * depth].T)
            if depth:
                slope *= layers[depth] > 0
        return slope

    def step(self, rate, decay=0.01):
        self._steps += 1
        unbiased = rate * (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for value, gradient, mean, square in zip(
            self.parameters, self.gradients, self._mean, self._square, strict=True
        ):
            # The small constants keep idle weights out of the denormal range, which is slow.
            mean += 0.1 * (gradient - mean) + 1e-20
            square += 0.005 * (gradient**2 - square) + 1e-20
            value -= unbiased * mean / (np.sqrt(square) + 1e-6) + rate * decay * value
            gradient[:] = 0


def save(path, networks):
    arrays = {
        f"{name}.{index}": each.astype(np.float16)
        for name, network in networks.items()
        for index, each in enumerate(network.parameters)
    }
    np.savez_compressed(path, **arrays)


def load(path):
    with np.load(path) as arrays:
        return unpack(arrays)


def group_starts(groups):
    """Where each run of equal values begins, and each row's run."""
    first = np.diff(groups, prepend=-1) != 0
    return np.flatnonzero(first), first.cumsum() - 1


def group_log_softmax(scores, starts, run):
    scores = np.maximum(scores - np.maximum.reduceat(scores, starts)[run], -40)
    return scores - np.log(np.add.reduceat(np.exp(scores), starts))[run]
