"""The ways in to a table, each with its limit. The pages and the API share them."""

import asyncio
import time
from collections.abc import Iterable
from typing import Any, Literal

from starlette.requests import HTTPConnection, Request

from resistance.clubs.club import Club
from resistance.tables.errors import NotFound, TooFast
from resistance.tables.hosting import reunion
from resistance.tables.hosting.room import Room
from resistance.tables.names import clean_name
from resistance.tables.state import Person
from resistance.web.browser import device_token
from resistance.web.guards.limits import REFUSE_AFTER_SECONDS, address_of
from resistance.web.site import site_of

SeatLimit = Literal["too_many_joins", "too_many_claims", "too_many_move_codes"]


async def new_room(
    connection: HTTPConnection,
    token: str,
    name: str,
    rules: dict[str, Any],
    club: Club | None = None,
) -> Room:
    site, address = site_of(connection), address_of(connection.scope)
    site.hall.load.require_room()
    site.limits.spend("too_many_new_tables", address)
    if club:
        club.require_room()
    room = await site.hall.create(
        token, name, rules, club.id if club else None, _face_in(club, name)
    )
    site.limits.learn(address, room.code)
    await tie_members(connection, room)
    return room


async def room_of(
    connection: HTTPConnection,
    *,
    code: str | None = None,
    token: str | None = None,
    fresh: bool = True,
) -> Room:
    """The table in the path. `token` is one that came other than in a header.

    An address that has guessed too often is refused right codes too, or it could go on guessing.
    The tables that it has already used, and those where the caller has a seat, stay open.
    """
    site, address = site_of(connection), address_of(connection.scope)
    limits, asked_at = site.limits, time.monotonic()
    try:
        try:
            room = await site.hall.room(
                connection.path_params["code"] if code is None else code, fresh=fresh
            )
        except NotFound:
            limits.spend("too_many_guesses", address)
            raise
        if limits.enforced:
            if not limits.knows(address, room.code) and not _has_seat(connection, room, token):
                limits.check("too_many_guesses", address)
            limits.learn(address, room.code)
    except TooFast:
        await asyncio.sleep(asked_at + REFUSE_AFTER_SECONDS - time.monotonic())
        raise
    return room


async def room_to_sit_at(
    connection: HTTPConnection, limit: SeatLimit, code: str | None = None
) -> Room:
    """A full server takes no newcomer, but anyone may get their own seat back."""
    if limit == "too_many_joins":
        site_of(connection).hall.load.require_room()
    room = await room_of(connection, code=code, fresh=False)
    site_of(connection).limits.spend(limit, (address_of(connection.scope), room.code))
    return room


async def enter_room(
    connection: HTTPConnection,
    room: Room,
    key: str,
    name: str,
    *,
    seated: bool = True,
    watching: bool = False,
) -> None:
    """A member comes with their own face, and whoever a split took away with their score."""
    site = site_of(connection)
    if not await reunion.come_over(site.hall, room, key, name, seated=seated, watching=watching):
        club = await site.clubs.of_table(room) if room.table.club else None
        face = _face_in(club, name, room.table.people)
        await room.join(key, name, seated=seated, watching=watching, face=face)
    await tie_members(connection, room)


async def new_move_code(request: Request, room: Room, key: str | None, player: int | None) -> str:
    if room.table.holding(key):
        site_of(request).limits.spend("too_many_commands", key)
    return await room.offer_seat(key, player)


async def tie_members(connection: HTTPConnection, room: Room) -> None:
    if room.table.club:
        await site_of(connection).clubs.tie(room)


def _face_in(club: Club | None, name: str, others: Iterable[Person] = ()) -> int | None:
    if club is None:
        return None
    member = club.known_as(clean_name(name), time.time())
    return member.face if member else club.rare_face([each.face for each in others if not each.bot])


def _has_seat(connection: HTTPConnection, room: Room, token: str | None) -> bool:
    bearer = connection.headers.get("authorization", "").partition(" ")[2].strip()
    tokens = filter(None, (token, bearer, device_token(connection)))
    return any(room.table.holding(room.key(each)) for each in tokens)
