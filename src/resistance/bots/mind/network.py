"""Small dense networks, and the files that hold them."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import numpy as np

from resistance.bots.mind.layout import Array


class Network:
    """Weights and biases in turn, with a rectifier between layers."""

    def __init__(self, parameters: list[Array]) -> None:
        self.parameters = parameters

    def layers(self, inputs: Array) -> list[Array]:
        """The flattened inputs, then what each layer makes of them."""
        values = [inputs.reshape(-1, inputs.shape[-1])]
        for index in range(0, len(self.parameters), 2):
            value = values[-1] @ self.parameters[index]
            value += self.parameters[index + 1]
            if index + 2 < len(self.parameters):
                np.maximum(value, 0, out=value)
            values.append(value)
        return values

    def __call__(self, inputs: Array) -> Array:
        outputs = self.layers(inputs)[-1]
        return outputs.reshape(*inputs.shape[:-1], outputs.shape[-1])


Networks = Mapping[str, Network]


def unpack(arrays: Mapping[str, Array]) -> dict[str, Network]:
    """Networks from arrays named `network.index`."""
    networks: dict[str, Network] = {}
    for key in sorted(arrays):
        network = networks.setdefault(key.rpartition(".")[0], Network([]))
        network.parameters.append(arrays[key].astype(np.float32))
    return networks


@cache
def shipped(name: str) -> Networks:
    with (files(__package__) / f"{name}.npz").open("rb") as file, np.load(file) as arrays:
        return unpack(arrays)
