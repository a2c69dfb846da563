"""One seat's view, turned into the odds of each of its moves."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from resistance.bots.mind.features import BEST, CLEAN, SEEMS_CLEAN, Seat, forced, weigh
from resistance.bots.mind.layout import Array, normalised, sigmoid, softmax
from resistance.bots.mind.network import shipped
from resistance.bots.mind.public_history import PublicHistory
from resistance.bots.mind.tells import Looks, looks_of_all, looks_of_team, loyal_views
from resistance.deduction.logic import possible_by_cards, possible_by_roles
from resistance.deduction.testimony import testimony
from resistance.game import Board, Knowledge, Propose, Role, Side
from resistance.game.seats import seat_sets

# A commander may hide well or play badly, so its conduct never rules a set of spies out.
_LEAST_FIT = 0.02


class Option(NamedTuple):
    """What the bot makes of a team: its `chance` of naming, approving or sabotaging it."""

    chance: float
    clean: float  # by all that the seat knows
    best: float  # the same for the cleanest team that could be named
    seems_clean: float  # to an ordinary loyal player in this seat


class _Reading:
    """The part of a judgement that is public, and so the same from every seat."""

    def __init__(self, parameters: str, board: Board) -> None:
        self.history = PublicHistory(board)
        self.now = self.history.rounds[-1:]
        self.beliefs = self.history.beliefs(shipped(parameters))
        self.views = loyal_views(self.now, self.beliefs)

    @cached_property
    def looks(self) -> Looks:
        return looks_of_team(self.now, self.views)


# The bots of one table all ask about the same board.
public_reading = lru_cache(maxsize=64)(_Reading)


class Judgement:
    """`sharpness` above 1 makes the likeliest moves likelier still."""

    def __init__(self, parameters: str, board: Board, you: Knowledge, sharpness: float) -> None:
        self._networks, self._board, self._sharpness = shipped(parameters), board, sharpness
        self._public = public_reading(parameters, board)
        self._history, self._beliefs = self._public.history, self._public.beliefs
        self._side = "spy" if you.role.side is Side.SPIES else "loyal"
        allowed = possible_by_roles(board, you)
        # Its own cards are left out, since a request need not list them.
        if (by_cards := allowed & possible_by_cards(board)).any():
            allowed = by_cards
        elif not allowed.any():
            spy = self._history.rounds.layout.spy[:, you.seat]
            allowed = spy == (self._side == "spy")
        said = testimony(len(board.players), board.statements).said
        heard = np.exp(said.sum(0) - said[you.seat])
        belief = normalised(self._beliefs[:, 2] * allowed * heard)
        if you.commanders and "commander_trace" in self._networks:
            belief = normalised(belief * self._fit_of_commanders(you))
        self._me = Seat(np.array([you.seat]), belief, np.array([you.role is Role.COMMANDER]))

    @property
    def spy_chances(self) -> Array:
        return np.asarray(self._me.belief[0] @ self._history.rounds.layout.spy)

    @property
    def public_spy_chances(self) -> Array:
        """As an ordinary onlooker sees them."""
        return np.asarray(self._beliefs[0, 1] @ self._history.rounds.layout.spy)

    def teams(self) -> dict[Propose, Option]:
        choices, now = self._board.choices, self._public.now
        # A row for each open mission, so that those of one size are weighed together.
        missions = np.array([choice.mission - 1 for choice in choices])
        rounds = now[np.zeros_like(missions)].but(mission=missions)
        parts: dict[int, Array] = {}
        for rows, teams, clean in rounds.by_task():
            again = np.zeros_like(rows)
            looks = looks_of_all(self._public.views, clean).at(again)
            me = Seat(*(each[again] for each in self._me))
            weighed = weigh(rounds[rows], self._beliefs[again], looks, me, teams[None][again])
            parts.update(zip(rows.tolist(), weighed, strict=True))
        features = np.concatenate([parts[row] for row in sorted(parts)])
        moves = [
            Propose(team, choice.mission)
            for choice in choices
            for team in seat_sets(now.layout.players, choice.size)
        ]
        chances = softmax(self._scores(f"{self._side}_team", features))
        return dict(zip(moves, _options(chances, features), strict=True))

    def vote(self) -> Option:
        return self._yes_or_no(f"{self._side}_vote")

    def card(self) -> Option:
        return self._yes_or_no("spy_card")

    def commander_chances(self) -> Array:
        return normalised(self._me.belief[0] @ self._history.commanders(self._networks))

    def _fit_of_commanders(self, you: Knowledge) -> Array:
        """For each set of spies, how much a seat shown to the bodyguard acts as if it saw them."""
        chances = self._history.commanders(self._networks)
        chances[:, you.seat] = 0
        return np.asarray(normalised(chances)[:, you.commanders].sum(1) + _LEAST_FIT)

    def _yes_or_no(self, task: str) -> Option:
        now, looks = self._public.now, self._public.looks
        features = weigh(now, self._beliefs, looks, self._me, now.team[:, None])[:, 0]
        force = forced(task, now, features, self._me)
        chance = force > 0 if force[0] else sigmoid(self._scores(task, features))
        return _options(chance, features)[0]

    def _scores(self, task: str, features: Array) -> Array:
        return self._networks[task](features)[:, 0] * self._sharpness


def _options(chances: Array, features: Array) -> list[Option]:
    figures = np.column_stack([chances, features[:, [CLEAN, BEST, SEEMS_CLEAN]]])
    return [Option(*row) for row in figures.clip(0, 1).tolist()]
