"""Fit the reader of the table to games whose roles are known."""

import sys
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from resistance import Role
from resistance.bots.mind.layout import layout_for
from resistance.deduction.features import LOYAL_SABOTAGE, features_of
from resistance.deduction.history import History, Past, Row
from resistance.deduction.network import TRACKS, forward
from training.knowledge import holds, true_sets
from training.optimiser import Learner
from training.transcripts import LONGEST

# Games are packed end to end into columns, so that each size of table has one shape of batch.
_COLUMNS = {5: 16, 6: 12, 7: 10, 8: 8, 9: 6, 10: 4}
_UNITS = {"seats": 40, "evidence": 40, "verdict": 24}
# The share of missions that are also shown without their result, as a live table sees them.
_STILL_OUT = 0.04


class Emphasis(NamedTuple):
    """How much a source of games teaches each output."""

    public: float
    seated: float
    commander: float
    # People vote by what they hear too, so their own votes are news, where a bot's are not.
    own: float


PEOPLE, BOTS = Emphasis(1, 0.25, 1, 0), Emphasis(0.1, 0.7, 0.3, 1)


class Packed(Past):
    """The past in columns of several games. `game` is `[proposal, column]`."""

    def __init__(self, game, xp=np):
        self.xp, self.follows = xp, xp.concatenate([game[:1] < -1, game[1:] == game[:-1]])
        same = game.T[:, :, None] == game.T[:, None]
        self.steps = same * np.tri(len(game), dtype=np.float32)

    def total(self, values):
        by_column = values.reshape(*values.shape[:2], -1).swapaxes(0, 1)
        return (self.steps @ by_column).swapaxes(0, 1).reshape(values.shape)

    def previous(self, values):
        return self.xp.roll(values, 1, axis=0) * self.follows[..., None]


def batches_of(rng, games, emphasis):
    """Each game weighs the same, however many proposals it has."""
    players = games.roles.shape[1]
    pieces = [(game, length, False) for game, length in enumerate(games.lengths)]
    played = Row(*np.moveaxis(games.rows, 2, 0)).played
    cuts = np.argwhere(rng.random(played.shape) < _STILL_OUT * played)
    pieces += [(game, last + 1, True) for game, last in cuts]
    rows = np.zeros((len(pieces), LONGEST, len(Row._fields)), int)
    piece, weight = np.zeros(rows.shape[:2], int), np.zeros(rows.shape[:2], np.float32)
    rows[..., -1], used, first = 1, np.zeros(len(pieces), int), 0
    for number in rng.permutation(len(pieces)):
        game, length, still_out = pieces[number]
        column = first + np.argmax(used[first : first + 9] + length <= LONGEST)
        at = column, slice(used[column], used[column] + length)
        rows[at], piece[at], used[column] = games.rows[game, :length], number + 1, at[1].stop
        first = max(first, column - 7)
        if still_out:
            last = column, at[1].stop - 1
            rows[last], weight[last] = Row(*rows[last])._replace(played=0, fails=0), 0.3
        else:
            weight[at] = 1 / length
    source = np.array([0, *(game for game, _, _ in pieces)])[piece]
    has_token = np.array([[each.inquisitor] for each in games.rules])
    truths = (
        true_sets(games.roles),
        holds(games.roles, Role.COMMANDER),
        holds(games.roles, Role.RESISTANCE) & ~has_token,
    )
    width, count = _COLUMNS[players], np.count_nonzero(used)
    for chosen in np.resize(rng.permutation(count), (-(-count // width), width)):
        history = History.of(rows[chosen].swapaxes(0, 1), players, np.float32)
        features = features_of(history, Packed(piece[chosen].T))
        features = type(features)(*(np.ascontiguousarray(each, np.float16) for each in features))
        truth = [each[source[chosen].T] for each in truths]
        yield features, piece[chosen].T, *truth, weight[chosen].T, np.float32(emphasis)


def _loss(weights, features, game, spies, commander, plain, weight, emphasis):
    """The log loss of the spies, to an onlooker and to each plain seat, and of the commander."""
    features, emphasis = jax.tree.map(jnp.float32, features), Emphasis(*emphasis)
    layout = layout_for(commander.shape[-1])
    scores = forward(weights, features, Packed(game, jnp), jnp)
    truth, by_cards = jax.nn.one_hot(spies, len(layout.sets)), LOYAL_SABOTAGE * features.loyal_fails
    public = (truth * jax.nn.log_softmax(scores.public + by_cards)).sum(-1)

    seated = jnp.where(commander.any(-1, keepdims=True), *jnp.moveaxis(scores.seated, -1, 0)[::-1])
    own = emphasis.own * scores.own + (1 - emphasis.own) * jax.lax.stop_gradient(scores.own)
    views = jax.nn.log_softmax((seated + by_cards)[..., None] - own - 100 * layout.spy, axis=2)
    views = ((truth[..., None] * views).sum(2) * plain).sum(-1) / jnp.maximum(plain.sum(-1), 1)

    suspects = (truth[..., None] * (scores.commander - 100 * layout.spy)).sum(2)
    found = (jax.nn.log_softmax(suspects) * commander).sum(-1) / jnp.maximum(commander.sum(-1), 1)
    total = emphasis.public * public + emphasis.seated * views + emphasis.commander * found
    return -(weight * total).sum() / 40


def _fresh(rng, features):
    seats, evidence, verdict = _UNITS.values()
    shapes = {
        "seats": (features.seats.shape[-1], seats),
        "conduct": (seats, features.team_kind.shape[-1] * (TRACKS + 1)),
        "sets": (features.sets.shape[-1], evidence),
        "spies": (seats, evidence),
        "evidence": (evidence, verdict),
        "tracks": (TRACKS, verdict),
        "verdict": (verdict, 3),
    }
    for layer, size in _UNITS.items():
        shapes[f"table_{layer}"] = (features.table.shape[-1], size)
        shapes[f"bias_{layer}"] = (1, size)
    spreads = {"evidence": 0.03, "conduct": 0.03}
    return {name: rng.normal(0, spreads.get(name, 0.1), shape) for name, shape in shapes.items()}


def fit_reader(rng, people, bots, epochs, rate, start=None):
    """`people` and `bots` are lists of `Transcripts`. An epoch sees a third of the second."""
    human = [each for games in people for each in batches_of(rng, games, PEOPLE)]
    played = [each for games in bots for each in batches_of(rng, games, BOTS)]
    learner = Learner(start or _fresh(rng, human[0][0]), _loss, decay=0.12)
    for epoch in range(epochs):
        batches, losses = human + played[epoch % 3 :: 3], []
        for number, chosen in enumerate(rng.permutation(len(batches))):
            left = 1 - (epoch + number / len(batches)) / epochs
            losses.append(learner.step(rate * left, *batches[chosen]))
        print(f"reader, epoch {epoch + 1} of {epochs}: loss {np.mean(losses):.4f}", file=sys.stderr)
    return learner.average
