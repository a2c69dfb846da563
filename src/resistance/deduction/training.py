"""Fit the network to games whose roles are known: its loss, its gradient, and Adam."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from resistance.deduction.features import Features, features_of, softmax
from resistance.deduction.history import Floats, running_total
from resistance.deduction.logic import spy_seats, spy_sets
from resistance.deduction.model import alike
from resistance.deduction.network import (
    COMMANDER_TRACK,
    TRACKS,
    Layers,
    Weights,
    dense,
    forward,
    layout,
)
from resistance.game import Board, Role

_BATCH: Final = 16
_BATCHES_A_STEP: Final = 4
# The share of missions that are also shown without their result, as a live table sees them.
_STILL_OUT: Final = 0.05


class Settings(NamedTuple):
    epochs: int = 14
    seat_units: int = 32
    evidence_units: int = 32
    verdict_units: int = 16
    learning_rate: float = 0.012
    weight_decay: float = 0.3
    commander_weight: float = 1.0
    seed: int = 0


class Example(NamedTuple):
    """A board and the truth. Only the last proposal counts if its mission is `still_out`."""

    board: Board
    roles: tuple[Role, ...]
    still_out: bool = False


class Batch(NamedTuple):
    features: Features
    spies: NDArray[np.intp]  # [game]: the true set
    commander: Floats  # [game, seat]: all zero if there is none
    weight: Floats  # [proposal, game]


def fit(examples: Sequence[Example], settings: Settings) -> Iterator[tuple[Weights, float]]:
    """The weights and the mean loss after each epoch."""
    dice = np.random.default_rng(settings.seed)
    examples = [*examples, *_missions_still_out(examples, dice)]
    groups = alike([example.board for example in examples], _BATCH)
    batches = [batch_of([examples[number] for number in group]) for group in groups]
    weights = initial_weights(batches[0].features, settings, dice)
    mean = {name: np.zeros_like(weight) for name, weight in weights.items()}
    square = {name: np.zeros_like(weight) for name, weight in weights.items()}
    starts = range(0, len(batches), _BATCHES_A_STEP)
    step, steps = 0, settings.epochs * len(starts)
    for _ in range(settings.epochs):
        order, total = dice.permutation(len(batches)), 0.0
        for start in starts:
            chosen = order[start : start + _BATCHES_A_STEP]
            parts = [loss_and_gradient(weights, batches[number], settings) for number in chosen]
            total += sum(loss for loss, _ in parts)
            rate = settings.learning_rate * (1 - step / steps)
            step += 1
            for name, weight in weights.items():
                slope = sum(gradient[name] for _, gradient in parts)
                mean[name] += 0.1 * (slope - mean[name])
                square[name] += 0.01 * (slope**2 - square[name])
                spread = np.sqrt(square[name] / (1 - 0.99**step)) + 1e-6
                move = mean[name] / (1 - 0.9**step) / spread
                weight -= rate * (move + settings.weight_decay * weight)
        yield weights, total / sum(float(batch.weight.sum()) for batch in batches)


def batch_of(examples: Sequence[Example], dtype: type[np.floating] = np.float32) -> Batch:
    features = features_of([example.board for example in examples])
    length, _, players, _ = features.seats.shape
    position = spy_sets(players).position
    # Each game weighs the same, however many prefixes it has.
    weight = np.full((length, len(examples)), 1 / length, dtype)
    weight[:, [example.still_out for example in examples]] = 0
    weight[-1, [example.still_out for example in examples]] = 0.3
    commander = np.array([[role is Role.COMMANDER for role in each.roles] for each in examples])
    return Batch(
        Features(*(part.astype(dtype) for part in features)),
        np.array([position[spy_seats(example.roles)] for example in examples]),
        (commander / np.maximum(commander.sum(axis=1, keepdims=True), 1)).astype(dtype),
        weight,
    )


def initial_weights(
    features: Features, settings: Settings, dice: np.random.Generator
) -> dict[str, Floats]:
    units = {
        "seats": settings.seat_units,
        "evidence": settings.evidence_units,
        "verdict": settings.verdict_units,
    }
    shapes = {
        "seats": (features.seats.shape[-1], units["seats"]),
        "conduct": (units["seats"], features.team_kind.shape[-1] * TRACKS),
        "sets": (features.sets.shape[-1], units["evidence"]),
        "spies": (units["seats"], units["evidence"]),
        "evidence": (units["evidence"], units["verdict"]),
        "tracks": (TRACKS, units["verdict"]),
        "verdict": (units["verdict"], 1),
    }
    for layer, size in units.items():
        shapes[f"table_{layer}"] = (features.table.shape[-1], size)
        shapes[f"bias_{layer}"] = (1, size)
    return {
        name: dice.normal(0, 0.05 if name == "evidence" else 0.1, shape).astype(features.sets.dtype)
        for name, shape in shapes.items()
    }


def loss_and_gradient(weights: Weights, batch: Batch, settings: Settings) -> tuple[float, Weights]:
    """The log loss of the true spies after each proposal, plus that of the true commander."""
    layers = forward(weights, batch.features)
    truth = slice(None), np.arange(len(batch.spies)), batch.spies
    chances = softmax(layers.scores - 100 * batch.features.loyal_fails)
    loss = -np.sum(batch.weight * np.log(chances[truth] + 1e-30))
    chances[truth] -= 1
    by_scores = chances * batch.weight[..., None]

    commander = layers.tracks[truth][..., COMMANDER_TRACK::TRACKS]
    commander /= commander.sum(axis=-1, keepdims=True)
    weight = settings.commander_weight * batch.weight[..., None]
    loss -= np.sum(weight * batch.commander * np.log(commander + 1e-30))
    by_commander = weight * (commander * batch.commander.sum(axis=1)[:, None] - batch.commander)
    return float(loss), _backward(weights, batch, layers, by_scores, by_commander)


def _backward(
    weights: Weights, batch: Batch, layers: Layers, by_scores: Floats, by_commander: Floats
) -> Weights:
    """`network.forward` in reverse. `by_x` is the slope of the loss by x, before its activation."""
    features = batch.features
    length, games, players, _ = features.seats.shape
    members, _, track_of = layout(players, features.seats.dtype)
    gradient: dict[str, Floats] = {}

    def through(name: str, inputs: Floats, by_outputs: Floats) -> None:
        flat = by_outputs.reshape(-1, by_outputs.shape[-1])
        gradient[name] = inputs.reshape(len(flat), -1).T @ flat

    def back(name: str, inputs: Floats, by_outputs: Floats) -> Floats:
        through(name, inputs, by_outputs)
        return dense(by_outputs, weights[name].T)

    def to_table(name: str, by_layer: Floats) -> None:
        by_shift = np.ones(by_layer.shape[2], by_layer.dtype) @ by_layer
        through(f"table_{name}", features.table, by_shift)
        gradient[f"bias_{name}"] = by_shift.sum(axis=(0, 1))[None]

    by_verdict = back("verdict", layers.verdict, by_scores[..., None])
    by_verdict *= 1 - layers.verdict**2
    by_verdict[..., 0] += by_scores
    to_table("verdict", by_verdict)

    by_evidence = back("evidence", layers.evidence, running_total(by_verdict, backwards=True))
    by_evidence *= layers.evidence > 0
    to_table("evidence", by_evidence)
    through("sets", features.sets, by_evidence)
    by_seats = back("spies", layers.seats, members.T @ by_evidence)

    by_totals = back("tracks", np.log(layers.track_totals), by_verdict) / layers.track_totals
    by_tracks = dense(by_totals, track_of.T)
    by_tracks *= layers.tracks
    by_tracks[:, np.arange(games), batch.spies, COMMANDER_TRACK::TRACKS] += by_commander
    by_conduct = features.team_kind.swapaxes(2, 3) @ running_total(by_tracks, backwards=True)
    by_conduct *= 1 - layers.conduct**2
    by_conduct = by_conduct.reshape(length, games, -1, players, TRACKS).swapaxes(2, 3)
    by_seats += back("conduct", layers.seats, by_conduct.reshape(length, games, players, -1))

    by_seats *= layers.seats > 0
    to_table("seats", by_seats)
    through("seats", features.seats, by_seats)
    return gradient


def _missions_still_out(
    examples: Sequence[Example], dice: np.random.Generator
) -> Iterator[Example]:
    for board, roles, _ in examples:
        for number, proposal in enumerate(board.proposals):
            if proposal.fails is not None and dice.random() < _STILL_OUT:
                proposals = (*board.proposals[:number], replace(proposal, fails=None))
                yield Example(replace(board, proposals=proposals), roles, still_out=True)
