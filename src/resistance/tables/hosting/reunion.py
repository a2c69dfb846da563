"""Moving people between the tables that splits have made of one group.

They leave one table before they arrive at the other, so nobody is ever at both. If the second step
is lost, the first table's parting still has them, and the same request finishes the move.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from resistance.tables import events as e
from resistance.tables.decisions import reuniting, seating
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotFound, NotNow
from resistance.tables.evolve import evolve
from resistance.tables.hosting.hall import Hall
from resistance.tables.hosting.room import Room
from resistance.tables.names import clean_name
from resistance.tables.state import Line, Person


async def kin(hall: Hall, room: Room) -> list[Room]:
    """The group's other tables."""
    first = room.table.key_scope or room.code
    found, seen = [room], {room.code}
    for each in found:
        for code in (first, *(parting.code for parting in each.table.partings)):
            if code not in seen:
                seen.add(code)
                with suppress(NotFound):
                    other = await hall.room(code)
                    # The code of a table that has expired may be a stranger's by now.
                    if other.table.partings and (other.table.key_scope or code) == first:
                        found.append(other)
    return found[1:]


async def come_over(
    hall: Hall, room: Room, key: str, typed_name: str, *, seated: bool, watching: bool
) -> bool:
    """Whether this device, or else this name with its score, has come from another table.

    `seated` and `watching` are as in joining.
    """
    others = [] if room.table.holding(key) else await kin(hall, room)
    moves = [(each, [p for p in _bound_for(room, each) if p.key == key]) for each in others]
    if not any(people for _, people in moves):
        moves = [(each, _left_as(clean_name(typed_name), key, room, each)) for each in others]
    moves = [(other, people) for other, people in moves if people][:1]
    if not moves:
        return False
    if room.table.settings.locked:
        raise NotNow("table_locked")
    if seated:
        here = Situation(room.table, hall.uptime.clock.now(), set(), hall.pace)
        here.require_lobby()
        here.require_room()
    ((other, people),) = moves
    wanting = [replace(each, watching=True) if watching else each for each in people]
    await _move(hall, room, [(other, wanting)])
    room.presence.touch(key)
    return True


async def reunite(hall: Hall, room: Room) -> None:
    def close(situation: Situation) -> list[e.TableEvent]:
        notice = e.Said(Line(situation.now, "", notice="reunited"))
        return [e.Reunited(), notice] if situation.table.partings else []

    await _move(hall, room, [(other, _bound_for(room, other)) for other in await kin(hall, room)])
    await room.change(close)
    room.welcome_back()


def _bound_for(room: Room, other: Room) -> list[Person]:
    """Who is at the other table, or has left it for this one and not arrived."""
    under_way = [
        person
        for parting in other.table.partings
        if parting.code == room.code
        for person in parting.people
        if room.table.moved_to(person.key) == other.code
    ]
    return [each for each in (*other.table.people, *under_way) if each.key]


def _left_as(name: str, key: str, room: Room, other: Room) -> list[Person]:
    """Whoever has left the other table under this name, with a later score than any here."""
    stood_up = [each for each in other.table.players if not (each.key or each.bot)]
    left = seating.namesake(name, [*stood_up, *other.table.departed[::-1]])
    here = seating.namesake(name, room.table.people + room.table.departed[::-1])
    if left is None or here in room.table.people or left.games <= (here.games if here else 0):
        return []
    return [replace(left, key=key, watching=False)]


async def _move(hall: Hall, room: Room, moves: Sequence[tuple[Room, list[Person]]]) -> None:
    # A rehearsal, so that whatever refuses them does so while they still have their seats.
    table, now = room.table, hall.uptime.clock.now()
    for other, people in moves:
        reuniting.require_free(other.table, other.code, {each.id for each in people})
        events = reuniting.arrive(Situation(table, now, set(), hall.pace), other.table, people)
        table = evolve(table, table.version, e.Entry(now, tuple(events), table.downtime))
    for other, people in moves:
        await other.change(
            partial(
                reuniting.go, code=other.code, to=room.code, people={each.id for each in people}
            )
        )
        await room.change(partial(reuniting.arrive, other=other.table, people=people))
