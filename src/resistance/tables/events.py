"""What the log holds. Stored by name: add events and fields, and rename or remove none."""

import msgspec
from msgspec import Struct

from resistance.bots.speech.cues import Cue
from resistance.game import Answer, Deal, Move, Outcome, Remarked, Side, Statement
from resistance.game.position import Token
from resistance.tables.state import (
    Claim,
    Draft,
    Hands,
    Line,
    Offer,
    Parting,
    Person,
    Played,
    Settings,
    Table,
)


class _Event(Struct, frozen=True, tag=True):
    pass


class Snapshot(_Event, frozen=True):
    """All that a table holds in its lobby. Each game starts with one."""

    next_id: int
    players: tuple[Person, ...]
    onlookers: tuple[Person, ...]
    host: int | None
    settings: Settings
    first_turn: int
    last_record: str | None
    last_game_id: str | None
    chat: tuple[Line, ...]
    claims: tuple[Claim, ...]
    offers: tuple[Offer, ...]
    last_outcome: Outcome | None = None
    games_begun: int = 0
    departed: tuple[Person, ...] = ()
    removed: tuple[str, ...] = ()
    club: str | None = None
    played: tuple[Played, ...] = ()
    rested: tuple[int, ...] = ()
    partings: tuple[Parting, ...] = ()
    key_scope: str | None = None

    @staticmethod
    def of(table: Table) -> "Snapshot":
        return Snapshot(*(getattr(table, field) for field in Snapshot.__struct_fields__))


class Joined(_Event, frozen=True):
    person: Person
    seated: bool


class Left(_Event, frozen=True):
    person: int
    removed: bool = False


class Excused(_Event, frozen=True):
    """A player will sit out from the next game on, or after all will not."""

    person: int
    watching: bool


class Swapped(_Event, frozen=True):
    """The `waiting` person takes this player's seat, and the player joins the end of the queue."""

    player: int
    waiting: int


class Parted(_Event, frozen=True):
    """These people go to a new table."""

    code: str
    people: tuple[int, ...]


class Went(_Event, frozen=True):
    """These people go over to another table of the same group."""

    code: str
    people: tuple[int, ...]


class GamesBrought(_Event, frozen=True):
    """From another table of the group, with this table's ids. 0 is someone unknown here."""

    played: tuple[Played, ...]


class Reunited(_Event, frozen=True):
    """No other table is this group's any more."""


class Relabelled(_Event, frozen=True):
    person: int
    name: str
    face: int | None


class Recognised(_Event, frozen=True):
    """This person is the one who left with the id `was`, and gets that score too."""

    person: int
    was: int


class Tied(_Event, frozen=True):
    """This person's games count for that member of the table's club."""

    person: int
    member: int | None


class HostPassed(_Event, frozen=True):
    person: int


class Configured(_Event, frozen=True):
    settings: Settings


class JoinedClub(_Event, frozen=True):
    club: str


class Arranged(_Event, frozen=True):
    order: tuple[int, ...]


class Started(_Event, frozen=True):
    game_id: str
    deal: Deal
    side: Side | None = None


class Moved(_Event, frozen=True, omit_defaults=True):
    """`stand_in`: a bot chose this for a person, who was away or out of time.

    The `move` is an `Answer`, but for older logs, which hold its spellings.
    """

    seat: int
    move: Move
    stand_in: bool = False


class Rewound(_Event, frozen=True):
    """The game that has just started is a second try, which begins after these moves and words."""

    moves: tuple[tuple[int, Answer], ...]
    statements: tuple[Statement, ...]
    remarks: tuple[Remarked, ...]


class Drafted(_Event, frozen=True):
    draft: Draft


class HandsShown(_Event, frozen=True):
    hands: Hands | None


class SetToPass(_Event, frozen=True):
    card: Token
    passing: bool


class BackToLobby(_Event, frozen=True):
    pass


class AbandonVoted(_Event, frozen=True):
    key: str
    agree: bool


class AbandonLapsed(_Event, frozen=True):
    pass


class Paused(_Event, frozen=True):
    paused: bool


class StandIn(_Event, frozen=True):
    person: int
    playing: bool
    wait: float = 0


class Said(_Event, frozen=True, omit_defaults=True):
    """`cues` are for the bots that will answer. The devices in `tell` show it outside the chat."""

    line: Line
    cues: tuple[Cue, ...] = ()
    tell: tuple[str, ...] = ()


class Unheard(_Event, frozen=True):
    """This seat takes back what was understood in its latest line."""

    seat: int


class Typed(_Event, frozen=True):
    """A player is writing a line."""


class Asked(_Event, frozen=True):
    """Only in old logs, where it stands for a cue."""

    seat: int


class BotsSpoke(_Event, frozen=True):
    """`cues` are those that are left."""

    lines: tuple[Line, ...]
    cues: tuple[Cue, ...] = ()


class Offered(_Event, frozen=True):
    offer: Offer


class Claimed(_Event, frozen=True):
    claim: Claim


class ClaimAnswered(_Event, frozen=True):
    claim: int
    key: str
    agree: bool


class ClaimRecounted(_Event, frozen=True):
    claim: int
    absent: tuple[str, ...]


class ClaimClosed(_Event, frozen=True):
    claim: int


class Rekeyed(_Event, frozen=True):
    """The seat belongs to another device now, and the old one's token no longer opens it.

    Old logs took whoever looked on from the new device for this player, and dropped them.
    """

    person: int
    key: str
    reclaimed: bool
    keeps_onlookers: bool = False


TableEvent = (
    Snapshot
    | Joined
    | Left
    | Excused
    | Swapped
    | Parted
    | Went
    | GamesBrought
    | Reunited
    | Relabelled
    | Recognised
    | Tied
    | HostPassed
    | Configured
    | JoinedClub
    | Arranged
    | Started
    | Moved
    | Rewound
    | Drafted
    | SetToPass
    | HandsShown
    | BackToLobby
    | AbandonVoted
    | AbandonLapsed
    | Paused
    | StandIn
    | Said
    | Unheard
    | Typed
    | Asked
    | BotsSpoke
    | Offered
    | Claimed
    | ClaimAnswered
    | ClaimRecounted
    | ClaimClosed
    | Rekeyed
)


class Entry(Struct, frozen=True, omit_defaults=True):
    """One version of a table: all that one command did, stored together or not at all.

    `downtime` is the seconds, in all so far, for which no server could serve this database.
    """

    at: float
    events: tuple[TableEvent, ...]
    downtime: float = 0

    def encode(self) -> str:
        return msgspec.json.encode(self).decode()

    @staticmethod
    def decode(body: str) -> "Entry":
        return _DECODER.decode(body)


_DECODER = msgspec.json.Decoder(Entry)
