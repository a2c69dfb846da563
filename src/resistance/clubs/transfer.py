"""A club's games out to a file of records, and in from one."""

import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from itertools import compress, islice
from pathlib import Path
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from resistance.clubs.books import READ_AT_ONCE, WRITTEN_AT_ONCE, Books
from resistance.clubs.club import MOST_GAMES, MOST_MEMBERS, Club, seated
from resistance.clubs.games import PER_SECOND, Arrival, arrival_of, line_of, moves_of
from resistance.clubs.notes import read_notes
from resistance.files.reader import Entry, read_noted_records
from resistance.files.text import UnreadableFile, read_text
from resistance.game import MalformedInput, ResistanceError
from resistance.storage.clubs import ClubStore, GameRow
from resistance.tables.archive import FinishedGame
from resistance.tables.errors import NotNow
from resistance.work import CLUBS

# Packed or not: its games wait in memory until all of them are checked.
MOST_FILE_MEGABYTES: Final = 100
# If the loading server dies, the games that it got to are counted after this long.
_LEASE_SECONDS: Final = 15


class Loaded(Struct):
    """The games that were `added`, already `known`, or `skipped` as unfinished or without roles."""

    added: int = 0
    known: int = 0
    skipped: int = 0


async def lines(store: ClubStore, club: Club) -> AsyncIterator[str]:
    """All its games, the earliest first, some whole lines at a time."""
    async for rows in _archives(store, club):
        yield "".join(await CLUBS.each(lambda row: line_of(club, row), rows))


async def read_file(path: Path) -> list[Arrival | None]:
    """All of it is checked before any is loaded. None stands for a game that cannot be."""
    entries, now = read_noted_records(_limited(read_text(path))), time.time()
    ending_at = Counter[int]()

    def check(read: tuple[Entry, object]) -> Arrival | None:
        entry, fields = read
        if entry.number > MOST_GAMES:
            raise NotNow("too_many_club_games", most=MOST_GAMES)
        try:
            # Games without a time keep the file's order, and come before any played meanwhile.
            at = now - (MOST_GAMES - entry.number) / PER_SECOND
            record = entry.unwrap()
            arrival = arrival_of(record, read_notes(fields, len(record.players), now), at)
        except ResistanceError as error:
            raise MalformedInput(
                "bad_game_in_file", game=entry.number, line=entry.line, cause=error
            ) from None
        if arrival is None:
            return None
        # Many may have only the same day, and would each search past all the others for a place.
        ending_at[arrival.position] += 1
        return replace(arrival, position=arrival.position + ending_at[arrival.position] - 1)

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
        new = await _unknown(store, club, arrivals, known)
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


def _limited(text: Iterator[str]) -> Iterator[str]:
    length = 0
    for piece in text:
        if (length := length + len(piece)) > MOST_FILE_MEGABYTES * 1_000_000:
            raise UnreadableFile("club_file_too_large", most=MOST_FILE_MEGABYTES)
        yield piece


async def _archives(store: ClubStore, club: Club) -> AsyncIterator[list[GameRow]]:
    after = 0
    while rows := await store.games(club.id, READ_AT_ONCE, after=after, archives=True):
        yield rows
        after = rows[-1].position


async def _unknown(
    store: ClubStore, club: Club, arrivals: Sequence[Arrival], known: Sequence[tuple[int, str, str]]
) -> list[Arrival]:
    """One game has one id and the same moves, under any names. With no id, it has one record."""
    # A game that came with no id has its digest for a mark, and travels on with that as its id.
    marks = {mark for _, mark, _ in known}
    digests = marks | {digest for _, _, digest in known}
    claims = Counter([*marks, *(each.mark for each in arrivals)])
    shared = {each.mark for each in arrivals if each.notes.id and claims[each.mark] > 1}
    games = set[tuple[str, str]]()

    def note(row: GameRow) -> None:
        if row.archive and row.mark in shared:
            games.add((row.mark, moves_of(row.archive)))

    def is_new(each: Arrival) -> bool:
        game = each.mark, moves_of(each.archive) if each.mark in shared else each.digest
        if game in games or each.digest in (marks if each.notes.id else digests):
            return False
        games.add(game)
        marks.add(each.mark)
        digests.add(each.digest)
        return True

    if shared & marks:
        async for rows in _archives(store, club):
            await CLUBS.each(note, rows)
    new: list[Arrival] = []
    for start in range(0, len(arrivals), READ_AT_ONCE):
        some = arrivals[start : start + READ_AT_ONCE]
        new += compress(some, await CLUBS.each(is_new, some))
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
