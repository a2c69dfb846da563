"""The board: all that everyone sees. It moves on by outcomes, and knows no roles."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NoReturn, Self

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.errors import IllegalMove
from resistance.game.modules import INTERLUDES
from resistance.game.phases import (
    Interlude,
    OnMission,
    Outcome,
    Over,
    Phase,
    Proposing,
    Reason,
    Voting,
)
from resistance.game.roles import Side
from resistance.game.rules import (
    MISSIONS,
    MISSIONS_TO_WIN,
    REJECTIONS_TO_LOSE,
    SPIES,
    SUCCESSES_TO_TARGET_LAST,
    TEAM_SIZES,
    Rules,
)
from resistance.game.seats import Seats, check_seat, sorted_seats
from resistance.game.statements import Statement, check_statements, parse_stance

# For missions 1 to 5: True if it succeeded, False if it failed, None if it is unplayed.
Results = tuple[bool | None, ...]

_PROPOSING = Proposing()


class Choice(Struct, frozen=True):
    """A mission that the leader may pick, and the size of its team."""

    mission: int
    size: int


class Proposal(Struct, frozen=True):
    """A team whose vote is over. `fails` is None if it was rejected or is still out."""

    leader: int
    mission: int
    team: Seats
    approve: Seats
    approved: bool
    fails: int | None = None


class Naming(Struct, frozen=True):
    """A check or a shot: in the phase of that name, `after` this many proposals."""

    phase: str
    after: int
    actor: int | None
    target: int


class Board(Struct, frozen=True):
    """The public state of a game. Each step returns a new board or raises IllegalMove."""

    rules: Rules
    players: tuple[str, ...]
    first_leader: int
    leader: int
    phase: Phase = _PROPOSING
    proposals: tuple[Proposal, ...] = ()
    results: Results = (None,) * len(MISSIONS)
    rejections: int = 0
    namings: tuple[Naming, ...] = ()
    statements: tuple[Statement, ...] = ()

    @classmethod
    def start(cls, players: Sequence[str], rules: Rules, first_leader: int = 0) -> Self:
        rules.roles(len(players))
        check_seat(first_leader, len(players))
        return cls(rules, tuple(players), first_leader, first_leader)

    @property
    def spy_count(self) -> int:
        return SPIES[len(self.players)]

    @property
    def outcome(self) -> Outcome | None:
        return self.phase.outcome if isinstance(self.phase, Over) else None

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The missions open to the leader; empty unless a team is being chosen."""
        if type(self.phase) is not Proposing:
            return ()
        return _open_missions(len(self.players), self.results, self.rules.targeting)

    @property
    def mission(self) -> int | None:
        """The mission at stake; None while a leader has yet to target one, and at the end."""
        if isinstance(self.phase, Voting | OnMission):
            return self.phase.mission
        choices = self.choices
        return choices[0].mission if choices and not self.rules.targeting else None

    @property
    def team(self) -> Seats | None:
        """The team that is being voted on or is on its mission."""
        return self.phase.team if isinstance(self.phase, Voting | OnMission) else None

    @property
    def last_chance(self) -> bool:
        """Whether one more rejection wins the game for the spies."""
        return self.rejections == REJECTIONS_TO_LOSE - 1

    @property
    def last_chance_leader(self) -> int:
        """Who would lead the fifth proposal, if all before it were rejected."""
        return (self.leader + REJECTIONS_TO_LOSE - 1 - self.rejections) % len(self.players)

    def team_size(self, mission: int) -> int:
        return TEAM_SIZES[len(self.players)][mission - 1]

    def fails_needed(self, mission: int) -> int:
        return self.rules.fails_needed(len(self.players), mission)

    def propose(self, team: Iterable[int], mission: int | None = None) -> Self:
        """Put a team to the vote. `mission` is needed only with targeting."""
        if type(self.phase) is not Proposing:
            self.refuse_step()
        players = len(self.players)
        choices = _open_missions(players, self.results, self.rules.targeting)
        if mission is None and not self.rules.targeting:
            choice = choices[0]
        else:
            choice = self._chosen(mission, choices)
        seats = sorted_seats(team, players)
        if len(seats) != choice.size:
            raise IllegalMove(
                "wrong_team_size", mission=choice.mission, expected=choice.size, got=len(seats)
            )
        return replace(self, phase=Voting(choice.mission, seats))

    def count_votes(self, approve: Iterable[int]) -> Self:
        """Close the vote, given the seats that voted yes."""
        phase = self.phase
        if type(phase) is not Voting:
            self.refuse_step()
        players = len(self.players)
        seats = sorted_seats(approve, players)
        approved = len(seats) >= self.rules.votes_needed(players)
        proposal = Proposal(self.leader, phase.mission, phase.team, seats, approved)
        proposals = (*self.proposals, proposal)
        if approved:
            on_mission = OnMission(phase.mission, phase.team)
            return replace(self, phase=on_mission, proposals=proposals, rejections=0)
        rejections = self.rejections + 1
        if rejections == REJECTIONS_TO_LOSE:
            over = Over(Outcome(Side.SPIES, Reason.FIVE_REJECTIONS))
            return replace(self, phase=over, proposals=proposals, rejections=rejections)
        leader = (self.leader + 1) % players
        return replace(
            self, phase=_PROPOSING, proposals=proposals, rejections=rejections, leader=leader
        )

    def finish_mission(self, fails: int) -> Self:
        """Close the mission, given the count of fail cards."""
        phase = self.phase
        if type(phase) is not OnMission:
            self.refuse_step()
        most = self.most_fails(len(phase.team))
        if fails not in range(most + 1):
            raise IllegalMove("impossible_fails", got=fails, most=most)
        succeeded = fails < self.fails_needed(phase.mission)
        results = (*self.results[: phase.mission - 1], succeeded, *self.results[phase.mission :])
        proposals = (*self.proposals[:-1], replace(self.proposals[-1], fails=fails))
        if results.count(succeeded) == MISSIONS_TO_WIN:
            following: Phase = _DECIDED[succeeded]
            leader = self.leader
        else:
            following = _PROPOSING
            leader = (self.leader + (not self.rules.leader_keeps_role)) % len(self.players)
        board = replace(self, phase=following, proposals=proposals, results=results, leader=leader)
        for kind in INTERLUDES:
            if interlude := kind.due(board):
                return replace(board, phase=interlude)
        return board

    def name_seat(self, target: int, *, hit: bool = False) -> Self:
        """Close a check or a shot. `hit` is whether a shot found the commander."""
        phase = self.phase
        if not isinstance(phase, Interlude):
            self.refuse_step()
        check_seat(target, len(self.players))
        if target not in phase.candidates:
            raise phase.refusal(target)
        naming = Naming(phase.name, len(self.proposals), phase.actor, int(target))
        return replace(self, phase=phase.then(hit), namings=(*self.namings, naming))

    def state(self, seat: int, about: int, stance: str) -> Self:
        """Add a statement, which anyone may make in any phase until the game is over."""
        if isinstance(self.phase, Over):
            self.refuse_step()
        said = Statement(len(self.proposals), seat, about, parse_stance(stance))
        check_statements((*self.statements, said), len(self.players), len(self.proposals))
        said = replace(said, seat=int(seat), about=int(about))
        return replace(self, statements=(*self.statements, said))

    def most_fails(self, team_size: int) -> int:
        return team_size if self.rules.anyone_may_sabotage else min(team_size, self.spy_count)

    def refuse_step(self) -> NoReturn:
        """Raise the error for a step that does not belong to this phase."""
        if isinstance(self.phase, Over):
            raise IllegalMove("game_over")
        raise IllegalMove("wrong_phase", phase=self.phase.name)

    def _chosen(self, mission: int | None, choices: tuple[Choice, ...]) -> Choice:
        for choice in choices:
            if choice.mission == mission:
                return choice
        if mission is None:
            raise IllegalMove("mission_required")
        if mission not in MISSIONS:
            raise IllegalMove("no_such_mission", mission=mission)
        if not self.rules.targeting:
            raise IllegalMove("mission_not_due", mission=mission, due=choices[0].mission)
        if self.results[MISSIONS.index(mission)] is not None:
            raise IllegalMove("mission_already_played", mission=mission)
        raise IllegalMove("mission_locked", mission=mission)


def locked_missions(board: Board) -> list[int]:
    """The unplayed missions that a leader may not target yet."""
    if not board.rules.targeting or board.outcome:
        return []
    targets = [each.mission for each in _open_missions(len(board.players), board.results, True)]
    return [m for m in MISSIONS if board.results[m - 1] is None and m not in targets]


def could_decide(board: Board, proposal: int) -> bool:
    """Whether a side was one mission from winning when this proposal, from 1, was made."""
    before = [each for each in board.proposals[: proposal - 1] if each.approved]
    results = [board.results[each.mission - 1] for each in before]
    return MISSIONS_TO_WIN - 1 in (results.count(True), results.count(False))


_DECIDED = {
    True: Over(Outcome(Side.RESISTANCE, Reason.THREE_SUCCESSES)),
    False: Over(Outcome(Side.SPIES, Reason.THREE_FAILURES)),
}


@cache
def _open_missions(players: int, results: Results, targeting: bool) -> tuple[Choice, ...]:
    missions = [mission for mission in MISSIONS if results[mission - 1] is None]
    if not targeting:
        missions = missions[:1]
    elif results.count(True) < SUCCESSES_TO_TARGET_LAST:
        missions = [mission for mission in missions if mission != MISSIONS[-1]]
    return tuple(Choice(mission, TEAM_SIZES[players][mission - 1]) for mission in missions)
