"""What a club adds to a record, as its field `club`: read as people and their tools write it."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time
from difflib import get_close_matches
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct

from resistance.bots import BOTS
from resistance.game import MalformedInput
from resistance.game.parsing import convert, fold
from resistance.game.rules import MAX_PLAYERS
from resistance.tables.faces import PEOPLE_FACES
from resistance.tables.keys import key_of

# A game that ends in the small hours belongs to the evening before.
DAY_TURNS_SECONDS: Final = 5 * 3600
# For a game of which only the day is known. It falls on that day from UTC-12 to UTC+11.
_EVENING: Final = time(17, tzinfo=UTC)
_EARLIEST: Final = datetime(2000, 1, 1, tzinfo=UTC)
_CLOCKS_DIFFER_SECONDS: Final = 24 * 3600
_PLAIN_ID: Final = re.compile("[0-9A-Za-z_-]{1,64}")
_BY_SEAT: Final = Meta(max_length=MAX_PLAYERS)


class ClubNotes(Struct, frozen=True, omit_defaults=True):
    """`id` helps to tell a game that is loaded again.

    `bots` gives each seat's bot or null. `former` seats are deleted members', `guests` nobody's.
    """

    id: str | None = None
    ended: datetime | None = None
    struck: bool = False
    bots: tuple[str | None, ...] = ()
    faces: tuple[int, ...] = ()
    former: tuple[int, ...] = ()
    guests: tuple[int, ...] = ()


class _Written(Struct):
    id: str | int = ""
    ended: str = ""
    struck: bool = False
    bots: Annotated[tuple[str | None, ...], _BY_SEAT] = ()
    faces: Annotated[tuple[Annotated[int, Meta(ge=0, lt=PEOPLE_FACES)], ...], _BY_SEAT] = ()
    former: Annotated[tuple[int, ...], _BY_SEAT] = ()
    guests: Annotated[tuple[int, ...], _BY_SEAT] = ()


class _Noted(Struct):
    """Another writer's `club` may be only a name or a number."""

    club: Annotated[dict[str, Any], Meta(max_length=100)] | str | int | None = None


class _Given(Struct):
    club: _Written


def read_notes(fields: Any, players: int, now: float) -> ClubNotes:
    """`fields` is a record's whole JSON. Raises MalformedInput."""
    if "club" not in fields:
        for name in fields:
            if fold(name) == "club":
                raise MalformedInput("misspelt_field", field=name, suggestion="club")
    if not isinstance(noted := convert(fields, _Noted).club, dict):
        return ClubNotes()
    _check_spelling(noted)
    # A table's empty cell comes out as null or as "".
    given = {name: value for name, value in noted.items() if value not in (None, "")}
    try:
        read = msgspec.convert({"club": given}, _Given, strict=False).club
    except msgspec.ValidationError as error:
        raise MalformedInput("malformed", detail=str(error)) from None
    if {len(read.bots), len(read.faces)} - {0, players}:
        raise MalformedInput("club_notes_misfit", players=players)
    bots = tuple(map(_bot, read.bots))
    _check_seats(read, bots, players)
    ended = ended_at(read.ended, now) if read.ended else None
    return ClubNotes(_id(read.id), ended, read.struck, bots, read.faces, read.former, read.guests)


def ended_at(text: str, now: float) -> datetime:
    """An ISO day, or a day and a time, in UTC unless it says otherwise."""
    try:
        ended = datetime.fromisoformat(text.strip())
    except ValueError:
        raise MalformedInput("unreadable_date", date=text) from None
    with suppress(ValueError):
        ended = datetime.combine(date.fromisoformat(text.strip()), _EVENING)
    ended = ended.replace(tzinfo=ended.tzinfo or UTC)
    if ended < _EARLIEST or ended.timestamp() > now + _CLOCKS_DIFFER_SECONDS:
        raise MalformedInput("unlikely_date", date=ended.date().isoformat())
    return ended


def _check_spelling(names: Iterable[str]) -> None:
    # Another writer's fields are welcome, but to pass over "Struck" would count the game.
    known = _Written.__struct_fields__
    for name in names:
        if name not in known and (meant := get_close_matches(fold(name[:64]), known, 1, 0.8)):
            raise MalformedInput("misspelt_field", field=f"club.{name}", suggestion=meant[0])


def _check_seats(read: _Written, bots: Collection[str | None], players: int) -> None:
    taken = {seat for seat, bot in enumerate(bots) if bot}
    for field, seats in ("former", read.former), ("guests", read.guests):
        for seat in seats:
            if seat not in range(players):
                raise MalformedInput("club_seat_unknown", field=field, seat=seat, last=players - 1)
            if seat in taken:
                raise MalformedInput("club_seat_twice", seat=seat)
        taken.update(seats)


def _bot(written: str | None) -> str | None:
    name = (written or "").strip().lower()
    if name and name not in BOTS:
        raise MalformedInput("club_bot_unknown", name=written, known=tuple(BOTS))
    return name or None


def _id(given: str | int) -> str | None:
    text = str(given).strip()
    if not text or _PLAIN_ID.fullmatch(text):
        return text or None
    return key_of("mark", text)
