"""A small network that scores each set of spies after each proposal.

It asks "if these were the spies, how natural is what happened?" in two ways. The *evidence* of each
proposal is added up over the game. And each player has a few *tracks*, running totals of their own
conduct, of which the highest on each side counts: one loyal player who is always right is probably
a commander, which says more than several who are each right once.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from types import ModuleType
from typing import Final, NamedTuple

import numpy as np

from resistance.deduction.features import Features
from resistance.deduction.history import Floats, Past
from resistance.deduction.logic import spy_sets

Weights = Mapping[str, Floats]

# The first loyal track is fitted to tell who the commander is. One more track follows these: what
# a loyal seat's own moves added to the scores, which is no news to that seat.
LOYAL_TRACKS: Final = 4
TRACKS: Final = 6
_LONGEST_TRACK: Final = 40


class Scores(NamedTuple):
    """Log odds up to a constant, indexed `[proposal, game, ...]`."""

    public: Floats  # [set]
    seated: Floats  # [set, whether there is a commander]: to a player, who knows the set-up
    own: Floats  # [set, seat]: to be taken from `seated`
    commander: Floats  # [set, seat]: meaningless for the set's own spies


@cache
def fitted_weights() -> Weights:
    with (files(__package__) / "weights.npz").open("rb") as file, np.load(file) as saved:
        return {name: saved[name].astype(float) for name in saved.files}


def dense(values: Floats, matrix: Floats) -> Floats:
    """`values @ matrix` as one product, where NumPy would make many small ones."""
    product: Floats = values.reshape(-1, values.shape[-1]) @ matrix
    return product.reshape(*values.shape[:-1], matrix.shape[-1])


def forward(weights: Weights, features: Features, past: Past, xp: ModuleType = np) -> Scores:
    """Training passes JAX as `xp`, and so fits the very code that plays."""
    length, games, players, _ = features.seats.shape
    members, on_side, track_of = _layout(players, features.seats.dtype)

    def with_table(name: str) -> Floats:
        shift = dense(features.table, weights[f"table_{name}"]) + weights[f"bias_{name}"]
        return shift[:, :, None]

    seats = xp.maximum(dense(features.seats, weights["seats"]) + with_table("seats"), 0)
    conduct = xp.tanh(dense(seats, weights["conduct"]))
    conduct = conduct.swapaxes(2, 3).reshape(length, games, -1, (TRACKS + 1) * players)
    tracks = past.total(features.team_kind @ conduct)
    bounded = xp.clip(tracks[..., :-players], -_LONGEST_TRACK, _LONGEST_TRACK)
    highest = xp.log(dense(xp.exp(bounded) * on_side, track_of))

    evidence = dense(features.sets, weights["sets"])
    evidence += members @ dense(seats, weights["spies"])
    evidence += with_table("evidence")
    verdict = past.total(dense(xp.maximum(evidence, 0), weights["evidence"]))
    verdict += dense(highest, weights["tracks"])
    verdict += with_table("verdict")
    # The first unit goes straight through, so that plain sums of evidence need no learning.
    scores = verdict[..., :1] + dense(xp.tanh(verdict), weights["verdict"])
    own = tracks[..., -players:] * (1 - members)
    return Scores(scores[..., 0], scores[..., 1:], own, tracks[..., :players])


@cache
def _layout(players: int, dtype: np.dtype[np.floating]) -> tuple[Floats, ...]:
    """`[set, seat]`, `[set, track and seat]` and `[track and seat, track]`."""
    members = spy_sets(players).members
    on_side = np.hstack([1 - members] * LOYAL_TRACKS + [members] * (TRACKS - LOYAL_TRACKS))
    track_of = np.eye(TRACKS).repeat(players, axis=0)
    return tuple(part.astype(dtype) for part in (members, on_side, track_of))
