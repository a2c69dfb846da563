"""Keeping a club's books: filing its games, carrying names into them, and rating them.

A move only leaves its finished game for the club to find. All the rest happens here, in small
steps that any server can take up, each stored only if nobody else has changed the club meanwhile.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Final
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from resistance.clubs.club import Club, seated, unrated
from resistance.clubs.games import PER_SECOND, Arrival, Played, digest_of, filed
from resistance.standings import METHOD, Season, standings
from resistance.storage import Conflict
from resistance.storage.clubs import Change, ClubRow, ClubStore, GameRow, NewGame
from resistance.tables.archive import FinishedGame
from resistance.tables.errors import NotFound, TryAgain
from resistance.tables.keys import new_token
from resistance.work import CLUBS

WRITTEN_AT_ONCE: Final = 25
READ_AT_ONCE: Final = 200
_TRIES: Final = 40

_CLUB: Final = msgspec.json.Decoder(Club)
_SEASON: Final = msgspec.json.Decoder(Season[int])


def club_of(row: ClubRow | None) -> Club:
    if row is None:
        raise NotFound("no_such_club")
    club = replace(_CLUB.decode(row.body), version=row.version)
    return club if club.method == METHOD else replace(unrated(club), method=METHOD)


class Books:
    def __init__(self, store: ClubStore) -> None:
        self._store = store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def settled(self, row: ClubRow | None) -> Club:
        """The club with no work owed. As a rule it has none, and this costs nothing."""
        club = club_of(row)
        owes = (row and row.awaits) or club.stale or club.relabel
        if owes and club.loading_until < time.time():
            return await self.change(club.id)
        return club

    async def change(
        self, club_id: str, step: Callable[[Club], Awaitable[Club]] | None = None
    ) -> Club:
        """`step` gets the settled club, and returns what it saved. It reruns if it loses a race."""
        async with self._locks.setdefault(club_id, asyncio.Lock()):
            for tried in range(_TRIES):
                try:
                    club = await self._settle(club_of(await self._store.by_id(club_id)))
                    if step:
                        club, step = await step(club), None
                        club = await self._settle(club)
                    return club
                except Conflict:
                    await asyncio.sleep(0.02 * tried)
        raise TryAgain("club_busy")

    async def edit(self, club_id: str, edit: Callable[[Club], Club]) -> Club:
        return await self.change(club_id, lambda club: self.save(edit(club)))

    async def save(self, club: Club, change: Change | None = None) -> Club:
        """Raises Conflict."""
        body = msgspec.json.encode(club).decode()
        await self._store.save(club.id, club.version, club.link_key, body, change or Change())
        return replace(club, version=club.version + 1)

    async def season(self, club: Club) -> Season[int]:
        body = await self._store.ledger(club.id) if club.rated_to else None
        return await CLUBS.run(partial(_SEASON.decode, body)) if body else Season()

    async def file(self, club: Club, arrivals: Sequence[Arrival], taken: set[int]) -> Club:
        """`taken` holds the positions in use, and gains theirs."""

        def enter(arrival: Arrival) -> NewGame:
            nonlocal club
            game, notes, position = (
                FinishedGame.decode(arrival.archive),
                arrival.notes,
                arrival.position,
            )
            while position in taken:
                position += 1
            taken.add(position)
            names = arrival.people(game)
            faces = game.faces if arrival.game_id or notes.faces else None
            ties = game.ties.members if game.ties and game.ties.club == club.id else None
            club, members = seated(club, names, faces, notes.former, position / PER_SECOND, ties)
            if faces is None:
                own = zip(map(club.find, members), game.faces, strict=True)
                game = replace(game, faces=tuple(m.face if m else face for m, face in own))
            club = replace(club, games=club.games + 1, stale=True)
            club = unrated(club) if position <= club.rated_to else club
            game = _under_own_names(club, members, game)
            archive = game.encode()
            note = filed(game, members, struck=notes.struck)
            row = note.row(arrival.game_id or new_token(), position, arrival.mark, archive)
            return NewGame(row, arrival.digest, awaited=arrival.game_id is not None)

        added = await CLUBS.each(enter, arrivals)
        return await self.save(club, Change(added))

    async def _settle(self, club: Club) -> Club:
        while awaited := await self._store.awaited(club.id, WRITTEN_AT_ONCE):
            arrivals = await CLUBS.each(_from_table, awaited)
            later = await self._store.marks(club.id, since=arrivals[0].position)
            club = await self.file(club, arrivals, {position for position, _, _ in later})
        for old, new in club.relabel.items():
            club = await self._relabel(club, old, new)
        if club.relabel:
            club = await self.save(replace(club, relabel={}))
        return await self._rate(club) if club.stale else club

    async def _relabel(self, club: Club, old: int, new: int) -> Club:
        after, rewrite = 0, partial(_relabelled, old, new, club.label(new))
        while rows := await self._store.games(
            club.id, WRITTEN_AT_ONCE, after=after, member=old, archives=True
        ):
            if changed := [row for row in await CLUBS.each(rewrite, rows) if row not in rows]:
                club = await self.save(club, Change(changed=changed))
            after = rows[-1].position
        return club

    async def _rate(self, club: Club) -> Club:
        season, after = await self.season(club), club.rated_to

        def count(row: GameRow) -> None:
            game = Played.of(row)
            if not game.filed.struck:
                season.add(game.filed.facts, game.filed.members, game.at)

        while rows := await self._store.games(club.id, READ_AT_ONCE, after=after):
            await CLUBS.each(count, rows)
            after = rows[-1].position
        table, ledger = await CLUBS.run(lambda: (standings(season), msgspec.json.encode(season)))
        club = replace(club, standings=tuple(table), stale=False, rated_to=after)
        return await self.save(club, Change(ledger=ledger.decode()))


def _from_table(awaited: tuple[str, float, str]) -> Arrival:
    game_id, ended, archive = awaited
    digest = digest_of(FinishedGame.decode(archive).record)
    return Arrival(archive, round(ended * PER_SECOND), digest, game_id=game_id)


def _under_own_names(club: Club, members: Sequence[int | None], game: FinishedGame) -> FinishedGame:
    """A member may have played under an old name, or in capitals."""
    seats = zip(members, game.record.players, strict=True)
    names = tuple(club.label(member) if member else name for member, name in seats)
    return replace(game, record=replace(game.record, players=names))


def _relabelled(old: int, new: int, name: str, row: GameRow) -> GameRow:
    assert row.archive
    game, note = FinishedGame.decode(row.archive), Played.of(row).filed
    seats = list(zip(note.members, game.record.players, strict=True))
    record = replace(game.record, players=tuple(name if m == old else was for m, was in seats))
    note = replace(note, members=tuple(new if member == old else member for member, _ in seats))
    return note.row(row.game, row.position, row.mark, replace(game, record=record).encode())
