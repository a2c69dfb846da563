"""All the clubs of a server: starting one, and what anyone with its link may do.

Every call may raise a ResistanceError, or StorageDown.
"""

import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import msgspec

from resistance.clubs import at_tables, ties, transfer
from resistance.clubs import club as roster
from resistance.clubs.books import WRITTEN_AT_ONCE, Books, club_of
from resistance.clubs.club import Club, Member, link_key
from resistance.clubs.games import Arrival, Played
from resistance.clubs.organiser import Organiser
from resistance.game import ResistanceError, Role
from resistance.standings import METHOD, START, Profile, Season, Standing, profile
from resistance.storage import StorageDown
from resistance.tables.errors import Forbidden, NotFound, NotNow, TryAgain
from resistance.tables.hosting.hall import Hall
from resistance.tables.hosting.room import Room
from resistance.tables.keys import is_token, key_of, new_token, token_from
from resistance.tables.names import clean_club_name, clean_name


class Founded(NamedTuple):
    """The code and the organiser's key are known only here: the club keeps their hashes."""

    club: Club
    code: str
    key: str


def ranking(club: Club) -> list[tuple[Member, Standing[int]]]:
    """Every member: the best first, then the provisional, then those with no game that counts."""
    members = {each.id: each for each in club.members}
    rows = [(members.pop(each.member), each) for each in club.standings if each.member in members]
    return rows + [(each, profile(Season[int](), each.id).standing) for each in members.values()]


def roles_played(club: Club) -> list[Role]:
    return [role for role in Role if any(role in each.roles for each in club.standings)]


class Clubhouse:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._store = hall.store.clubs
        self._books = Books(self._store)
        self.organiser = Organiser(hall, self._books)

    async def found(self, typed_name: str, secret: str | None = None) -> Founded:
        """The same name with the same `secret` gives the same club again."""
        name = clean_club_name(typed_name)
        club_id, code, key = _drawn_from(secret or new_token(), name)
        club = Club(club_id, name, link_key(code), key_of(club_id, key), method=METHOD)
        await self._store.create(club.id, club.link_key, msgspec.json.encode(club).decode())
        stored = club_of(await self._store.by_id(club_id))
        if (stored.link_key, stored.organiser_key) != (club.link_key, club.organiser_key):
            return await self.found(name)
        return Founded(stored, code, key)

    async def found_at(
        self, room: Room, key: str | None, typed_name: str, secret: str | None = None
    ) -> Founded:
        """Turns a table into a club, whose first members are the people at it."""
        secret = f"{secret or new_token()}{room.code}"
        await self._require_free(room, key, _drawn_from(secret, clean_club_name(typed_name))[0])
        founded = await self.found(typed_name, secret)
        try:
            await at_tables.enrol_table(self._hall, room, key, founded.club.id)
        except (Forbidden, NotNow):
            await self._store.delete(founded.club.id, WRITTEN_AT_ONCE)
            raise
        people = [each for each in room.table.people if each.key and not each.watching]
        names, faces = [each.name for each in people], [each.face or 0 for each in people]
        club = await self._books.edit(
            founded.club.id, lambda club: roster.seated(club, names, faces, (), time.time())[0]
        )
        return founded._replace(club=club)

    async def adopt(self, club: Club, room: Room, key: str | None) -> None:
        """Takes in a table that was opened outside the club, with its games so far."""
        await self._require_free(room, key, club.id)
        club.require_room()
        await at_tables.enrol_table(self._hall, room, key, club.id)

    async def open(self, code: str) -> Club:
        """With every finished game counted."""
        row = await self._store.by_link(link_key(code)) if is_token(code) else None
        return await self._books.settled(row)

    async def settled(self, club_id: str) -> Club:
        return await self._books.settled(await self._store.by_id(club_id))

    async def exists(self, club_id: str) -> bool:
        return await self._store.by_id(club_id) is not None

    async def glance(self, code: str) -> Club | None:
        """As it is stored: never waiting for its latest games to be counted."""
        row = await self._store.by_link(link_key(code))
        return club_of(row) if row else None

    async def of_table(self, room: Room) -> Club | None:
        """At a glance. A table may outlive its club."""
        row = await self._store.by_id(room.table.club) if room.table.club else None
        return club_of(row) if row else None

    async def tie(self, room: Room) -> None:
        """Ties the table's people to their members. What fails is made up before the next game."""
        with suppress(StorageDown, TryAgain):
            if club := await self.of_table(room):
                await room.change(partial(ties.tie, club))

    async def repick(self, club: Club, token: str, wrong: Member, right: Member) -> None:
        """This browser's seat at any open table goes with its change of mind."""
        club = await self.settled(club.id)
        for room in await self.open_tables(club):
            await room.change(partial(ties.repick, club, room.key(token), wrong, right))

    async def ratings(self, club_id: str, names: Iterable[str]) -> dict[str, int]:
        """The rating of whoever plays under each name. A stranger has a newcomer's."""
        ratings = dict.fromkeys(names, START)
        with suppress(NotFound):
            club = await self.settled(club_id)
            by_id = {each.member: each.rating for each in club.standings}
            for name in ratings:
                if member := club.known_as(name, time.time()):
                    ratings[name] = by_id.get(member.id, START)
        return ratings

    async def catch_up(self, club_id: str) -> None:
        """Counts its finished games now, so that its next reader does not wait for that."""
        try:
            await self.settled(club_id)
        except NotFound:
            await self._store.stop_awaiting(club_id)
        except ResistanceError:
            pass  # Another server is at it.

    async def open_tables(self, club: Club) -> list[Room]:
        return await at_tables.open_tables(self._hall, club)

    async def history(
        self, club: Club, most: int, *, before: int | None = None, member: int | None = None
    ) -> list[Played]:
        """The latest first."""
        rows = await self._store.games(club.id, most, before=before, member=member)
        return [Played.of(row) for row in rows]

    async def profile(self, club: Club, member: Member) -> Profile[int]:
        return profile(await self._books.season(club), member.id)

    def records(self, club: Club) -> AsyncIterator[str]:
        return transfer.lines(self._store, club)

    async def load(self, club: Club, games: Sequence[Arrival | None]) -> transfer.Loaded:
        return await transfer.load(self._books, self._store, club.id, games)

    async def enrol(self, club: Club, typed_name: str, secret: str | None = None) -> Member:
        """The same name with the same `secret` gives the same member again."""
        name, form = clean_name(typed_name), key_of(club.id, secret or new_token())

        async def step(club: Club) -> Club:
            if (known := club.named(name)) is None:
                return await self._books.save(roster.with_member(club, name, form=form))
            if known.form != form:
                raise NotNow("name_in_roster", name=known.name)
            return club

        member = (await self._books.change(club.id, step)).named(name)
        assert member
        return member

    async def set_face(self, club: Club, member_id: int, face: int) -> Club:
        return await self._books.edit(club.id, lambda club: roster.with_face(club, member_id, face))

    async def _require_free(self, room: Room, key: str | None, but_for: str) -> None:
        if at_tables.host_on(room, key).id != room.table.host:
            raise Forbidden("not_host")
        if (club := await self.of_table(room)) and club.id != but_for:
            raise NotNow("table_has_club")


def _drawn_from(secret: str, name: str) -> list[str]:
    """A new club's id, code and key."""
    return [token_from(f"{part}:{secret}:{name}") for part in ("id", "code", "key")]
