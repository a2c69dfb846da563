"""The resistance's chance of winning after a move, as `[fit, set]`, looking one mission ahead."""

from math import comb
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace

from resistance.deduction import believe, commanders, spies_among, spy_sets
from resistance.deduction.history import Floats
from resistance.deduction.model import reading
from resistance.game import Board, Proposal
from resistance.game.roles import COUNTED, Card
from resistance.game.rules import MISSIONS_TO_WIN, REJECTIONS_TO_LOSE
from resistance.game.seats import Seats
from resistance.review import habits
from resistance.review.habits import Stage, chance

# No count is ever taken as proof: a module, or a loyal player's whim, may be behind it.
_DOUBT: Final = 1e-4


class Impression(NamedTuple):
    """What the table believes, and how likely the spies think each set's commander this seat."""

    public: Floats
    exposure: Floats | None = None


class Prospects:
    """From one board. A `commander` is the reviewed seat, if that is its role."""

    def __init__(self, board: Board, commander: int | None) -> None:
        self.board, self.stage, self._commander = board, Stage.of(board), commander
        self._players = len(board.players)
        self.now = Impression(believe(board).chances, self._exposure(board))

    def approvals(self, team: Seats, mission: int) -> Floats:
        """`[fit, seat, set]`"""
        features = habits.approving(self.board, self.stage, team, mission, self.now.public)
        return chance("approving", features)

    def passing(self, approvals: Floats, votes: dict[int, bool]) -> Floats:
        """The chance that the team is approved, given these seats' votes."""
        yeses = np.zeros((self._players + 1, *approvals[:, 0].shape))
        yeses[0] = 1
        for seat in range(self._players):
            yes = votes.get(seat, approvals[:, seat])
            yeses = yeses * (1 - yes) + np.roll(yeses, 1, axis=0) * yes
        passes: Floats = yeses[self.board.rules.votes_needed(self._players) :].sum(axis=0)
        return passes

    def after_showing(self, team: Seats, mission: int, approve: Seats) -> Impression:
        """Once the table has seen this proposal get these votes."""
        board = self.board
        approved = len(approve) >= board.rules.votes_needed(self._players)
        shown = Proposal(board.leader, mission, team, approve, approved)
        after = replace(board, proposals=(*board.proposals, shown))
        before, now = (reading(each).scores.public[-1, 0] for each in (board, after))
        public = self.now.public * np.exp(now - before - (now - before).max())
        return Impression(public / public.sum(), self._exposure(after))

    def voted_on(self, team: Seats, mission: int, passes: Floats, seen: Impression) -> Floats:
        rejections, leader = self.stage.rejections + 1, (self.stage.leader + 1) % self._players
        rejected = self._value(self.stage._replace(rejections=rejections, leader=leader), seen)
        return passes * self.sent(team, mission, seen) + (1 - passes) * rejected

    def sent(
        self, team: Seats, mission: int, seen: Impression, own: tuple[int, Card] | None = None
    ) -> Floats:
        """Of a team that goes, maybe with one member's `own` card known."""
        eager = chance("sabotaging", habits.sabotaging(self.board, self.stage, team, mission))
        aboard = spies_among(self._players, team).astype(float)
        unknown = aboard - spy_sets(self._players).members[:, own[0]] if own else aboard
        mine = [own is not None and own[1] is card for card in COUNTED]
        total = np.zeros(eager.shape)
        for others in range(int(unknown.max()) + 1):
            count = (others + mine[0], *mine[1:])
            public = seen.public * (_binomial(aboard, count[0], eager.mean(axis=0)) + _DOUBT)
            stage = self._after_mission(self.board.succeeds(mission, *count))
            after = self._value(stage, seen._replace(public=public / public.sum()))
            total += _binomial(unknown, others, eager) * after
        return total

    def _after_mission(self, won: bool) -> Stage:
        stage = self.stage
        leader = (stage.leader + (not self.board.rules.leader_keeps_role)) % self._players
        return Stage(stage.successes + won, stage.failures + (not won), 0, leader)

    def _value(self, stage: Stage, seen: Impression) -> Floats:
        if stage.failures == MISSIONS_TO_WIN or stage.rejections == REJECTIONS_TO_LOSE:
            return np.zeros((1, len(seen.public)))
        missions: Floats = np.ones((1, len(seen.public)))
        if stage.successes < MISSIONS_TO_WIN:
            missions = chance("winning", habits.winning(self.board, stage, seen.public))
        if not self.board.rules.has_shot:
            return missions
        anyones = np.array([1 / (self._players - self.board.spy_count)])
        exposure = anyones if seen.exposure is None else seen.exposure
        return missions * (1 - chance("hitting", habits.hitting(self.board, self.stage, exposure)))

    def _exposure(self, board: Board) -> Floats | None:
        return None if self._commander is None else commanders(board)[:, self._commander]


def _binomial(tries: Floats, hits: int, each: Floats) -> Floats:
    ways = np.array([comb(number, hits) for number in range(int(tries.max()) + 1)])
    odds: Floats = ways[tries.astype(int)] * each**hits * (1 - each) ** np.maximum(tries - hits, 0)
    return odds
