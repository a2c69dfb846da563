"""Parameters that learn, by JAX and Optax."""

from functools import cache, partial
from itertools import pairwise

import jax
import numpy as np
import optax


@cache
def _update(loss, decay):
    adam = optax.chain(
        optax.clip_by_global_norm(2.0),
        optax.scale_by_adam(b2=0.99),
        optax.add_decayed_weights(decay),
    )

    @partial(jax.jit, donate_argnums=1)
    def update(parameters, state, average, rate, keep, batch):
        value, gradient = jax.value_and_grad(loss)(parameters, *batch)
        change, state = adam.update(gradient, state, parameters)
        parameters = optax.apply_updates(parameters, jax.tree.map(lambda x: -rate * x, change))
        return parameters, state, optax.incremental_update(parameters, average, 1 - keep), value

    return adam.init, update


class Learner:
    """`loss(parameters, *batch)` is compiled once for each shape of batch."""

    def __init__(self, parameters, loss, decay=0.0):
        start, self._update = _update(loss, decay)
        self._now = self._average = jax.tree.map(partial(np.asarray, dtype=np.float32), parameters)
        self._state, self._steps = start(self._now), 0

    @property
    def parameters(self):
        return jax.tree.map(np.asarray, self._now)

    @property
    def average(self):
        """Over about the last eighth of the steps, which is steadier than the latest state."""
        return jax.tree.map(np.asarray, self._average)

    def step(self, rate, *batch):
        self._steps += 1
        keep = self._steps / (self._steps + 8)
        self._now, self._state, self._average, loss = self._update(
            self._now, self._state, self._average, float(rate), keep, batch
        )
        return float(loss)

    def epoch(self, rng, rate, size, *arrays):
        """One pass over the rows. The last batch is filled up with others, to keep its shape."""
        count = len(arrays[0])
        order = np.resize(rng.permutation(count), (max(round(count / size), 1), size))
        return np.mean([self.step(rate, *(each[rows] for each in arrays)) for rows in order])


def fresh_network(rng, *widths):
    """For `policy.score`. Its last layer starts near zero."""
    network = []
    for inputs, outputs in pairwise((*widths, 1)):
        spread = np.sqrt(1 / inputs) if outputs > 1 else 0.01
        network += [rng.normal(0, spread, (inputs, outputs)), np.zeros(outputs)]
    return [each.astype(np.float32) for each in network]
