"""Many games in step, each read one proposal at a time by the package's own reader."""

import numpy as np

from resistance.bots.mind.layout import layout_for
from resistance.bots.mind.outlook import (
    EARLIER_TRIES,
    GUIDE,
    SPY,
    Outlook,
    Seat,
    rule_flags,
    tallies,
)
from resistance.deduction.features import features_of, softmax
from resistance.deduction.history import History, Past
from resistance.deduction.model import chances_of, fit_of_commanders
from resistance.deduction.network import forward
from resistance.game.rules import MISSIONS, TEAM_SIZES
from training.knowledge import Secrets

_TALLIES = ("yeses", "rightness", "favour", "from_outside")


class Memory(Past):
    """The past of one proposal. The reader looks back in the same order at each, so the n-th
    look finds what the n-th left behind.
    """

    def __init__(self):
        self.kept, self.left = [], []

    def move_on(self, going):
        self.kept, self.left = [each[:, going] for each in self.left], []

    def total(self, values):
        self.left.append(values + self._recall(values))
        return self.left[-1].copy()

    def previous(self, values):
        earlier = self._recall(values)
        self.left.append(values)
        return earlier

    def _recall(self, like):
        return self.kept[len(self.left)] if self.kept else np.zeros_like(like)


class Tables:
    """`rules` has one entry a game. Arrays have a row for each game that is still going."""

    def __init__(self, weights, rules, roles, first_leader):
        games, players = roles.shape
        self.layout, self.memory = layout_for(players), Memory()
        self.weights = {name: np.asarray(each, np.float32) for name, each in weights.items()}
        self.secrets = Secrets(rules, roles, first_leader)
        sets = len(self.layout.sets)

        def per_game(value, dtype=None):
            values = {each: value(each) for each in set(rules)}
            return np.array([values[each] for each in rules], dtype)

        def zeros(*shape, dtype=np.float32):
            return np.zeros((games, *shape), dtype)

        self.anyone = per_game(lambda each: [[each.anyone_may_sabotage]])
        self.scores, self.loyal_fails = zeros(players, sets), zeros(1, sets)
        self.state = {
            "flags": per_game(lambda each: rule_flags(each, players), np.float32),
            "sizes": per_game(lambda _: TEAM_SIZES[players]),
            "thresholds": per_game(lambda each: [each.fails_needed(players, m) for m in MISSIONS]),
            "results": zeros(len(MISSIONS), dtype=int),
            "proposals": zeros(dtype=int),
            "trusted": zeros(dtype=int),
            "refused": zeros(players, EARLIER_TRIES, dtype=int),
            "by_results": softmax(zeros(sets)),
            "commanders": self._commanders(zeros(sets, players)),
            "yeses": zeros(players),
            "rightness": zeros(players, sets),
            "favour": zeros(players, players),
            "from_outside": zeros(players, 2),
        }

    def position(self, mission, leader, rejections):
        """Also brings each seat's private `beliefs` up to date."""
        secrets, scores = self.secrets, self.scores.copy()
        views = chances_of(scores, self.loyal_fails, self.layout.loyal > 0, self.anyone)
        rows, seats = np.nonzero(secrets.guards & secrets.shown.any(1, keepdims=True))
        shown, own = secrets.shown[rows], self.layout.seated[1 << seats]
        scores[rows, seats] += fit_of_commanders(self.state["commanders"][rows], shown, own)
        self.beliefs = chances_of(scores, self.loyal_fails, secrets.possible, self.anyone)
        turn = {"mission": mission, "leader": leader, "rejections": rejections}
        return Outlook(views=views, **turn, **self.state)

    def seat(self, now, rows, seats, pretends=False):
        """A spy who `pretends` moves exactly as a plain loyal player would."""
        secrets, at = self.secrets, (rows, seats)
        spy, commands, silence = secrets.spy[at], secrets.commands[at], np.zeros_like(seats)
        face = np.where((spy | commands)[:, None], now.views[at], self.beliefs[at])
        belief = np.where((spy & pretends)[:, None], face, self.beliefs[at])
        part = SPY * (spy > pretends) + GUIDE * (commands | secrets.guards[at])
        return Seat(seats, part, commands, belief, face, silence, silence)

    def read(self, now, row):
        """Take in each game's finished proposal, as a `Row` of arrays."""
        state, games = self.state, np.arange(len(now))
        history = History.of(np.stack(row, axis=1)[None], self.layout.players, np.float32)
        features = features_of(history, self.memory)
        scores = forward(self.weights, features, self.memory)
        seated = scores.seated[0, games, :, now.flags[:, -1].astype(int)]
        self.scores = seated[:, None] - scores.own[0].swapaxes(1, 2)
        self.loyal_fails = features.loyal_fails[0, :, None]
        for name, more in zip(_TALLIES, tallies(history), strict=True):
            state[name] = state[name] + more
        result = (history.succeeded - history.failed)[0].astype(int)
        against = (1 - history.approve[0, ..., None].astype(int)) * row.team[:, None, None]
        refused = now.refused + against * (np.arange(EARLIER_TRIES) == row.attempt[:, None, None])
        state.update(
            results=now.results + result * (np.arange(len(MISSIONS)) == now.mission[:, None]),
            proposals=now.proposals + 1,
            trusted=np.where((row.played > 0) & (row.fails == 0), row.team, now.trusted),
            refused=refused * (row.approved == 0)[:, None, None],
            by_results=softmax(features.by_results[0]),
            commanders=self._commanders(scores.commander[0]),
        )

    def keep(self, going):
        self.state = {name: each[going] for name, each in self.state.items()}
        self.scores, self.loyal_fails = self.scores[going], self.loyal_fails[going]
        self.anyone = self.anyone[going]
        self.secrets.keep(going)
        self.memory.move_on(going)

    def _commanders(self, scores):
        return softmax(scores - 1000 * self.layout.spy)
