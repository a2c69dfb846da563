"""A batch of proposals, each with the public state in which it was made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, Self

import numpy as np

from resistance.bots.mind.layout import Array, Layout, layout_for, mask_of
from resistance.game import Board, Rules
from resistance.game.rules import MISSIONS, MISSIONS_TO_WIN, REJECTIONS_TO_LOSE

UNPLAYED: Final = -1
EASY_TIES, TARGETING, ISOLATED, LEADER_STAYS, SHOT = range(5)
FAVOUR_KEPT: Final = 0.75


def rule_flags(rules: Rules, players: int) -> list[bool]:
    return [
        2 * rules.votes_needed(players) == players,
        rules.targeting,
        rules.isolated_spies,
        rules.leader_keeps_role,
        rules.has_shot,
    ]


@dataclass(frozen=True)
class Rounds:
    """One row a proposal. Missions count from 0 here, and teams and votes are bit masks."""

    flags: Array  # rows, `rule_flags`
    thresholds: Array  # rows, missions: the fails that each needs
    results: Array  # rows, missions: 1 for a success, -1 for a failure, else 0
    yes_rate: Array  # rows, seats: how readily each has approved so far, from -1 to 1
    favour: Array  # rows, seats, seats: how each has lately backed teams with each
    leader: Array
    rejections: Array
    trusted: Array  # the last team that came back with no fail
    previous: Array  # the team of the proposal before
    mission: Array
    team: Array
    approve: Array
    fails: Array

    @classmethod
    def of(cls, board: Board) -> Self:
        """A row for each finished proposal, then one for the present, which has no votes yet.

        A team that is out on its mission counts as the present.
        """
        players = len(board.players)
        past = list(board.proposals)
        leader, rejections = board.leader, board.rejections
        out = past.pop() if past and past[-1].approved and past[-1].fails is None else None
        results, states = [0] * len(MISSIONS), []
        rows, trusted, previous, streak = [], 0, 0, 0
        for each in past:
            team, fails = mask_of(each.team), UNPLAYED if each.fails is None else each.fails
            votes = mask_of(each.approve)
            rows.append(
                (each.leader, streak, trusted, previous, each.mission - 1, team, votes, fails)
            )
            states.append(results.copy())
            previous, streak = team, 0 if each.approved else streak + 1
            if each.approved:
                results[each.mission - 1] = 1 if board.results[each.mission - 1] else -1
                trusted = trusted if fails else team
        mission, team = (board.mission or 1) - 1, mask_of(board.team or ())
        rejections = streak if out else rejections
        rows.append((leader, rejections, trusted, previous, mission, team, 0, UNPLAYED))
        numbers = np.array(rows).T
        signs = 2 * layout_for(players).seated[numbers[-2]] - 1
        counts = np.arange(1, len(rows) + 1, dtype=np.float32)[:, None]
        rounds = cls(
            np.array([rule_flags(board.rules, players)] * len(rows), np.float32),
            np.array([[board.fails_needed(each) for each in MISSIONS]] * len(rows)),
            np.array([*states, results]),
            (signs.cumsum(0) - signs) / counts,
            np.empty(0),
            *numbers,
        )
        ages = counts - counts.T - 1
        kept = np.where(ages < 0, 0, FAVOUR_KEPT ** np.abs(ages))
        shown = rounds.favour_shown()
        return rounds.but(favour=(kept @ shown.reshape(len(rows), -1)).reshape(shown.shape))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        names = cls.__dataclass_fields__
        return cls(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))

    def __len__(self) -> int:
        return len(self.leader)

    def __getitem__(self, rows: Array | slice) -> Self:
        return type(self)(*[getattr(self, name)[rows] for name in self.__dataclass_fields__])

    def but(self, **changes: Array) -> Self:
        return replace(self, **changes)

    @property
    def layout(self) -> Layout:
        return layout_for(self.yes_rate.shape[1])

    @cached_property
    def size(self) -> Array:
        sizes: Array = self.layout.sizes[self.mission]
        return sizes

    @cached_property
    def needed(self) -> Array:
        needed: Array = self.thresholds[np.arange(len(self)), self.mission]
        return needed

    @cached_property
    def successes(self) -> Array:
        return np.asarray((self.results > 0).sum(1))

    @cached_property
    def failures(self) -> Array:
        return np.asarray((self.results < 0).sum(1))

    @cached_property
    def opening(self) -> Array:
        return np.asarray(self.successes + self.failures == 0)

    @cached_property
    def decisive(self) -> Array:
        """Whether either side is one mission from winning."""
        return np.asarray(np.maximum(self.successes, self.failures) == MISSIONS_TO_WIN - 1)

    @cached_property
    def last_chance(self) -> Array:
        return np.asarray(self.rejections == REJECTIONS_TO_LOSE - 1)

    @cached_property
    def full(self) -> Array:
        """Whether the mission needs every loyal player, so that one left out knows it is lost."""
        return np.asarray(self.size - self.needed >= self.layout.loyal_count - 1)

    def favour_shown(self) -> Array:
        """What each row's team and votes add to `favour`."""
        seated = self.layout.seated
        aboard = seated[self.team]
        votes = (seated[self.approve] - 0.5) * ~self.last_chance[:, None]
        shown: Array = votes[:, :, None] * aboard[:, None]
        shown[np.arange(len(self)), self.leader] += aboard - aboard.mean(1, keepdims=True)
        return shown

    def by_task(self) -> Iterator[tuple[Array, Array, Array]]:
        """The rows that share a team size and a fail threshold, with every team of that size
        and the sets for which it is clean.
        """
        tasks = self.size * 4 + self.needed
        for task in np.flatnonzero(np.bincount(tasks)).tolist():
            teams = self.layout.teams[task // 4]
            yield np.flatnonzero(tasks == task), teams, self.layout.clean(teams, task % 4)
