"""The model: two recurrent layers read a line both ways, then judge it and each name in it."""

from collections.abc import Mapping
from typing import Final

import numpy as np
from numpy.typing import NDArray

from resistance.game.acts.remarks import Topic
from resistance.game.acts.statements import Stance
from resistance.game.roles import SPECIAL_ROLES
from resistance.hearing.names import FORMS

Floats = NDArray[np.float32]

LAYERS: Final = 2
# Its outputs, in order. What a line says of its own speaker is among those of the line.
OF_A_SEAT: Final = (*Stance, "suggest", "among", "addressed")
OF_A_NAME: Final = (*OF_A_SEAT, *range(FORMS))
OF_A_LINE: Final = (*OF_A_SEAT, "approve", "reject", "courtesy", *Topic, *SPECIAL_ROLES)


def judge(weights: Mapping[str, Floats], words: Floats) -> tuple[Floats, Floats]:
    """From a vector for each word, the chances `OF_A_LINE`, and those `OF_A_NAME` at each word."""
    for layer in range(LAYERS):
        states = _both_ways(words, *(weights[f"{part}{layer}"] for part in ("in", "bias", "loop")))
        words = states + words if layer else states
    gist = (words @ weights["cues"]).max(0, initial=0)
    hidden = np.maximum(words @ weights["word"] + gist @ weights["gist"] + weights["hidden"], 0)
    line = gist @ weights["line"] + weights["line_bias"]
    return _chance(line), _chance(hidden @ weights["name"] + weights["name_bias"])


def _both_ways(words: Floats, into: Floats, bias: Floats, loop: Floats) -> Floats:
    """Gated recurrent units. The first axis of each array is the direction."""
    width = loop.shape[1]
    given = np.stack([words, words[::-1]]) @ into + bias
    state, states = np.zeros((2, 1, width), np.float32), []
    for step in given.swapaxes(0, 1)[:, :, None]:
        carried = state @ loop
        gates = _chance(step[..., width:] + carried[..., width:])
        fresh = np.tanh(step[..., :width] + gates[..., :width] * carried[..., :width])
        state = fresh + gates[..., width:] * (state - fresh)
        states.append(state)
    forwards, backwards = np.concatenate(states, 1)
    return np.concatenate([forwards, backwards[::-1]], 1)


def _chance(odds: Floats) -> Floats:
    chance: Floats = np.tanh(odds * 0.5) * 0.5 + 0.5
    return chance
