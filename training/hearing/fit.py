"""The network of `hearing/network.py` once more, in JAX, and how it learns."""

from bisect import bisect_left
from functools import cache

import jax
import jax.numpy as jnp
import numpy as np
import optax

from resistance.hearing.network import LAYERS, OF_A_LINE, OF_A_NAME, OF_A_SEAT
from resistance.hearing.words import PIECES, name_pieces, pieces
from training.hearing.examples import SPEAKER
from training.hearing.variety import Line, Name
from training.optimiser import Learner

WORD, WIDTH, CUES, HIDDEN, MEANING = 48, 56, 128, 64, 192
RATE, DECAY, DROPOUT = 0.007, 0.05, 0.15
_LENGTHS, _BATCH = (7, 12, 19, 32, 64), 640  # words in a line, and in a step
_MOST_PIECES, _MOST_SEATS = 18, 8


def fit(rng, epochs, lexicon, variety, lines, borrowed=()):
    """`borrowed` are other languages, as a lexicon, a variety and lines. Their words are seen by
    their meanings alone, which teaches the model to read words that its own examples lack.
    """
    sources = [(lexicon, variety, lines), *borrowed]
    centre = lexicon.meanings.mean(0)
    _, spread, axes = np.linalg.svd(lexicon.meanings - centre, full_matrices=False)
    tables = [
        (each.meanings - centre) @ axes[:MEANING].T / spread[:MEANING] ** 0.5
        for each, *_ in sources
    ]
    meanings = np.concatenate(tables) / tables[0].std() / 6
    meanings[0] = 0
    starts = np.cumsum([0, *map(len, tables)])
    learner = Learner(_fresh(rng, lexicon.own), _loss, DECAY)
    for epoch in range(epochs):
        rows, share = [], 0.5 * (epoch < 0.7 * epochs) / max(len(borrowed), 1)
        for (words, ways, some), start in zip(sources, starts, strict=False):
            chosen = ways.dice.sample(some, int(share * len(some))) if start else some
            # Words at random mean nothing.
            noise = [
                ways.dice.choices(words.words[1:3000], k=1 + n % 7)
                for n in range(len(chosen) // 40)
            ]
            chosen = [*chosen, *(Line(tuple(each), frozenset(), frozenset()) for each in noise)]
            strays = words.words[words.own :] or words.words[1:]
            rows += [_row(ways.vary(each, some, strays), words, ways, start) for each in chosen]
        batches, losses = list(_batches(rng, rows)), []
        for step, at in enumerate(rng.permutation(len(batches))):
            done = (epoch + step / len(batches)) / epochs
            rate = RATE * min(done * 30 + 0.02, 1, 1.5 * (1.03 - done))
            losses.append(learner.step(rate, *_arrays(rng, *batches[at], meanings, lexicon.own)))
        print(f"epoch {epoch + 1} of {epochs}: loss {np.mean(losses):.3f}", flush=True)
    weights = dict(learner.average)
    vectors = meanings[: len(lexicon.words)] @ weights.pop("meaning")
    own = weights.pop("own")
    vectors[: len(own)] += own
    return vectors, weights


def _fresh(rng, own):
    def matrix(*shape):
        return rng.normal(0, shape[-2] ** -0.5, shape)

    weights = {
        "pieces": rng.normal(0, 0.03, (PIECES, WORD)),
        "own": np.zeros((own, WORD)),
        "meaning": 1.5 * matrix(MEANING, WORD),
        "word": matrix(2 * WIDTH, HIDDEN),
        "cues": matrix(2 * WIDTH, CUES),
        "gist": 0.3 * matrix(CUES, HIDDEN),
        "hidden": np.zeros(HIDDEN),
        "name": matrix(HIDDEN, len(OF_A_NAME)),
        "name_bias": np.full(len(OF_A_NAME), -2.0),
        "line": matrix(CUES, len(OF_A_LINE)),
        "line_bias": np.full(len(OF_A_LINE), -4.0),
    }
    for layer in range(LAYERS):
        weights[f"in{layer}"] = matrix(2, 2 * WIDTH if layer else WORD, 3 * WIDTH)
        weights[f"bias{layer}"] = np.zeros((2, 1, 3 * WIDTH))
        weights[f"loop{layer}"] = matrix(2, WIDTH, 3 * WIDTH)
    return weights


@cache
def _padded(parts):
    return np.array([*parts, *[-1] * (_MOST_PIECES - len(parts))], np.int32)


def _row(line, lexicon, variety, start):
    """Its words' rows, pieces, seats and forms, then its labels: 1, 0, or -1 for either."""
    seats, words = {}, []
    for token in line.tokens[: _LENGTHS[-1]]:
        if isinstance(token, Name):
            form, forms = variety.typed(token)
            words.append((0, name_pieces(forms), seats.setdefault(token.seat, len(seats)), form))
        else:
            row = lexicon.rows.get(token, 0)
            foreign = start and token.isalpha()
            words.append((row and row + start, () if foreign else pieces(token), -1, -1))
    of_line, of_seats = np.zeros(len(OF_A_LINE)), np.zeros((_MOST_SEATS, len(OF_A_SEAT)))
    for said, value in (line.may, -1), (line.must, 1):
        for label, seat in said:
            if seat in (SPEAKER, ""):
                of_line[OF_A_LINE.index(label)] = value
            elif seats.get(seat, _MOST_SEATS) < _MOST_SEATS:
                of_seats[seats[seat], OF_A_SEAT.index(label)] = value
    return words, of_line, of_seats


def _batches(rng, rows):
    by_length = {length: [] for length in _LENGTHS}
    for at in rng.permutation(len(rows)):
        by_length[_LENGTHS[bisect_left(_LENGTHS, len(rows[at][0]))]].append(rows[at])
    for length, some in by_length.items():
        size = _BATCH // length
        for at in range(0, len(some) - size + 1, size):
            yield length, some[at : at + size]


def _arrays(rng, length, rows, meanings, own):
    words, of_line, of_seats = zip(*rows, strict=True)
    there = np.arange(length) < np.array([len(each) for each in words])[:, None]
    filled = (word for each in words for word in (*each, *[(0, (), -1, -1)] * (length - len(each))))
    row, parts, seat, form = zip(*filled, strict=True)
    row, seat, form = (np.reshape(each, there.shape) for each in (row, seat, form))
    parts = np.array([_padded(each) for each in parts]).reshape(*there.shape, -1)

    def kept(odds, *more):
        return rng.random((*there.shape, *more), np.float32) > odds

    # Each way of knowing a word is taken away at times, so that the others learn to do without.
    row = row * kept(0.04)
    known = (row > 0) & (row < own) & kept(0.3)
    shares = (parts >= 0) / np.sqrt(np.maximum((parts >= 0).sum(-1, keepdims=True), 1))
    shares *= (kept(0.25) | (row == 0))[..., None]
    drops = [kept(DROPOUT, n) / np.float32(1 - DROPOUT) for n in (WORD, 2 * WIDTH, 2 * WIDTH)]
    inputs = (there, meanings[row], row * known, known, np.maximum(parts, 0), shares, drops)
    return inputs, seat, form, np.array(of_line), np.array(of_seats)


def _both_ways(words, there, into, bias, loop):
    def step(state, given):
        now, is_word = given
        carried = state @ loop
        gates = jax.nn.sigmoid(now[..., WIDTH:] + carried[..., WIDTH:])
        fresh = jnp.tanh(now[..., :WIDTH] + gates[..., :WIDTH] * carried[..., :WIDTH])
        state = (fresh + gates[..., WIDTH:] * (state - fresh)) * is_word
        return state, state

    given = jnp.stack([words @ into[0] + bias[0], words[::-1] @ into[1] + bias[1]], 1)
    start = jnp.zeros((2, words.shape[1], WIDTH))
    _, states = jax.lax.scan(step, start, (given, jnp.stack([there, there[::-1]], 1)))
    return jnp.concatenate([states[:, 0], states[::-1, 1]], -1)


def _loss(weights, inputs, seat, form, of_line, of_seats):
    # From here on, the first axis is the place in the line.
    inputs, seat, form = jax.tree.map(lambda x: x.swapaxes(0, 1), (inputs, seat, form))
    there, meanings, row, known, parts, shares, drops = inputs
    there = there[..., None]
    words = meanings @ weights["meaning"] + weights["own"][row] * known[..., None]
    words += (weights["pieces"][parts] * shares[..., None]).sum(-2)
    for layer in range(LAYERS):
        layers = (weights[f"{part}{layer}"] for part in ("in", "bias", "loop"))
        states = _both_ways(words * drops[layer], there, *layers)
        words = states + words if layer else states
    words *= drops[-1]
    gist = (jax.nn.relu(words @ weights["cues"]) * there).max(0)
    hidden = jax.nn.relu(words @ weights["word"] + gist @ weights["gist"] + weights["hidden"])
    names, forms = jnp.split(hidden @ weights["name"] + weights["name_bias"], [len(OF_A_SEAT)], -1)
    whose = jax.nn.one_hot(seat, _MOST_SEATS, dtype=bool)[..., None]
    seats = jnp.where(whose, names[:, :, None], -30).max(0)

    def wrong(odds, truth):
        return (optax.sigmoid_binary_cross_entropy(odds, truth) * (truth >= 0)).sum()

    truth = jnp.where(form[..., None] < 0, -1, jax.nn.one_hot(form, forms.shape[-1]))
    line = gist @ weights["line"] + weights["line_bias"]
    return (wrong(line, of_line) + wrong(seats, of_seats) + 0.1 * wrong(forms, truth)) / 64
