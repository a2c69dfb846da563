"""Positions as arrays: one row at a table, thousands in training."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Final, NamedTuple, Self

import numpy as np

from resistance.bots.mind.layout import TINY, Array, Layout, layout_for
from resistance.deduction.features import softmax
from resistance.deduction.history import History, bits, history_of
from resistance.deduction.model import commanders, loyal_views, reading
from resistance.game import Board, Rules
from resistance.game.phases import OnMission
from resistance.game.rules import MISSIONS, MISSIONS_TO_WIN, REJECTIONS_TO_LOSE

# A seat's part. A guide is a commander or a bodyguard: loyal, with something to hide.
PLAIN, GUIDE, SPY = range(3)
EARLIER_TRIES: Final = REJECTIONS_TO_LOSE - 1
# About a third of the people who are left out of a game's first team reject it.
USUAL_WARINESS: Final = 1 / 3


def rule_flags(rules: Rules, players: int) -> list[bool]:
    easy_ties = 2 * rules.votes_needed(players) == players
    return [easy_ties, rules.isolated_spies, rules.leader_keeps_role, rules.has_shot]


def easiest(sizes: Array, thresholds: Array, is_open: Array) -> Array:
    """The mission to target, from 0: the one whose team is likeliest to be safe."""
    return np.asarray(np.where(is_open, sizes - 2.5 * thresholds, np.inf).argmin(-1))


def tallies(history: History) -> tuple[Array, Array, Array, Array]:
    """The last four fields of an `Outlook`, summed over the history."""
    layout = layout_for(history.team.shape[-1])
    vote = 2 * history.approve - 1
    clean = np.sign(history.needed - 0.5 - history.team @ layout.spy.T)
    free = history.attempt < EARLIER_TRIES
    backing = vote / 2 * free + history.leader
    outside = (1 - history.team) * (1 - history.leader) * free
    return (
        vote.sum(0),
        np.einsum("tgn,tgs->gns", vote, clean),
        np.einsum("tgn,tgm->gnm", backing, history.team),
        np.stack([outside * (1 - history.approve), outside], axis=-1).sum(0),
    )


@dataclass(frozen=True)
class Outlook:
    """All that is public before a vote. Missions count from 0, and teams are bit masks."""

    flags: Array  # rows, `rule_flags`
    sizes: Array  # rows, missions
    thresholds: Array  # rows, missions: the fails that each needs
    results: Array  # rows, missions: 1 for a success, -1 for a failure, else 0
    mission: Array
    leader: Array
    rejections: Array
    proposals: Array
    trusted: Array  # the last team that came back with no fail
    refused: Array  # rows, seats, tries: the teams that each has voted against in this round
    views: Array  # rows, seats, sets: what each believes, if it is loyal and has no secret
    by_results: Array  # rows, sets: what the missions alone suggest
    commanders: Array  # rows, sets, seats: who looks like the commander
    yeses: Array  # rows, seats: approvals less rejections
    rightness: Array  # rows, seats, sets: right votes less wrong ones, if these are the spies
    favour: Array  # rows, seats, seats: how each has backed teams with each
    from_outside: Array  # rows, seats, 2: its Nos, and all its votes, on teams that left it out

    @classmethod
    def of(cls, board: Board) -> Self:
        """No team may be out on its mission."""
        players, past = len(board.players), board.proposals
        thresholds = np.array([board.fails_needed(each) for each in MISSIONS])
        is_open = np.isin(MISSIONS, [choice.mission for choice in board.choices])
        sizes = np.array([board.team_size(each) for each in MISSIONS])
        if not isinstance(board.phase, OnMission):
            # Where no team can be clean, a module takes a card out: the hope is to catch a spy's.
            thresholds = np.maximum(thresholds, sizes - layout_for(players).loyal_count + 1)
        refused = np.zeros((players, EARLIER_TRIES), int)
        for number, each in enumerate(past[len(past) - board.rejections :]):
            refused[:, number] = [bits(each.team) * (s not in each.approve) for s in range(players)]
        parts = (
            np.array(rule_flags(board.rules, players), np.float32),
            sizes,
            thresholds,
            [0 if result is None else 2 * result - 1 for result in board.results],
            board.mission - 1 if board.mission else easiest(sizes, thresholds, is_open),
            board.leader,
            board.rejections,
            len(past),
            next((bits(each.team) for each in reversed(past) if each.fails == 0), 0),
            refused,
            loyal_views(board),
            softmax(reading(board).by_results[-1, 0]),
            commanders(board),
        )
        return cls(*[*(np.array([part]) for part in parts), *tallies(history_of([board]))])

    def __len__(self) -> int:
        return len(self.leader)

    def __getitem__(self, rows: Array) -> Self:
        part = type(self)(*[getattr(self, each.name)[rows] for each in fields(self)])
        vars(part)["best"] = self.best[rows]  # Costly, and the same for all at one table.
        return part

    @property
    def layout(self) -> Layout:
        return layout_for(self.yeses.shape[1])

    @cached_property
    def size(self) -> Array:
        return np.asarray(self.sizes[np.arange(len(self)), self.mission])

    @cached_property
    def needed(self) -> Array:
        return np.asarray(self.thresholds[np.arange(len(self)), self.mission])

    @cached_property
    def successes(self) -> Array:
        return np.asarray((self.results > 0).sum(1))

    @cached_property
    def failures(self) -> Array:
        return np.asarray((self.results < 0).sum(1))

    @property
    def easy_ties(self) -> Array:
        """Whether half of the votes approve a team."""
        return np.asarray(self.flags[:, 0] > 0)

    @property
    def opening(self) -> Array:
        return np.asarray(self.successes + self.failures == 0)

    @property
    def last_straw(self) -> Array:
        """Whether one more failed mission ends the game."""
        return np.asarray(self.failures == MISSIONS_TO_WIN - 1)

    @property
    def match_point(self) -> Array:
        """Whether one more success is the third."""
        return np.asarray(self.successes == MISSIONS_TO_WIN - 1)

    @property
    def last_chance(self) -> Array:
        return np.asarray(self.rejections == EARLIER_TRIES)

    @property
    def full(self) -> Array:
        """Whether the mission needs every loyal player, so that one left out knows it is lost."""
        return np.asarray(self.size - self.needed >= self.layout.loyal_count - 1)

    def wariness(self, seat: Array) -> Array:
        """The table's custom: how often the other seats reject a team that leaves them out."""
        nos, votes = (self.from_outside.sum(1) - self.from_outside[np.arange(len(self)), seat]).T
        return np.asarray((nos + USUAL_WARINESS) / (votes + 1))

    @cached_property
    def best(self) -> Array:
        """Rows, seats: `best_chance` for each of the `views`."""
        return self.best_chance(self.views)

    def best_chance(self, beliefs: Array) -> Array:
        """The chance that the best team for each row's mission is safe. Drops the last axis."""
        best = np.empty(beliefs.shape[:-1], np.float32)
        for rows, _, clean in self.by_task():
            chances = clean @ beliefs[rows].reshape(-1, beliefs.shape[-1]).T
            best[rows] = chances.max(0).reshape(-1, *beliefs.shape[1:-1])
        return best + TINY

    def by_task(self) -> Iterator[tuple[Array, Array, Array]]:
        """The rows that share a team size and a fail threshold, with every team of that size
        and the sets for which it is safe.
        """
        tasks = self.size * 4 + self.needed
        for task in np.flatnonzero(np.bincount(tasks)).tolist():
            teams = self.layout.teams[task // 4]
            yield np.flatnonzero(tasks == task), teams, self.layout.clean(teams, task % 4)


class Seat(NamedTuple):
    """One decider for each row of a `Outlook`."""

    seat: Array
    part: Array
    is_commander: Array
    belief: Array  # rows, sets: with all that it knows
    face: Array  # rows, sets: the same, or for a spy or a commander, what it pretends to believe
    accused: Array  # a mask of the seats that it has called suspect, or spies
    denounced: Array  # a mask of those that it claims to have seen as spies

    def at(self, rows: Array) -> "Seat":
        return Seat(*(each[rows] for each in self))

    def in_cover(self, now: Outlook) -> "Seat":
        """Until a mission is back, spies and guides put their secrets aside to propose and vote."""
        hides = now.opening & (self.part != PLAIN)
        plain = now.views[np.arange(len(now)), self.seat]
        belief, face = (np.where(hides[:, None], plain, each) for each in (self.belief, self.face))
        return self._replace(part=np.where(hides, PLAIN, self.part), belief=belief, face=face)
