"""A club's games out to a file of records, and in from one."""

import time
from collections.abc import AsyncIterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from resistance.clubs.books import READ_AT_ONCE, WRITTEN_AT_ONCE, Books
from resistance.clubs.club import MOST_GAMES, MOST_MEMBERS, Club, seated
from resistance.clubs.games import PER_SECOND, Arrival, arrival_of, line_of
from resistance.files.reader import Entry, read_noted_records
from resistance.game import MalformedInput, ResistanceError
from resistance.storage.clubs import ClubStore
from resistance.tables.archive import FinishedGame
from resistance.tables.errors import NotNow
from resistance.work import CLUBS

# If the loading server dies, the games that it got to are counted after this long.
_LEASE_SECONDS: Final = 15


class Loaded(Struct):
    """The games that were `added`, already `known`, or `skipped` as unfinished or without roles."""

    added: int = 0
    known: int = 0
    skipped: int = 0


async def lines(store: ClubStore, club: Club) -> AsyncIterator[str]:
    """All its games, the earliest first, in flat memory."""
    after = 0
    while rows := await store.games(club.id, READ_AT_ONCE, after=after, archives=True):
        yield "".join(await CLUBS.each(lambda row: line_of(club, row), rows))
        after = rows[-1].position


async def read_file(path: Path) -> list[Arrival | None]:
    """All of it is checked before any is loaded. None stands for a game that cannot be."""
    entries, now = read_noted_records(path), time.time()

    def check(read: tuple[Entry, object]) -> Arrival | None:
        entry, fields = read
        if entry.number > MOST_GAMES:
            raise NotNow("too_many_club_games", most=MOST_GAMES)
        try:
            # Games without a time keep the file's order, and come before any played meanwhile.
            at = now - (MOST_GAMES - entry.number) / PER_SECOND
            return arrival_of(entry.unwrap(), fields, at)
        except ResistanceError as error:
            raise MalformedInput(
                "bad_game_in_file", game=entry.number, line=entry.line, cause=error
            ) from None

    arrivals: list[Arrival | None] = []
    while some := await CLUBS.each(check, islice(entries, WRITTEN_AT_ONCE)):
        arrivals += some
    return arrivals


async def load(
    books: Books, store: ClubStore, club_id: str, read: Sequence[Arrival | None]
) -> Loaded:
    arrivals = [each for each in read if each]
    added = 0

    async def step(club: Club) -> Club:
        nonlocal added
        known = await store.marks(club.id, since=0)
        new = _unknown(arrivals, known)
        if new:
            club.require_room(len(new))
            await _require_places(club, new)
        taken = {position for position, _, _ in known}
        for start in range(0, len(new), WRITTEN_AT_ONCE):
            some = new[start : start + WRITTEN_AT_ONCE]
            more = start + WRITTEN_AT_ONCE < len(new)
            club = replace(club, loading_until=time.time() + _LEASE_SECONDS if more else 0)
            club = await books.file(club, some, taken)
            added += len(some)
        return club

    await books.change(club_id, step)
    return Loaded(added, len(arrivals) - added, len(read) - len(arrivals))


def _unknown(arrivals: Sequence[Arrival], known: Sequence[tuple[int, str, str]]) -> list[Arrival]:
    """Two games with ids of their own are two, even if every move of them is the same."""
    marks, digests = {mark for _, mark, _ in known}, {digest for _, _, digest in known}
    new = []
    for each in arrivals:
        if marks.isdisjoint((each.mark, each.digest)) and (
            each.notes.id or each.digest not in digests
        ):
            new.append(each)
            marks.add(each.mark)
            digests.add(each.digest)
    return new


async def _require_places(club: Club, arrivals: Sequence[Arrival]) -> None:
    """A table's newcomer plays as a guest in a full club, but a file can be refused in time."""

    def enrol(arrival: Arrival) -> None:
        nonlocal club
        game = FinishedGame.decode(arrival.archive)
        names = arrival.people(game)
        club, ids = seated(
            club, names, game.faces, arrival.notes.former, arrival.position / PER_SECOND
        )
        if len(club.members) == MOST_MEMBERS and ids.count(None) > names.count(None):
            raise NotNow("club_full", most=MOST_MEMBERS)

    for start in range(0, len(arrivals), READ_AT_ONCE):
        await CLUBS.each(enrol, arrivals[start : start + READ_AT_ONCE])
