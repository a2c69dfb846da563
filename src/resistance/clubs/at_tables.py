"""A club's tables: which are open, and a table's joining."""

import time
from contextlib import suppress
from typing import Final

from resistance.clubs.club import EVENING_SECONDS, Club
from resistance.tables import events as e
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotFound, NotNow, TryAgain
from resistance.tables.hosting.hall import Hall
from resistance.tables.hosting.reunion import kin
from resistance.tables.hosting.room import Room
from resistance.tables.state import Person
from resistance.work import CLUBS

TABLES_SHOWN: Final = 6


async def open_tables(hall: Hall, club: Club) -> list[Room]:
    """Those of this evening at which somebody is, the busiest first."""
    rooms = []
    for code, changed_at in (await hall.store.clubs.tables(club.id))[: 3 * TABLES_SHOWN]:
        if changed_at > time.time() - EVENING_SECONDS:
            with suppress(NotFound, TryAgain):
                rooms.append(await hall.room(code))
    return [room for room in rooms if any(p.key for p in room.table.people)][:TABLES_SHOWN]


async def enrol_table(hall: Hall, room: Room, key: str | None, club_id: str) -> None:
    """By its host, with the games so far. Any club that it had has been deleted."""
    had = room.table.club

    def decide(situation: Situation) -> list[e.TableEvent]:
        situation.require_host(host_on(room, key))
        if situation.table.club not in (had, club_id):
            raise NotNow("table_has_club")
        return [e.JoinedClub(club_id)]

    def follow(situation: Situation) -> list[e.TableEvent]:
        return [e.JoinedClub(club_id)] if situation.table.club in (None, had) else []

    await room.change(decide)
    await _bring_games(hall, room, club_id)
    for other in await kin(hall, room):
        await other.change(follow)
        if other.table.club == club_id:
            await _bring_games(hall, other, club_id)


async def _bring_games(hall: Hall, room: Room, club_id: str) -> None:
    # From the log, since a table that an earlier version began lists only its last game.
    bodies = await hall.store.clubs.log(room.code, containing=f'"{e.Started.__name__}"')
    events = await CLUBS.run(
        lambda: [each for body in bodies for each in e.Entry.decode(body).events]
    )
    ids = [each.game_id for each in events if isinstance(each, e.Started)]
    await hall.store.clubs.await_games(club_id, ids)


def host_on(room: Room, key: str | None) -> Person:
    """Of the people on this device, the host if it has them."""
    held = [each.id for each in room.table.holding(key)]
    return room.person(key, room.table.host if room.table.host in held else None)


async def delete_closed(hall: Hall, club: Club) -> None:
    for code, changed_at in await hall.store.clubs.tables(club.id):
        if changed_at <= time.time() - EVENING_SECONDS:
            await hall.store.clubs.delete_table(code)
            hall.heard(code, None)
