"""A club's tables: which are open, a table's joining, and making them forget a name."""

import re
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import Final

import msgspec
from msgspec.structs import replace

from resistance.clubs.club import EVENING_SECONDS, Club, Member
from resistance.game import Record
from resistance.tables import events as e
from resistance.tables import roster
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotFound, NotNow, TryAgain
from resistance.tables.evolve import back_to_lobby
from resistance.tables.hosting.hall import Hall
from resistance.tables.hosting.room import Room
from resistance.tables.names import alike
from resistance.tables.state import Person, Table
from resistance.work import CLUBS

TABLES_SHOWN: Final = 6
# A game in which nobody has moved for so long has been walked away from.
FORSAKEN_SECONDS: Final = 30 * 60
# The fields of a log that hold what people typed.
_TYPED: Final = ("name", "about", "text", "players")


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

    def follow(code: str, situation: Situation) -> list[e.TableEvent]:
        other = situation.table
        # The code of a table that has expired may be a stranger's by now.
        is_kin = other.partings and (other.key_scope or code) == (room.table.key_scope or room.code)
        return [e.JoinedClub(club_id)] if is_kin and other.club in (None, had) else []

    await room.change(decide)
    await _bring_games(hall, room, club_id)
    # The tables that a split made of the same group.
    for code in filter(None, (room.table.key_scope, *(p.code for p in room.table.partings))):
        with suppress(NotFound):
            other = await hall.room(code)
            await other.change(partial(follow, code))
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


async def forget(hall: Hall, club: Club, member: Member) -> None:
    """Clears each table whose log has the member's name, as a player or in the chat.

    A closed table is deleted. An open one starts afresh from its lobby, with no chat, so that no
    other form of the name stays either. If one is in mid-game, this refuses and changes nothing.
    """
    store, now = hall.store.clubs, time.time()
    others = [each.name for each in club.members if each != member]
    aliases = [each.name for each in member.aliases if not any(alike(each.name, o) for o in others)]
    names = [member.name, *aliases]
    closed, still_open = [], []
    for code, changed_at in await store.tables(club.id):
        if await CLUBS.run(partial(_mentions, await store.log(code), names)):
            if changed_at > now - EVENING_SECONDS:
                still_open.append(await hall.room(code))
            else:
                closed.append(code)
    for room in still_open:
        _require_pause(room.table, room.code, hall.uptime.clock.now())
    for room in still_open:
        await room.change(partial(_afresh, room.code, names))
        await store.trim_log(room.code)
    for code in closed:
        await _delete(hall, code)


async def delete_closed(hall: Hall, club: Club) -> None:
    for code, changed_at in await hall.store.clubs.tables(club.id):
        if changed_at <= time.time() - EVENING_SECONDS:
            await _delete(hall, code)


async def _delete(hall: Hall, code: str) -> None:
    await hall.store.clubs.delete_table(code)
    hall.heard(code, None)


def _require_pause(table: Table, code: str, now: float) -> None:
    if table.running and now - table.stirred_at < FORSAKEN_SECONDS:
        raise NotNow("member_in_play", code=code)


def _afresh(code: str, names: Collection[str], situation: Situation) -> list[e.TableEvent]:
    def theirs(name: str) -> bool:
        return any(alike(name, each) for each in names)

    table = situation.table
    _require_pause(table, code, situation.now)
    table = back_to_lobby(table) if table.game else table
    for person in table.people:
        if theirs(person.name) and not person.bot:
            table = roster.leave(table, person.id, removed=False)
    last = Record.from_json(table.last_record) if table.last_record else None
    if last:
        last = replace(last, players=tuple("Anon" if theirs(n) else n for n in last.players))
    table = replace(
        table,
        chat=(),
        departed=tuple(each for each in table.departed if not theirs(each.name)),
        partings=tuple(
            replace(each, people=tuple(p for p in each.people if not theirs(p.name)))
            for each in table.partings
        ),
        last_record=last.to_json() if last else None,
        # Nobody may be left to unlock it.
        settings=replace(table.settings, locked=table.settings.locked and bool(table.devices)),
    )
    return [e.Snapshot.of(table)]


def _mentions(bodies: list[str], names: Collection[str]) -> bool:
    # Czech declines a name by its ending, so a long one counts without its last letters.
    stems = [re.escape(name[: max(len(name) - 2, 3)]) for name in names]
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(stems)})", re.IGNORECASE)
    typed = {each for body in bodies for each in _typed(msgspec.json.decode(body))}
    return any(
        pattern.search(text) if field == "text" else any(alike(text, name) for name in names)
        for field, text in typed
    )


def _typed(value: object, field: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, each in value.items():
            yield from _typed(each, name)
    elif isinstance(value, list):
        for each in value:
            yield from _typed(each, field)
    elif isinstance(value, str) and field == "last_record":
        yield from _typed(msgspec.json.decode(value))
    elif isinstance(value, str) and field in _TYPED:
        yield field, value
