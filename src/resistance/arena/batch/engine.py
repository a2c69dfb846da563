"""Thousands of games in step, in NumPy. The one second copy of the rules, held to the first by
tests/arena/test_batch.py.

An array has a row for each game that is still going. A set of seats is a mask with bit s for seat
s, and a set of missions one with bit m - 1 for mission m.
"""

from typing import Any, Final, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from resistance.arena.batch.lookups import FAILED_SHIFT, Counts, Flags, Masks, tables
from resistance.game import IllegalMove, MalformedInput, Rules
from resistance.game.rules import MISSIONS, MISSIONS_TO_WIN, REJECTIONS_TO_LOSE, SPIES

_BASIC: Final = Rules()
_ALL_MISSIONS: Final = (1 << len(MISSIONS)) - 1
_ONE: Final = np.uint16(1)


class History(NamedTuple):
    """A row for each game and a column for each finished round. `fails` is -1 after a rejection."""

    leader: NDArray[np.int16]
    mission: NDArray[np.int16]
    team: NDArray[np.int16]
    approve: NDArray[np.int16]
    fails: NDArray[np.int16]


class Observation(NamedTuple):
    """What one seat of each game may know. `mission`, `team` and `approve` are 0 until they exist.

    `awaited`, `open_missions` and `may_sabotage` say which moves are legal.
    """

    game: NDArray[np.intp]
    seat: Counts
    spy: Flags
    known_spies: Masks
    sabotaged: Counts
    leader: Counts
    succeeded: Counts
    failed: Counts
    rejections: Counts
    mission: Counts
    team: Masks
    approve: Masks
    history: History
    awaited: Flags
    open_missions: Counts
    may_sabotage: Flags


class Policy(Protocol):
    """Answers for one seat of every row. An answer where that seat is not awaited is ignored."""

    def propose(self, seen: Observation, legal: Flags) -> ArrayLike:
        """For each row, a column of `legal`: a place in `Batch.missions` and `Batch.teams`."""

    def vote(self, seen: Observation) -> ArrayLike:
        """For each row, whether to approve."""

    def sabotage(self, seen: Observation) -> ArrayLike:
        """For each row, whether to play fail."""


class Batch:
    """Call `propose`, `vote` and `play` in turn while `rows` is above 0, or hand `run` a policy.

    Games that have ended leave the rows after `play`; `game` says which game each row is. A step
    that raises IllegalMove or MalformedInput changes nothing.
    """

    def __init__(
        self, players: int, spies: ArrayLike, first_leaders: ArrayLike, rules: Rules = _BASIC
    ) -> None:
        self._tables = tables(players, rules)
        self.players, self.rules = players, rules
        self.missions, self.teams = self._tables.missions, self._tables.teams
        self.phase = "proposal"
        self.game = np.arange(np.size(spies))
        self.spies = self._spies = self._masks(spies).copy()
        if (wrong := np.bitwise_count(self._spies) != SPIES[players]).any():
            got = int(self._spies[wrong.argmax()]).bit_count()
            raise IllegalMove("wrong_spy_count", got=got, expected=SPIES[players])
        self.leader = self._whole(first_leaders, 0, players - 1).astype(np.uint8)
        self.rejections = np.zeros(self.rows, np.uint8)
        self.resistance_won = np.zeros(self.rows, np.bool_)
        self._progress = np.zeros(self.rows, np.uint16)
        self._rounds: list[tuple[NDArray[Any], ...]] = []
        self._log = np.zeros((len(History._fields) + 1, self.rows, 0), np.int16)
        self._live_log: NDArray[np.int16] | None = None

    @classmethod
    def deal(
        cls,
        games: int,
        players: int = 5,
        rules: Rules = _BASIC,
        seed: int | np.random.Generator | None = None,
    ) -> Self:
        """Random deals and first leaders. Raises ArenaError if the rules use a module."""
        dice, deals = np.random.default_rng(seed), tables(players, rules).deals
        spies = deals.take(dice.integers(len(deals), size=games))
        return cls(players, spies, dice.integers(players, size=games, dtype=np.uint8), rules)

    @property
    def rows(self) -> int:
        return len(self.game)

    @property
    def live_spies(self) -> Masks:
        """The spies of each row, where `spies` has those of each game. Not for a fair policy."""
        return self._spies

    def open_missions(self) -> Counts:
        return self._tables.open_missions.take(self._progress)

    def due_missions(self) -> Counts:
        """The lowest open mission, which without targeting is the only one."""
        return self._tables.due.take(self._progress)

    def legal_proposals(self) -> Flags:
        """For each row, which places in `missions` and `teams` the leader may propose."""
        return (self.open_missions()[:, None] >> (self.missions - 1) & 1).astype(np.bool_)

    def propose(self, teams: ArrayLike, missions: ArrayLike | None = None) -> None:
        """`missions` count from 1, and are needed only with targeting."""
        self._require("proposal")
        teams = self._masks(teams)
        if missions is not None:
            missions = self._whole(missions, 1, len(MISSIONS)).astype(np.uint8)
            if not (is_open := self.open_missions() >> (missions - 1) & 1).all():
                row = is_open.argmin()
                raise IllegalMove("mission_not_open", mission=missions[row], game=self.game[row])
        elif self.rules.targeting:
            raise IllegalMove("mission_required")
        else:
            missions = self.due_missions()
        sizes, got = self._tables.team_size.take(missions), np.bitwise_count(teams)
        if (wrong := got != sizes).any():
            row = wrong.argmax()
            raise IllegalMove(
                "wrong_team_size", mission=missions[row], expected=sizes[row], got=got[row]
            )
        self._mission, self._team, self.phase = missions, teams.copy(), "vote"

    def vote(self, approve: ArrayLike) -> None:
        """`approve` holds the seats that vote yes."""
        self._require("vote")
        self._approve = self._masks(approve).copy()
        self._approved = np.bitwise_count(self._approve) >= self._tables.votes_needed
        self.rejections = (self.rejections + 1) * ~self._approved
        self.phase = "mission"

    def play(self, sabotage: ArrayLike) -> None:
        """`sabotage` holds the seats that play fail. It counts only from a member of an approved
        team who may sabotage.
        """
        self._require("mission")
        approved, mission = self._approved, self._mission
        saboteurs = self._masks(sabotage) & self._team * approved
        if not self._tables.resistance_may_sabotage:
            saboteurs &= self._spies
        failed = np.bitwise_count(saboteurs) >= self._tables.fails_needed.take(mission)
        place = mission - 1 + failed * np.uint8(FAILED_SHIFT)
        self._progress = self._progress | approved.astype(np.uint16) << place
        self._rounds.append(
            (self.game, self.leader, mission, self._team, self._approve, approved, saboteurs)
        )
        leader = self.leader + (~approved if self.rules.leader_keeps_role else np.uint8(1))
        self.leader = leader * (leader < self.players)
        self._drop_finished()
        self._live_log, self.phase = None, "proposal"

    def observe(self, seat: ArrayLike) -> Observation:
        """`seat` is one for all rows, or one for each, such as `leader`."""
        seats = self._whole(np.broadcast_to(seat, self.rows), 0, self.players - 1).astype(np.uint8)
        own = _ONE << seats
        spy = self._spies & own != 0
        log = self._history()
        # Copied, or their `base` would lead to the saboteurs.
        history, saboteurs = History(*log[:-1].copy()), log[-1]
        own_fails = (saboteurs >> seats[:, None] & 1) << history.mission - 1
        none, no_seats = np.zeros(self.rows, np.uint8), np.zeros(self.rows, np.uint16)
        proposing, on_mission = self.phase == "proposal", self.phase == "mission"
        if on_mission:
            awaited = self._approved & (self._team & own != 0)
        else:
            awaited = (self.leader == seats) | (not proposing)
        due = none if self.rules.targeting else self.due_missions()
        return Observation(
            game=self.game.copy(),
            seat=seats,
            spy=spy,
            known_spies=(self._spies if self._tables.spies_see_spies else own) * spy,
            sabotaged=own_fails.sum(axis=1).astype(np.uint8),
            leader=self.leader.copy(),
            succeeded=(self._progress & _ALL_MISSIONS).astype(np.uint8),
            failed=(self._progress >> FAILED_SHIFT).astype(np.uint8),
            rejections=self.rejections.copy(),
            mission=due if proposing else self._mission.copy(),
            team=no_seats if proposing else self._team.copy(),
            approve=self._approve.copy() if on_mission else no_seats,
            history=history,
            awaited=awaited,
            open_missions=self.open_missions() if proposing else none,
            may_sabotage=awaited & on_mission & (spy | self._tables.resistance_may_sabotage),
        )

    def run(self, policy: Policy) -> Flags:
        """Play every game to its end, each seat by its own observation. Gives `resistance_won`."""
        seats = range(self.players)
        while self.rows:
            chosen = policy.propose(self.observe(self.leader), self.legal_proposals())
            chosen = self._whole(chosen, 0, len(self.teams) - 1)
            self.propose(self.teams[chosen], self.missions[chosen])
            self.vote(sum(self._bit(policy.vote(self.observe(s)), s) for s in seats))
            self.play(sum(self._bit(policy.sabotage(self.observe(s)), s) for s in seats))
        return self.resistance_won

    def _drop_finished(self) -> None:
        progress = self._progress
        won = np.bitwise_count((progress & _ALL_MISSIONS).astype(np.uint8)) == MISSIONS_TO_WIN
        lost = np.bitwise_count((progress >> FAILED_SHIFT).astype(np.uint8)) == MISSIONS_TO_WIN
        over = won | lost | (self.rejections == REJECTIONS_TO_LOSE)
        if over.any():
            self.resistance_won[self.game.take(np.flatnonzero(won))] = True
            going = np.flatnonzero(~over)
            self.game, self._spies = self.game.take(going), self._spies.take(going)
            self.leader, self.rejections = self.leader.take(going), self.rejections.take(going)
            self._progress = progress.take(going)

    def _history(self) -> NDArray[np.int16]:
        """The columns of History, then the saboteurs. Laid out only once someone looks."""
        if self._live_log is None:
            known = self._log.shape[2]
            self._log = np.pad(self._log, ((0, 0), (0, 0), (0, len(self._rounds) - known)))
            for number, (games, *public, approved, saboteurs) in enumerate(self._rounds):
                if number >= known:
                    fails = np.where(approved, np.bitwise_count(saboteurs).astype(np.int16), -1)
                    self._log[:, games, number] = [*public, fails, saboteurs]
            self._live_log = self._log[:, self.game]
        return self._live_log

    def _require(self, phase: str) -> None:
        if self.phase != phase:
            raise IllegalMove("wrong_phase", phase=self.phase)

    def _bit(self, answers: ArrayLike, seat: int) -> Masks:
        yes = self._whole(np.broadcast_to(answers, self.rows), 0, 1)
        return (yes.astype(np.uint16) << seat).astype(np.uint16)

    def _masks(self, values: ArrayLike) -> Masks:
        return self._whole(values, 0, (1 << self.players) - 1).astype(np.uint16, copy=False)

    def _whole(self, values: ArrayLike, least: int, most: int) -> NDArray[Any]:
        array = np.asarray(values)
        fits = array.shape == (self.rows,) and array.dtype.kind in "iub"
        if not fits or (self.rows and not least <= array.min() <= array.max() <= most):
            detail = f"Expected {self.rows} whole numbers from {least} to {most}, got {array!r}"
            raise MalformedInput("malformed", detail=detail)
        return array
