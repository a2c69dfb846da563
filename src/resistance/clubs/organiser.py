"""Carrying out the organiser's commands."""

import time
from functools import partial
from typing import assert_never

from msgspec.structs import replace

from resistance.clubs import at_tables, forgetting
from resistance.clubs import club as roster
from resistance.clubs import commands as c
from resistance.clubs.books import WRITTEN_AT_ONCE, Books
from resistance.clubs.club import Club, link_key
from resistance.clubs.games import Played
from resistance.storage.clubs import Change
from resistance.tables.errors import NotFound, NotNow
from resistance.tables.hosting.hall import Hall
from resistance.tables.keys import is_token, key_of, new_token
from resistance.tables.names import clean_club_name, clean_name


class Organiser:
    def __init__(self, hall: Hall, books: Books) -> None:
        self._hall, self._store, self._books = hall, hall.store.clubs, books

    async def command(
        self, club: Club, key: str | None, command: c.ClubCommand, secret: str | None = None
    ) -> c.Renewed:
        """`secret` is the new code or key, if one was drawn beforehand."""
        club.require_organiser(key)
        edit, secret = partial(self._books.edit, club.id), secret or new_token()
        match command:
            case c.RenameClub(name):
                await edit(lambda club: replace(club, name=clean_club_name(name)))
            case c.RenameMember(member, name):
                await edit(lambda club: roster.renamed(club, member, name))
            case c.AddAlias(member, name):
                await edit(lambda club: roster.with_alias(club, member, name, time.time()))
            case c.RemoveAlias(member, name):
                await edit(lambda club: roster.without_alias(club, member, name))
            case c.GiveSeat():
                await self._books.change(club.id, partial(self._give_seat, command))
            case c.MergeMembers():
                await self._books.change(club.id, partial(self._merge, command))
            case c.DeleteMember(member):
                # The tables first: until they are clear the member stays, to be deleted again.
                await forgetting.leave_tables(self._hall, club, club.member(member))
                await self._books.change(club.id, partial(self._delete_member, member))
                await self._store.shred()
            case c.Strike():
                await self._books.change(club.id, partial(self._strike, command))
            case c.ShowOnScreens(shown):
                await edit(lambda club: replace(club, on_screens=shown))
            case c.ChangeLink():
                await edit(lambda club: replace(club, link_key=link_key(secret)))
                return c.Renewed(code=secret)
            case c.ChangeKey():
                await edit(lambda club: replace(club, organiser_key=key_of(club.id, secret)))
                return c.Renewed(token=secret)
            case c.DeleteClub():
                await at_tables.delete_closed(self._hall, club)
                while not await self._store.delete(club.id, WRITTEN_AT_ONCE):
                    pass
                await self._store.shred()
            case _:
                assert_never(command)
        return c.Renewed()

    async def merged(self, club: Club, command: c.MergeMembers) -> Club:
        """What a merge would make of the club. Two who sat in one game are two people."""
        member, into = command.member, command.into
        after = roster.merged(club, member, into)
        if await self._store.played_together(club.id, member, into):
            raise NotNow("played_together", name=club.label(member), other=club.label(into))
        return after

    async def haunts(self, club: Club, member_id: int) -> list[forgetting.Haunt]:
        """The tables that deleting this member would clear."""
        return await forgetting.haunts(self._hall, club, club.member(member_id))

    async def game(self, club: Club, game_id: str) -> Played:
        row = await self._store.game(club.id, game_id) if is_token(game_id) else None
        if row is None:
            raise NotFound("no_such_game")
        return Played.of(row)

    async def _delete_member(self, member_id: int, club: Club) -> Club:
        club = await forgetting.leave_guests_seats(self._hall, self._books, member_id, club)
        return await self._books.save(roster.without_member(club, member_id))

    async def _merge(self, command: c.MergeMembers, club: Club) -> Club:
        return await self._books.save(await self.merged(club, command))

    async def _give_seat(self, command: c.GiveSeat, club: Club) -> Club:
        game, name = await self.game(club, command.game), clean_name(command.name)
        members, seat = list(game.filed.members), command.seat
        if seat >= len(members) or game.filed.bots[seat]:
            raise NotNow("not_a_persons_seat")
        if (member := club.known_as(name, time.time())) is None:
            club = roster.with_member(club, name)
            member = club.members[-1]
        if members[seat] == member.id:
            return club
        stored = await self._hall.finished_game(game.id)
        names = list(stored.record.players)
        if member.id in members:
            other = members.index(member.id)
            members[other], names[other] = members[seat], names[seat]
        members[seat], names[seat] = member.id, member.name
        archive = replace(stored, record=replace(stored.record, players=tuple(names))).encode()
        row = replace(game.filed, members=tuple(members)).row(game.id, game.position, "", archive)
        return await self._books.save(roster.unrated(club), Change(changed=[row]))

    async def _strike(self, command: c.Strike, club: Club) -> Club:
        game = await self.game(club, command.game)
        if game.filed.struck == command.struck:
            return club
        row = replace(game.filed, struck=command.struck).row(game.id, game.position)
        return await self._books.save(roster.unrated(club), Change(changed=[row]))
