"""A small network that scores each set of spies after each proposal.

It asks "if these were the spies, how natural is what happened?" in two ways. The *evidence* of each
proposal is added up over the game. And each player has a few *tracks*, running totals of their own
conduct, of which the highest on each side counts: one loyal player who is always right is probably
a commander, which says more than several who are each right once.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Final, NamedTuple

import numpy as np

from resistance.deduction.features import Features
from resistance.deduction.history import Floats, running_total
from resistance.deduction.logic import spy_sets

Weights = Mapping[str, Floats]

WEIGHTS_FILE: Final = "weights.npz"
LOYAL_TRACKS: Final = 4
TRACKS: Final = 6
# The first loyal track is fitted to tell who the commander is.
COMMANDER_TRACK: Final = 0


class Layers(NamedTuple):
    """Indexed `[proposal, game, ...]`. Fitting needs them all."""

    seats: Floats  # [seat, unit]
    conduct: Floats  # [kind of team, seat and track]
    tracks: Floats  # [set, seat and track], exponentiated, and zero for the other side's seats
    track_totals: Floats  # [set, track]
    evidence: Floats  # [set, unit]
    verdict: Floats  # [set, unit]
    scores: Floats  # [set]: log odds, up to a constant


class Layout(NamedTuple):
    """The constant matrices of one table size."""

    members: Floats  # [set, seat]
    on_side: Floats  # [set, seat and track]
    track_of: Floats  # [seat and track, track]


@cache
def fitted_weights() -> Weights:
    with (files(__package__) / WEIGHTS_FILE).open("rb") as file, np.load(file) as saved:
        return {name: saved[name].astype(float) for name in saved.files}


@cache
def layout(players: int, dtype: np.dtype[Any]) -> Layout:
    members = spy_sets(players).members
    on_side = np.where(np.arange(TRACKS) < LOYAL_TRACKS, 1 - members[..., None], members[..., None])
    track_of = np.tile(np.eye(TRACKS), (players, 1))
    parts = members, on_side.reshape(len(members), -1), track_of
    return Layout(*(part.astype(dtype) for part in parts))


def dense(values: Floats, matrix: Floats) -> Floats:
    """`values @ matrix` as one product, where NumPy would make many small ones."""
    product: Floats = values.reshape(-1, values.shape[-1]) @ matrix
    return product.reshape(*values.shape[:-1], -1)


def forward(weights: Weights, features: Features) -> Layers:
    length, games, players, _ = features.seats.shape
    members, on_side, track_of = layout(players, features.seats.dtype)

    def with_table(name: str) -> Floats:
        shift = dense(features.table, weights[f"table_{name}"]) + weights[f"bias_{name}"]
        return shift[:, :, None]

    seats = dense(features.seats, weights["seats"])
    seats += with_table("seats")
    np.maximum(seats, 0, out=seats)

    conduct = np.tanh(dense(seats, weights["conduct"])).reshape(length, games, players, -1, TRACKS)
    conduct = conduct.swapaxes(2, 3).reshape(length, games, -1, players * TRACKS)
    tracks = np.exp(running_total(features.team_kind @ conduct))
    tracks *= on_side
    track_totals = dense(tracks, track_of)

    evidence = dense(features.sets, weights["sets"])
    evidence += members @ dense(seats, weights["spies"])
    evidence += with_table("evidence")
    np.maximum(evidence, 0, out=evidence)

    verdict = running_total(dense(evidence, weights["evidence"]))
    verdict += dense(np.log(track_totals), weights["tracks"])
    verdict += with_table("verdict")
    # The first unit goes straight through, so that plain sums of evidence need no learning.
    straight = verdict[..., 0].copy()
    np.tanh(verdict, out=verdict)
    scores = straight + dense(verdict, weights["verdict"])[..., 0]
    return Layers(seats, conduct, tracks, track_totals, evidence, verdict, scores)
