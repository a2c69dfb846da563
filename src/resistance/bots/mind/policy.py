"""The networks that score moves.

Every seat first scores a team or a vote as a plain loyal player would, by what it pretends to
believe. A guide or a spy then adds a score of its own, by what it knows. So whatever the loyal
learn to do, spies do too unless it pays to differ, and no habit can become a password.

On the first mission every seat proposes and votes by the table's custom, whatever its role. Only a
spy's vote may lean a little from it.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from types import ModuleType
from typing import Final, NamedTuple

import numpy as np

from resistance.bots.mind.features import weigh
from resistance.bots.mind.layout import Array, columns, normalised
from resistance.bots.mind.outlook import GUIDE, PLAIN, SPY, Outlook, Seat
from resistance.deduction.features import softmax
from resistance.deduction.network import dense
from resistance.game.rules import MIN_PLAYERS

# Weights and biases in turn, by names such as `vote.spy`.
Networks = Mapping[str, list[Array]]

PARTS: Final = {PLAIN: "plain", GUIDE: "guide", SPY: "spy"}
_FORBIDDEN: Final = np.float32(-1e4)
# As among people, about one first leader in seven stays at home, and a member of a team rejects it
# a third as often as one who is left out.
_SEATS_ITSELF: Final = 2.3
_DOUBTS_OWN_PLACE: Final = 1 / 3
# The log odds of a Yes that a team gains, for each factor of e by which it has come to look safer.
_NEWS: Final = 3
# In log odds. Three seats in seven are spies at most, so no such vote marks one beyond 65%.
MOST_LEAN: Final = 0.9


class Weighing(NamedTuple):
    """What one network was given for some of the rows, and the scores that it added to."""

    network: str
    rows: Array
    features: Array
    base: Array


@cache
def shipped(name: str) -> Networks:
    with (files(__package__) / f"{name}.npz").open("rb") as file, np.load(file) as arrays:
        return unpack(arrays)


def unpack(arrays: Mapping[str, Array]) -> Networks:
    """Networks from arrays named `network.index`."""
    networks: dict[str, list[Array]] = {}
    for key in sorted(arrays):
        networks.setdefault(key.rpartition(".")[0], []).append(arrays[key].astype(np.float32))
    return networks


def score(network: list[Array], features: Array, xp: ModuleType = np) -> Array:
    """One number for each row of features."""
    for index in range(0, len(network), 2):
        features = dense(xp.maximum(features, 0) if index else features, network[index])
        features += network[index + 1]
    return features[..., 0]


def by_option(scores: Array) -> Array:
    """A team has a score of its own. A single score is that of yes against no."""
    return scores if scores.shape[1] > 1 else scores * np.array([0, 1], np.float32)


def _common_sense(task: str, now: Outlook, me: Seat, teams: Array) -> Array:
    """The scores that the networks correct: favour safe teams, and relent as a round wears on."""
    safe = np.einsum("bks,bs->bk", now.layout.clean(teams, now.needed[:, None]), me.face)
    appeal = safe / now.best_chance(me.face)[:, None]
    # A big table's majority seldom agrees on a team.
    bar = 0.88 - 0.11 * now.rejections
    bar *= 1 if now.layout.players == MIN_PLAYERS else np.where(now.easy_ties, 0.8, 0.5)
    scores = {"team": 12 * appeal, "vote": 8 * (appeal - bar[:, None]), "card": 0 * appeal}
    return by_option(scores[task].astype(np.float32))


def _custom(task: str, now: Outlook, me: Seat, teams: Array) -> Array:
    """The scores on the first mission: do as this table does, unless there is news of the team."""
    clean = now.layout.clean(teams, now.needed[:, None])
    blind = normalised(now.layout.loyal[me.seat])
    safe, usually = (np.einsum("bks,bs->bk", clean, each) + 1e-3 for each in (me.face, blind))
    news, aboard = np.log(safe / usually), teams >> me.seat[:, None] & 1
    if task == "team":
        return np.asarray(2 * _NEWS * news + _SEATS_ITSELF * aboard, np.float32)
    no = now.wariness(me.seat)[:, None] * np.where(aboard, _DOUBTS_OWN_PLACE, 1)
    return by_option((np.log(1 / no - 1) + _NEWS * news).astype(np.float32))


def odds(
    networks: Networks,
    task: str,
    now: Outlook,
    me: Seat,
    teams: Array,
    allowed: Array,
    sharpness: float = 1.0,
) -> tuple[Array, list[Weighing]]:
    """Each option's chance, and for training, how it came about. `task` is `team`, `vote` or
    `card`, and `sharpness` above 1 makes the likeliest teams and votes likelier still.
    """
    scores, steps = _common_sense(task, now, me, teams), []
    free, by_custom = allowed.sum(1) > 1, now.opening & (task != "card")
    if by_custom.any():
        scores[by_custom] = _custom(task, now, me.in_cover(now), teams)[by_custom]
    scores += ~allowed * _FORBIDDEN
    for part, name in PARTS.items():
        network = f"{task}.{name}"
        asked = free if part == PLAIN else free & (me.part == part)
        rows = np.flatnonzero(asked if network == "vote.spy" else asked & ~by_custom)
        if network not in networks or not len(rows):
            continue
        belief = me.face if part == PLAIN else me.belief
        features = weigh(now[rows], me.seat[rows], belief[rows], teams[rows])
        if part != PLAIN:
            usual = softmax(scores[rows])[:, -teams.shape[1] :]
            more = columns(usual.shape, usual, usual > 0.5, me.is_commander[rows, None])
            features = np.concatenate([features, more], axis=2)
        steps.append(Weighing(network, rows, features, scores[rows]))
        most = np.where(by_custom[rows, None], MOST_LEAN, np.inf)
        scores[rows] += by_option(score(networks[network], features).clip(-most, most))
    # Cards that can be foretold would clear every team that succeeds.
    scores[~by_custom] *= 1 if task == "card" else sharpness
    return softmax(scores), steps
