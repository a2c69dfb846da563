"""The board: all that everyone sees. It moves on by outcomes, and knows no roles."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from operator import le
from typing import Final, NoReturn, Self, cast

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.acts.moves import APPROVE, REJECT
from resistance.game.acts.questions import Question, Shape
from resistance.game.acts.remarks import Kind, Remark, Remarked, check_remarks, checked_remark
from resistance.game.acts.spellings import NAMINGS, Shoot
from resistance.game.acts.statements import Statement, check_statements, parse_stance
from resistance.game.errors import IllegalMove
from resistance.game.modules import in_play
from resistance.game.modules.hooks import Module, Step
from resistance.game.phases import OnMission, Outcome, Over, Proposing, Reason, Voting
from resistance.game.position import PROPOSING, Event, Hook, Position, Proposal, Results, ask
from resistance.game.roles import COUNTED, PLAIN_HAND, ROLES, Card, Count, Role, Side
from resistance.game.rules import (
    MISSIONS,
    MISSIONS_TO_WIN,
    SUCCESSES_TO_TARGET_LAST,
    TEAM_SIZES,
    Rules,
)
from resistance.game.seats import check_seat, sorted_seats
from resistance.game.sightings import possible_counts

# These hooks are skipped unless the round is about to enter their phase.
_LEADS_TO: Final = {"before_proposal": Proposing, "before_vote": Voting, "before_cards": OnMission}


class Choice(Struct, frozen=True):
    """A mission that the leader may pick, and the size of its team."""

    mission: int
    size: int


class Board(Position, frozen=True):
    """The public state of a game. Each step returns a new board or raises IllegalMove."""

    @classmethod
    def start(cls, players: Sequence[str], rules: Rules, first_leader: int = 0) -> Self:
        rules.roles(len(players))
        check_seat(first_leader, len(players))
        board = cls(rules, tuple(players), first_leader, first_leader)
        return board._passing("set_up", "before_proposal") if in_play(rules) else board

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The missions open to the leader; empty unless a team is being chosen."""
        if type(self.phase) is not Proposing:
            return ()
        return _open_missions(len(self.players), self.results, self.rules)

    @property
    def mission(self) -> int | None:
        """The mission at stake; None while a leader has yet to target one, and at the end."""
        phase = self.interrupted or self.phase
        if isinstance(phase, Voting | OnMission):
            return phase.mission
        choices = self.choices
        return choices[0].mission if choices and not self.rules.targeting else None

    @property
    def step(self) -> Step | None:
        """The phase, if it is a module's."""
        return self.phase if isinstance(self.phase, Step) else None

    @property
    def namings(self) -> tuple[Event, ...]:
        """The checks and the shot among the `events`."""
        return tuple(each for each in self.events if each.kind in NAMINGS)

    @property
    def shot(self) -> Event | None:
        """The final shot, once it is taken. Nothing can follow it."""
        return self.events[-1] if self.events and self.events[-1].kind == Shoot.phase else None

    @property
    def shooter(self) -> int | None:
        """Who holds the shot, once that is public."""
        taken = self.step if self.phase.name == Shoot.phase else self.shot
        return taken.actor if taken else None

    @property
    def missions_over(self) -> bool:
        """Whether the game has ended, or waits only for the shot."""
        return self.phase.name in (Over.name, Shoot.phase)

    def without_shot(self) -> Self:
        return replace(self, events=self.events[:-1]) if self.shot else self

    @property
    def question(self) -> Question | None:
        """What this phase asks; None once the game is over."""
        phase = self.phase
        if isinstance(phase, Proposing):
            size = None if self.rules.targeting else self.choices[0].size
            return Question(phase.name, Shape.SEATS, tuple(range(len(self.players))), size)
        if isinstance(phase, Voting):
            return Question(phase.name, Shape.OPTION, (APPROVE, REJECT), 1)
        if isinstance(phase, OnMission):
            return Question(phase.name, Shape.OPTION, self.hand, 1)
        return None if isinstance(phase, Over) else phase.question

    @property
    def hand(self) -> tuple[Card, ...]:
        """The cards that every member of a team is offered."""
        cards: tuple[Card, ...] = PLAIN_HAND
        for module in in_play(self.rules):
            cards = module.hand(cards)
        return cards

    def team_size(self, mission: int) -> int:
        return _team_sizes(len(self.players), in_play(self.rules))[mission - 1]

    def side_of(self, role: Role) -> Side:
        """The side that this role is on now."""
        side = ROLES[role].side
        for module in in_play(self.rules):
            side = module.side(self, role, side)
        return side

    @property
    def sides_changed(self) -> bool:
        """Whether anyone is on another side than the one dealt."""
        return any(self.side_of(role) is not role.side for role in self.rules.special_roles)

    def has_won(self, role: Role) -> bool:
        return self.outcome is not None and self.side_of(role) is self.outcome.winner

    def shown_by_check(self, role: Role) -> Side:
        return ROLES[role].shows or self.side_of(role)

    def cards_of(self, role: Role) -> tuple[Card, ...]:
        """The cards that count from this role now. Any other counts as the first of them."""
        row = ROLES[role]
        if row.fails_on_first and self.missions_played >= row.fails_on_first:
            return _SUCCESS_ONLY
        if row.cards:
            return row.cards
        may_fail = self.rules.anyone_may_sabotage or self.side_of(role) is Side.SPIES
        return PLAIN_HAND if may_fail else _SUCCESS_ONLY

    def cards_counted(self, team_size: int) -> int:
        """How many cards are turned over for a team of this size."""
        for module in in_play(self.rules):
            team_size = module.cards_counted(team_size)
        return team_size

    @property
    def counts(self) -> list[Count]:
        """Each count that the mission that is out can end with."""
        team, roles = self.team or (), self.rules.special_roles
        most = {card: sum(card in ROLES[role].cards for role in roles) for card in COUNTED}
        most[Card.FAIL] = self.most_fails(len(team))
        counts = possible_counts(self, dict.fromkeys(team, self.hand))
        return sorted(each for each in counts if all(map(le, each, most.values())))

    def cards_shown(self, proposal: Proposal) -> list[Card]:
        """The cards that its mission turned over, in an order that tells nothing."""
        told = [card for card, number in proposal.count.items() for _ in range(number)]
        return [Card.SUCCESS] * (self.cards_counted(len(proposal.team)) - len(told)) + told

    def most_fails(self, team_size: int) -> int:
        counted = self.cards_counted(team_size)
        if self.rules.anyone_may_sabotage:
            return counted
        return min(counted, self.most_shown(self.spy_count))

    def most_shown(self, played: int) -> int:
        """How many fail cards can show, if so many were played."""
        for module in in_play(self.rules):
            played = module.most_fails(played)
        return played

    def succeeds(self, mission: int, *count: int) -> bool:
        shown = dict(zip(COUNTED, count, strict=True))
        succeeded = shown[Card.FAIL] < self.fails_needed(mission)
        for module in in_play(self.rules):
            succeeded = module.succeeds(shown, succeeded)
        return succeeded

    def propose(self, team: Iterable[int], mission: int | None = None) -> Self:
        """Put a team to the vote. `mission` is needed only with targeting."""
        if type(self.phase) is not Proposing:
            self.refuse_step()
        players = len(self.players)
        choices = _open_missions(players, self.results, self.rules)
        if mission is None and not self.rules.targeting:
            choice = choices[0]
        else:
            choice = self._chosen(mission, choices)
        seats = sorted_seats(team, players)
        if len(seats) != choice.size:
            raise IllegalMove(
                "wrong_team_size", mission=choice.mission, expected=choice.size, got=len(seats)
            )
        board = replace(self, phase=Voting(choice.mission, seats))
        return board._passing("after_proposal", "before_vote") if in_play(self.rules) else board

    def count_votes(self, approve: Iterable[int]) -> Self:
        """Close the vote, given the seats that voted yes."""
        phase = self.phase
        if type(phase) is not Voting:
            self.refuse_step()
        players = len(self.players)
        seats = sorted_seats(approve, players)
        for seat, approves in phase.cast:
            if approves != (seat in seats):
                raise IllegalMove("vote_changed", seat=seat)
        approved = len(seats) >= self.rules.votes_needed(players)
        proposal = Proposal(self.leader, phase.mission, phase.team, seats, approved)
        proposals = (*self.proposals, proposal)
        if approved:
            on_mission = OnMission(phase.mission, phase.team)
            board = replace(self, phase=on_mission, proposals=proposals, rejections=0)
        else:
            board = self._rejecting(proposals, self.rejections + 1)
        if in_play(self.rules):
            return board._passing("after_vote", "before_proposal", "before_cards")
        return board

    def collect_cards(self) -> Self:
        """The cards are played, and lie face down. Modules may handle them before the count."""
        phase = self.phase
        if type(phase) is not OnMission:
            self.refuse_step()
        if phase.played or not in_play(self.rules):
            return self
        return replace(self, phase=replace(phase, played=True))._passing("after_cards")

    def finish_mission(self, fails: int, reverses: int = 0) -> Self:
        """Close the mission, given the counts of the cards that were shown."""
        modules = in_play(self.rules)
        board = self.collect_cards() if modules else self
        phase = board.phase
        if type(phase) is not OnMission:
            board.refuse_step()
        most = board.most_fails(len(phase.team))
        if fails not in range(most + 1):
            raise IllegalMove("impossible_fails", got=fails, most=most)
        if (reverses or board.events) and (fails, reverses) not in (counts := board.counts):
            most = max((r for f, r in counts if f == fails), default=reverses)
            if reverses not in range(most + 1):
                raise IllegalMove("impossible_reverses", got=reverses, most=most)
            raise IllegalMove("count_against_cards")
        proposal = replace(board.proposals[-1], fails=fails, reverses=reverses)
        if board.events:
            board = replace(board, counted_at=len(board.events))
        board = board._scoring(proposal, board.succeeds(phase.mission, fails, reverses))
        return board._passing("after_mission", "before_proposal") if modules else board

    def enter(self, event: Event) -> Self:
        """Close a module's step, or one seat's part of it, given how it went."""
        step = self.phase
        if not isinstance(step, Step) or step.name != event.kind:
            self.refuse_step()
        if event.actor != step.actor:
            raise IllegalMove("not_your_choice")
        if event.after != len(self.proposals):
            raise IllegalMove("event_not_due", kind=event.kind, after=event.after)
        event = step.checked(event, len(self.players))
        resumed = self.interrupted or PROPOSING
        events = (*self.events, event)
        board = step.apply(replace(self, phase=resumed, interrupted=None, events=events), event)
        if step.others:
            rest = replace(step, actor=step.others[0], others=step.others[1:], begun=True)
            board = ask(board, rest)
        return cast(Self, board)._going_on()

    def event(self, seats: Iterable[int] = (), option: str | None = None) -> Event:
        """The event of the open step, if its actor answers so."""
        step = self.step or self.refuse_step()
        seats = sorted_seats(seats, len(self.players))
        return Event(step.name, len(self.proposals), step.actor, seats, option)

    def state(self, seat: int, about: int, stance: str) -> Self:
        """Add a statement, which anyone may make in any phase until the game is over."""
        if isinstance(self.phase, Over):
            self.refuse_step()
        said = Statement(len(self.proposals), seat, about, parse_stance(stance))
        check_statements((*self.statements, said), len(self.players), len(self.proposals))
        said = replace(said, seat=int(seat), about=int(about))
        return replace(self, statements=(*self.statements, said))

    def remark(self, seat: int, remark: Remark) -> Self:
        """Add a remark, as freely as a statement. A question leaves the board as it is."""
        if isinstance(self.phase, Over):
            self.refuse_step()
        said, after = checked_remark(remark, len(self.players)), len(self.proposals)
        if said.kind is Kind.ASK:
            return self
        made = Remarked(said.kind, said.seats, said.vote, said.role, after=after, seat=seat)
        own = (each for each in self.remarks if each.seat == seat)
        check_remarks((*own, made), len(self.players), after)
        return replace(self, remarks=(*self.remarks, made))

    def refuse_step(self) -> NoReturn:
        """Raise the error for a step that does not belong to this phase."""
        if isinstance(self.phase, Over):
            raise IllegalMove("game_over")
        raise IllegalMove("wrong_phase", phase=self.phase.name)

    def _scoring(self, proposal: Proposal, succeeded: bool) -> Self:
        mission, proposals = proposal.mission, (*self.proposals[:-1], proposal)
        results = (*self.results[: mission - 1], succeeded, *self.results[mission:])
        if results.count(succeeded) == MISSIONS_TO_WIN:
            return replace(self, phase=_DECIDED[succeeded], proposals=proposals, results=results)
        leader = (self.leader + (not self.rules.leader_keeps_role)) % len(self.players)
        return replace(self, phase=PROPOSING, proposals=proposals, results=results, leader=leader)

    def _passing(self, *points: str) -> Self:
        """Give every module its turn at each of these points."""
        return replace(self, queue=_hooks(in_play(self.rules), points))._going_on()

    def _going_on(self) -> Self:
        """Run the hooks that are due, up to the next step."""
        board, modules = self, {module.name: module for module in in_play(self.rules)}
        while board.queue:
            due, board = board.queue[0], replace(board, queue=board.queue[1:])
            if not isinstance(due, Hook):
                return replace(board, phase=due, interrupted=board.phase)
            if isinstance(board.phase, _LEADS_TO.get(due.point, object)):
                board = getattr(modules[due.module], due.point)(board)
        return board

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


def team_sizes(players: int, rules: Rules) -> tuple[int, ...]:
    """For missions 1 to 5, whether or not the roles fit this many."""
    return _team_sizes(players, in_play(rules))


def locked_missions(board: Board) -> list[int]:
    """The unplayed missions that a leader may not target yet."""
    if not board.rules.targeting or board.outcome:
        return []
    targets = [
        each.mission for each in _open_missions(len(board.players), board.results, board.rules)
    ]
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


_SUCCESS_ONLY: Final = (Card.SUCCESS,)


@lru_cache(maxsize=16384)
def _open_missions(players: int, results: Results, rules: Rules) -> tuple[Choice, ...]:
    missions = [mission for mission in MISSIONS if results[mission - 1] is None]
    if not rules.targeting:
        missions = missions[:1]
    elif results.count(True) < SUCCESSES_TO_TARGET_LAST:
        missions = [mission for mission in missions if mission != MISSIONS[-1]]
    sizes = _team_sizes(players, in_play(rules))
    return tuple(Choice(mission, sizes[mission - 1]) for mission in missions)


@cache
def _team_sizes(players: int, modules: tuple[Module, ...]) -> tuple[int, ...]:
    sizes: tuple[int, ...] = TEAM_SIZES[players]
    for module in modules:
        sizes = tuple(map(module.team_size, sizes))
    return sizes


@cache
def _hooks(modules: tuple[Module, ...], points: tuple[str, ...]) -> tuple[Hook, ...]:
    return tuple(
        Hook(module.name, point)
        for point in points
        for module in modules
        if getattr(type(module), point) is not getattr(Module, point)
    )
