"""The `resistance/1` game record: a plain value that reads and writes without loss."""

from collections.abc import Iterable
from typing import Any, Final, Self

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from resistance.game.acts.remarks import Kind, Remarked
from resistance.game.acts.spellings import NAMINGS
from resistance.game.acts.statements import Statement
from resistance.game.board import Board
from resistance.game.deal import Deal, Decks, decks_for
from resistance.game.errors import MalformedInput
from resistance.game.modules import Checking
from resistance.game.parsing import convert, expect, fold, parse_json
from resistance.game.phases import OnMission, Voting
from resistance.game.position import Event, Proposal
from resistance.game.roles import (
    ASSASSIN,
    COUNTED,
    Card,
    Role,
    Side,
    parse_roles,
    parse_side,
    special_among,
)
from resistance.game.rules import Rules, parse_special_roles
from resistance.game.seats import Seats

FORMAT: Final = "resistance/1"


class Secrets(Struct, frozen=True):
    """What is unmasked at the end: the deal, and the missions of each seat's cards."""

    deal: Deal
    sabotaged: tuple[tuple[int, ...], ...]
    reversed: tuple[tuple[int, ...], ...] = ()

    def played(self, card: Card, mission: int) -> Seats:
        """Who played this one of the `COUNTED` cards."""
        by_seat = getattr(self, COUNTED[card].missions)
        return tuple(seat for seat, missions in enumerate(by_seat) if mission in missions)

    def saboteurs(self, mission: int) -> Seats:
        return self.played(Card.FAIL, mission)

    def reversers(self, mission: int) -> Seats:
        return self.played(Card.REVERSE, mission)

    def card(self, seat: int, mission: int) -> Card:
        """What a member of that mission's team played."""
        return next((card for card in COUNTED if seat in self.played(card, mission)), Card.SUCCESS)


class RecordedCheck(Struct, frozen=True):
    """Whom the Inquisitor checked after a mission. What they found is never public."""

    inquisitor: int
    target: int


class RecordedProposal(Struct, frozen=True, omit_defaults=True):
    """A proposal whose vote is over. One that was rejected, or is still out, has no `fails`.

    `fails` and `reverses` were counted. `saboteurs` and `reversers` played such cards.
    """

    leader: int
    mission: int
    team: Seats
    approve: Seats
    fails: int | None = None
    saboteurs: Seats | None = None
    check: RecordedCheck | None = None
    reverses: int | None = None
    reversers: Seats | None = None

    @property
    def count(self) -> dict[Card, int | None]:
        return {card: getattr(self, row.shown) for card, row in COUNTED.items()}

    @property
    def played(self) -> dict[Card, Seats]:
        """Who played each of the `COUNTED` cards, as far as it is told."""
        told = {card: getattr(self, row.played) for card, row in COUNTED.items()}
        return {card: seats for card, seats in told.items() if seats is not None}


class Underway(Struct, frozen=True, omit_defaults=True):
    """Where a module has stopped a round: a team before its vote, or with its cards `played`."""

    mission: int
    team: Seats
    played: bool = False


class StandInMove(Struct, frozen=True):
    """A move that a bot made in a person's seat, as a stand-in or when time ran out.

    `proposal` counts from 1; a module's step belongs to the proposal before it, or to 0.
    """

    proposal: int
    phase: str
    seat: int


class RecordJson(Struct, kw_only=True, omit_defaults=True):
    """A game record. A public one has no `roles` or `saboteurs`."""

    format: str
    rules: dict[str, Any]
    players: tuple[str, ...]
    roles: tuple[str, ...] | None = None
    first_leader: int
    proposals: tuple[RecordedProposal, ...]
    assassin: int | None = None
    target: int | None = None
    winner: Side | None = None
    stand_in_moves: tuple[StandInMove, ...] | None = None
    statements: tuple[Statement, ...] | None = None
    remarks: tuple[Remarked, ...] | None = None
    events: tuple[Event, ...] | None = None
    underway: Underway | None = None
    decks: dict[str, tuple[str, ...]] | None = None


class _SavedRecord(RecordJson, kw_only=True):
    """What a reader takes beyond what a writer gives."""

    winner: str | None = None  # type: ignore[assignment]
    special_roles: tuple[str, ...] | None = None


_SEAT_LISTS: Final = ("team", "approve", *(row.played for row in COUNTED.values()))
_LEFT_OUT_IF_EMPTY: Final = ("stand_in_moves", "statements", "remarks", "events", "decks")
_FIELDS: Final = {fold(name): name for name in _SavedRecord.__struct_fields__}
_PROPOSAL_FIELDS: Final = {fold(name): name for name in RecordedProposal.__struct_fields__}


class Record(Struct, frozen=True, kw_only=True):
    """A game as it is stored. Reading checks only its shape; `replay` checks the rules."""

    rules: Rules
    players: tuple[str, ...]
    roles: tuple[Role, ...] | None = None
    first_leader: int
    proposals: tuple[RecordedProposal, ...] = ()
    assassin: int | None = None
    target: int | None = None
    winner: Side | None = None
    stand_in_moves: tuple[StandInMove, ...] = ()
    statements: tuple[Statement, ...] = ()
    remarks: tuple[Remarked, ...] = ()
    events: tuple[Event, ...] = ()
    underway: Underway | None = None
    decks: Decks = ()

    @classmethod
    def of(cls, board: Board, secrets: Secrets | None = None) -> Self:
        """The record of a board: public, unless the secrets are given."""
        checks = {
            each.after: RecordedCheck(*Checking.check_in(each))
            for each in board.events
            if each.kind == Checking.name
        }
        hand = board.hand
        proposals = tuple(
            _recorded(each, hand, secrets, checks.get(number))
            for number, each in enumerate(board.proposals, 1)
        )
        # The checks and the shot have fields of their own.
        events = tuple(each for each in board.events if each.kind not in NAMINGS)
        return cls(
            rules=board.rules,
            players=board.players,
            roles=secrets.deal.roles if secrets else None,
            first_leader=board.first_leader,
            proposals=proposals,
            assassin=secrets.deal.assassin if secrets else board.shooter,
            target=board.shot.seats[0] if board.shot else None,
            winner=board.outcome.winner if board.outcome else None,
            statements=board.statements,
            remarks=board.remarks,
            events=events,
            underway=_underway(board, events),
            decks=secrets.deal.decks if secrets else (),
        )

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Raises MalformedInput."""
        return cls.from_dict(parse_json(text))

    @classmethod
    def from_dict(cls, fields: object) -> Self:
        """Read parsed JSON. Raises MalformedInput."""
        _check_names(expect(fields, dict, "object", "$"))
        read = convert(fields, _SavedRecord)
        roles = None if read.roles is None else parse_roles(read.roles)
        rules = _read_rules(read, roles)
        return cls(
            rules=rules,
            players=read.players,
            roles=roles,
            first_leader=read.first_leader,
            proposals=tuple(map(_with_sorted_seats, read.proposals)),
            assassin=_read_assassin(read, rules),
            target=read.target,
            winner=None if read.winner is None else parse_side(read.winner),
            stand_in_moves=read.stand_in_moves or (),
            statements=read.statements or (),
            remarks=tuple(
                replace(each, seats=_sorted(each.seats))
                for each in read.remarks or ()
                if each.kind is not Kind.ASK
            ),
            events=tuple(replace(each, seats=_sorted(each.seats)) for each in read.events or ()),
            underway=read.underway,
            decks=tuple((read.decks or {}).items()),
        )

    def to_json(self) -> str:
        """One line of JSON."""
        fields = asdict(self)
        fields.update(rules=self.rules.to_dict(), decks=dict(self.decks))
        fields |= {name: fields[name] or None for name in _LEFT_OUT_IF_EMPTY}
        written = RecordJson(format=FORMAT, **fields)
        return msgspec.json.encode(written).decode()

    def to_dict(self) -> dict[str, Any]:
        return msgspec.json.decode(self.to_json(), type=dict[str, Any])


def secrets_of(record: Record) -> Secrets | None:
    """As much as the record tells: it may have roles, but no saboteurs."""
    if record.roles is None:
        return None

    def missions(seat: int, card: Card) -> tuple[int, ...]:
        return tuple(sorted(p.mission for p in record.proposals if card_played(p, seat) is card))

    seats = range(len(record.players))
    deal = Deal(record.roles, record.first_leader, record.assassin, record.decks)
    return Secrets(deal, *(tuple(missions(seat, card) for seat in seats) for card in COUNTED))


def is_whole(record: Record) -> bool:
    """Whether it gives every secret."""
    return not (
        record.roles is None
        or (record.rules.has_shot and record.assassin is None)
        or (decks_for(record.rules, len(record.players)) and not record.decks)
        or not all(tells_cards(record, each) for each in record.proposals)
    )


def tells_cards(record: Record, each: RecordedProposal) -> bool:
    """Whether it is known who played which card. With no event, a count of none says as much."""
    handled = bool(record.events) and each.fails is not None
    for row in COUNTED.values():
        shown = getattr(each, row.shown)
        if getattr(each, row.played) is None and (shown or (handled and shown is not None)):
            return False
    return True


def card_played(each: RecordedProposal, seat: int) -> Card:
    return next((card for card, seats in each.played.items() if seat in seats), Card.SUCCESS)


def _recorded(
    each: Proposal, hand: tuple[Card, ...], secrets: Secrets | None, check: RecordedCheck | None
) -> RecordedProposal:
    cards: dict[str, Any] = {}
    for card, row in COUNTED.items():
        if card in hand and each.fails is not None:
            cards[row.shown] = getattr(each, row.shown)
            cards[row.played] = secrets and secrets.played(card, each.mission)
    return RecordedProposal(
        each.leader, each.mission, each.team, each.approve, check=check, **cards
    )


def _underway(board: Board, events: tuple[Event, ...]) -> Underway | None:
    phase = board.interrupted or board.phase
    if isinstance(phase, Voting) and (board.step or events):
        return Underway(phase.mission, phase.team)
    if isinstance(phase, OnMission) and phase.played:
        return Underway(phase.mission, phase.team, played=True)
    return None


def _check_names(fields: dict[Any, Any]) -> None:
    # First, since another format may have another shape.
    given = expect(fields.get("format", FORMAT), str, "str", "$.format")
    if given != FORMAT:
        raise MalformedInput("unknown_format", format=given, known=FORMAT)
    _check_spelling(fields, _FIELDS)
    if "format" not in fields:
        raise MalformedInput("not_a_record", known=FORMAT)
    if isinstance(proposals := fields.get("proposals"), list):
        _check_spelling(
            {name for each in proposals if isinstance(each, dict) for name in each},
            _PROPOSAL_FIELDS,
        )


def _check_spelling(names: Iterable[object], known: dict[str, str]) -> None:
    # Unknown fields are welcome, but to pass over "Winner" or "Fails" would leave it unchecked.
    for name in set(names).difference(known.values()):
        if isinstance(name, str) and (meant := known.get(fold(name))):
            raise MalformedInput("misspelt_field", field=name, suggestion=meant)


def _read_rules(read: _SavedRecord, roles: tuple[Role, ...] | None) -> Rules:
    """The special roles are those in `rules`, else beside it, else those that the game shows."""
    # Many languages write an absent list as null.
    stated = read.rules.get("special_roles") is not None
    rules = Rules.from_dict(read.rules if stated else read.rules | {"special_roles": ()})
    if read.special_roles is not None:
        special = parse_special_roles(read.special_roles, "$.special_roles")
        if stated and special != rules.special_roles:
            raise MalformedInput("special_roles_twice", inner=rules.special_roles, outer=special)
    elif stated:
        return rules
    elif roles is not None:
        special = special_among(roles)
    else:
        special = () if read.assassin is None and read.target is None else (Role.COMMANDER,)
    return replace(rules, special_roles=special) if special else rules


def _read_assassin(read: _SavedRecord, rules: Rules) -> int | None:
    seats = tuple(seat for seat, name in enumerate(read.roles or ()) if fold(name) == ASSASSIN)
    if len(seats) > 1:
        raise MalformedInput("several_assassins", seats=seats)
    if seats and read.assassin not in (None, *seats):
        raise MalformedInput("assassin_conflict", by_role=seats[0], by_field=read.assassin)
    return seats[0] if seats and rules.has_shot else read.assassin


def _with_sorted_seats(each: RecordedProposal) -> RecordedProposal:
    lists = {name: _sorted(seats) for name in _SEAT_LISTS if (seats := getattr(each, name))}
    return replace(each, **lists)


def _sorted(seats: Iterable[int]) -> Seats:
    return tuple(sorted(seats))
