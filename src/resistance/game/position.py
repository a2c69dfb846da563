"""A board at rest: what lies on the table. Modules read and change this; `Board` moves it on."""

from itertools import takewhile
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.acts.remarks import Remarked
from resistance.game.acts.statements import Statement
from resistance.game.phases import (
    Asking,
    OnMission,
    Outcome,
    Over,
    Phase,
    Proposing,
    Reason,
    Voting,
)
from resistance.game.roles import COUNTED, Card, Side
from resistance.game.rules import MISSIONS, REJECTIONS_TO_LOSE, SPIES, Rules
from resistance.game.seats import Seats

# For missions 1 to 5: True if it succeeded, False if it failed, None if it is unplayed.
Results = tuple[bool | None, ...]

PROPOSING = Proposing()


class Proposal(Struct, frozen=True, gc=False):
    """A team whose vote is over. `fails` is None if it was rejected or is still out."""

    leader: int
    mission: int
    team: Seats
    approve: Seats
    approved: bool
    fails: int | None = None
    reverses: int = 0

    @property
    def count(self) -> dict[Card, int]:
        """How many of each of the `COUNTED` cards were shown."""
        return {card: getattr(self, row.shown) or 0 for card, row in COUNTED.items()}


class Event(Struct, frozen=True, omit_defaults=True):
    """How a module's step went, `after` this many proposals. `kind` is the name of its phase.

    With no `seats` and no `option`, the `actor` confirmed or passed.
    """

    kind: str
    after: int
    actor: int | None = None
    seats: Seats = ()
    option: str | None = None
    counts: tuple[int, ...] = ()


class Token(Struct, frozen=True):
    """A marker or a face-up card that lies at a seat, or with none, in the table's middle."""

    kind: str
    seat: int | None


class Hook(Struct, frozen=True):
    """A module's turn at a point of the round, which is the name of one of its methods."""

    module: str
    point: str


class Position(Struct, frozen=True, gc=False):
    """While a module's step is the `phase`, the round's own is `interrupted`.

    `queue` is all else that is due before the round goes on. `counted_at` is how many of the
    `events` came before the latest mission's result.
    """

    rules: Rules
    players: tuple[str, ...]
    first_leader: int
    leader: int
    phase: Phase = PROPOSING
    proposals: tuple[Proposal, ...] = ()
    results: Results = (None,) * len(MISSIONS)
    rejections: int = 0
    statements: tuple[Statement, ...] = ()
    events: tuple[Event, ...] = ()
    tokens: tuple[Token, ...] = ()
    queue: tuple[Asking | Hook, ...] = ()
    interrupted: Phase | None = None
    counted_at: int = 0
    remarks: tuple[Remarked, ...] = ()

    @property
    def spy_count(self) -> int:
        return SPIES[len(self.players)]

    @property
    def outcome(self) -> Outcome | None:
        return self.phase.outcome if isinstance(self.phase, Over) else None

    @property
    def team(self) -> Seats | None:
        """The team that is being voted on or is on its mission."""
        phase = self.interrupted or self.phase
        return phase.team if isinstance(phase, Voting | OnMission) else None

    @property
    def has_talk(self) -> bool:
        return bool(self.statements or self.remarks)

    @property
    def missions_played(self) -> int:
        return len(self.results) - self.results.count(None)

    @property
    def last_chance(self) -> bool:
        """Whether one more rejection wins the game for the spies."""
        return self.rejections == REJECTIONS_TO_LOSE - 1

    @property
    def last_chance_leader(self) -> int:
        """Who would lead the fifth proposal, if all before it were rejected."""
        return (self.leader + REJECTIONS_TO_LOSE - 1 - self.rejections) % len(self.players)

    def fails_needed(self, mission: int) -> int:
        return self.rules.fails_needed(len(self.players), mission)

    def everyone_but(self, *seats: int) -> Seats:
        return tuple(seat for seat in range(len(self.players)) if seat not in seats)

    def team_without(self, *seats: int | None) -> Seats:
        return tuple(seat for seat in self.team or () if seat not in seats)

    def holders(self, kind: str) -> Seats:
        """The seats at which such a token lies, clockwise from the leader."""
        seats = (*range(self.leader, len(self.players)), *range(self.leader))
        return tuple(seat for seat in seats if Token(kind, seat) in self.tokens)

    def options_of(self, kind: str) -> list[str | None]:
        """The option of each event of this kind so far."""
        return [each.option for each in self.events if each.kind == kind]

    def overturned(self, proposal: Proposal) -> bool:
        """Whether it had the votes, and was counted as rejected all the same."""
        enough = len(proposal.approve) >= self.rules.votes_needed(len(self.players))
        return enough and not proposal.approved

    def at_vote(self, proposal: int) -> Self:
        """The results and events as they stood when this proposal, from 1, was voted on."""
        earlier = self.proposals[: proposal - 1]
        played = {each.mission for each in earlier if each.fails is not None}
        results = tuple(self.results[m - 1] if m in played else None for m in MISSIONS)
        events = tuple(each for each in self.events if each.after < proposal)
        return replace(self, proposals=earlier, results=results, events=events)

    def _rejecting(self, proposals: tuple[Proposal, ...], rejections: int) -> Self:
        if rejections == REJECTIONS_TO_LOSE:
            over = Over(Outcome(Side.SPIES, Reason.FIVE_REJECTIONS))
            return replace(self, phase=over, proposals=proposals, rejections=rejections)
        leader = (self.leader + 1) % len(self.players)
        return replace(
            self, phase=PROPOSING, proposals=proposals, rejections=rejections, leader=leader
        )


def ask(board: Position, *steps: Asking | Hook) -> Position:
    """Put these steps, in this order, before all else that is due."""
    return replace(board, queue=(*steps, *board.queue))


def place(board: Position, kind: str, seat: int | None) -> Position:
    return replace(board, tokens=(*board.tokens, Token(kind, seat)))


def take(board: Position, kind: str, seat: int | None) -> Position:
    """Remove one such token."""
    at = board.tokens.index(Token(kind, seat))
    return replace(board, tokens=board.tokens[:at] + board.tokens[at + 1 :])


def overturn(board: Position) -> Position:
    """Count the team that has just been approved as rejected."""
    proposals = (*board.proposals[:-1], replace(board.proposals[-1], approved=False))
    in_a_row = takewhile(lambda each: not each.approved, reversed(proposals))
    return board._rejecting(proposals, len(list(in_a_row)))
