"""A game as a club files it, and as it travels in a file to another server."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from resistance.clubs.club import EVENING_SECONDS, Club
from resistance.clubs.notes import ClubNotes
from resistance.game import MalformedInput, Outcome, Record, Side, replay
from resistance.standings import Facts, facts_of
from resistance.storage.clubs import GameRow
from resistance.tables.archive import FinishedGame
from resistance.tables.errors import NotNow
from resistance.tables.faces import BOT_FACES, PEOPLE_FACES
from resistance.tables.keys import key_of
from resistance.tables.names import check_distinct, clean_name

# A game's position in its club is the microsecond of its end, or the next that was free.
PER_SECOND: Final = 1_000_000


class Arrival(Struct, frozen=True):
    """A game to be filed. It has a `game_id` if a table of this server has already stored it."""

    archive: str
    position: int
    digest: str
    notes: ClubNotes = ClubNotes()
    game_id: str | None = None

    @property
    def mark(self) -> str:
        return key_of("mark", self.game_id) if self.game_id else self.notes.id or self.digest

    def people(self, game: FinishedGame) -> list[str | None]:
        """Each seat's name, if it may be a member's."""
        return [
            None if game.bots[seat] or seat in self.notes.guests else name
            for seat, name in enumerate(game.record.players)
        ]


class Filed(Struct, frozen=True):
    """A club's note of a game, with no name in it. `members` has an id or None for each seat."""

    members: tuple[int | None, ...]
    bots: tuple[str | None, ...]
    faces: tuple[int, ...]
    missions: tuple[bool | None, ...]
    outcome: Outcome
    facts: Facts
    struck: bool = False

    @property
    def winner(self) -> Side:
        return self.outcome.winner

    def row(
        self, game_id: str, position: int, mark: str = "", archive: str | None = None
    ) -> GameRow:
        members = "".join(f" {each} " for each in self.members if each)
        return GameRow(
            game_id, position, members, msgspec.json.encode(self).decode(), mark, archive
        )


class Played(Struct, frozen=True):
    """A game in a club's history."""

    id: str
    position: int
    filed: Filed

    @staticmethod
    def of(row: GameRow) -> "Played":
        return Played(row.game, row.position, _FILED.decode(row.body))

    @property
    def at(self) -> float:
        return self.position / PER_SECOND


_FILED: Final = msgspec.json.Decoder(Filed)


def filed(game: FinishedGame, members: tuple[int | None, ...], *, struck: bool) -> Filed:
    facts, board = facts_of(game.record), replay(game.record)
    assert facts and board.outcome, "only a finished game with roles arrives"
    return Filed(members, game.bots, game.faces, board.results, board.outcome, facts, struck)


def evenings(latest_first: Sequence[Played]) -> Iterator[Sequence[Played]]:
    """A long gap between two games ends an evening."""
    start = 0
    for number, (later, earlier) in enumerate(pairwise(latest_first), 1):
        if later.at - earlier.at > EVENING_SECONDS:
            yield latest_first[start:number]
            start = number
    if latest_first:
        yield latest_first[start:]


def digest_of(record: Record) -> str:
    return key_of("record", record.to_json())


def moves_of(archive: str) -> str:
    """A digest of a game that stays the same when its players are renamed."""
    return digest_of(replace(FinishedGame.decode(archive).record, players=()))


def arrival_of(record: Record, notes: ClubNotes, now: float) -> Arrival | None:
    """None if it is unfinished or has no roles.

    Raises a ResistanceError if it is illegal, or has names that no table would take.
    """
    if replay(record).outcome is None or record.roles is None:
        return None
    count = len(record.players)
    bots = notes.bots or (None,) * count
    names, people = [_name(*each) for each in enumerate(record.players, 1)], list[str]()
    for seat, name in enumerate(names):
        if not bots[seat] and seat not in notes.former + notes.guests:
            try:
                check_distinct(name, people)
            except NotNow:
                raise MalformedInput("two_seats_one_name", name=name) from None
            people.append(name)
    record = replace(record, players=tuple(names))
    faces = tuple(
        face % (BOT_FACES if bot else PEOPLE_FACES)
        for face, bot in zip(notes.faces or range(count), bots, strict=True)
    )
    archive = FinishedGame(record, bots, faces).encode()
    ended = notes.ended.timestamp() if notes.ended else now
    return Arrival(archive, round(ended * PER_SECOND), digest_of(record), notes)


def line_of(club: Club, row: GameRow) -> str:
    """The game as a line of the club's records."""
    assert row.archive
    game, played = FinishedGame.decode(row.archive), Played.of(row)
    members, former = played.filed.members, set(club.former.values())
    notes = ClubNotes(
        row.mark,
        datetime.fromtimestamp(played.at, UTC),
        played.filed.struck,
        game.bots if any(game.bots) else (),
        tuple(
            member.face if (member := club.find(each)) else face
            for each, face in zip(members, game.faces, strict=True)
        ),
        tuple(seat for seat, each in enumerate(members) if each in former),
        tuple(seat for seat, each in enumerate(members) if not (each or game.bots[seat])),
    )
    return msgspec.json.encode(game.record.to_dict() | {"club": notes}).decode() + "\n"


def _name(number: int, typed: str) -> str:
    try:
        return clean_name(typed)
    except MalformedInput as error:
        raise MalformedInput("bad_player_name", number=number, name=typed, cause=error) from None
