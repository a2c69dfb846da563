"""Taking a deleted member's name from the tables at which they sat, and from guests' seats."""

from collections.abc import Collection, Iterator
from functools import partial, reduce
from typing import Final, NamedTuple

from msgspec.structs import replace

from resistance.clubs.books import READ_AT_ONCE, Books
from resistance.clubs.club import Club, Member
from resistance.clubs.games import Played
from resistance.game import Record
from resistance.storage.clubs import Change
from resistance.tables import events as e
from resistance.tables import roster
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotNow
from resistance.tables.evolve import back_to_lobby
from resistance.tables.hosting.hall import Hall
from resistance.tables.hosting.room import Room
from resistance.tables.names import alike
from resistance.tables.state import Person, Table
from resistance.work import CLUBS

# A game in which nobody has moved for so long has been walked away from.
FORSAKEN_SECONDS: Final = 30 * 60
_NAMELESS: Final = "Anon"


class Haunt(NamedTuple):
    """A table at which a member sat under these `names`. A game that is `in_play` must end."""

    room: Room
    changed_at: float
    names: set[str]
    in_play: bool


async def haunts(hall: Hall, club: Club, member: Member) -> list[Haunt]:
    store, found = hall.store.clubs, []
    for code, changed_at in await store.tables(club.id):
        if names := await CLUBS.run(partial(_names_in, await store.log(code), club, member)):
            room = await hall.room(code)
            in_play = _in_play(room.table, hall.uptime.clock.now())
            found.append(Haunt(room, changed_at, names, in_play))
    return found


async def leave_tables(hall: Hall, club: Club, member: Member) -> None:
    """Each starts afresh from its lobby, with no chat, so that no other form of the name stays.

    If one is in mid-game, this refuses and changes nothing.
    """
    found = await haunts(hall, club, member)
    if playing := [each.room.code for each in found if each.in_play]:
        raise NotNow("member_in_play", code=playing[0])
    for room, changed_at, names, _ in found:
        await room.change(partial(_afresh, room.code, club, member, names))
        await hall.store.clubs.trim_log(room.code, room.table.version, changed_at)


async def leave_guests_seats(hall: Hall, books: Books, member_id: int, club: Club) -> Club:
    """They may have played while the club was full."""
    member, after = club.member(member_id), 0
    while rows := await hall.store.clubs.games(club.id, READ_AT_ONCE, after=after):
        for played in await CLUBS.each(Played.of, rows):
            note = played.filed
            guests = [n for n, bot in enumerate(note.bots) if not (bot or note.members[n])]
            if not guests:
                continue
            game = await hall.finished_game(played.id)
            names = tuple(
                _NAMELESS if seat in guests and _is_called(club, member, name) else name
                for seat, name in enumerate(game.record.players)
            )
            if names != game.record.players:
                archive = replace(game, record=replace(game.record, players=names)).encode()
                row = note.row(played.id, played.position, archive=archive)
                club = await books.save(club, Change(changed=[row]))
        after = rows[-1].position
    return club


def _is_called(club: Club, member: Member, name: str) -> bool:
    known = club.named(name)
    return known.id == member.id if known else any(alike(name, a.name) for a in member.aliases)


def _is_member(club: Club, member: Member, person: Person) -> bool:
    tied = club.current(person.member)
    return tied == member if tied else not person.bot and _is_called(club, member, person.name)


def _names_in(bodies: list[str], club: Club, member: Member) -> set[str]:
    """Of whoever had the member's name, and every name of whoever was tied to them."""
    names: dict[int, set[str]] = {}
    tied: dict[int, int | None] = {}
    for body in bodies:
        for event in e.Entry.decode(body).events:
            if isinstance(event, e.Relabelled):
                names.setdefault(event.person, set()).add(event.name)
            elif isinstance(event, e.Tied):
                tied[event.person] = event.member
            for person in _people_in(event):
                names.setdefault(person.id, set()).add(person.name)
                tied[person.id] = person.member
    return {
        name
        for person, used in names.items()
        for name in used
        if club.current(tied.get(person)) == member or _is_called(club, member, name)
    }


def _people_in(event: e.TableEvent) -> Iterator[Person]:
    people: tuple[Person, ...] = ()
    if isinstance(event, e.Joined):
        people = (event.person,)
    elif isinstance(event, e.Snapshot):
        parted = (person for each in event.partings for person in each.people)
        people = (*parted, *event.departed, *event.onlookers, *event.players)
    return (each for each in people if not each.bot)


def _in_play(table: Table, now: float) -> bool:
    return table.running and now - table.stirred_at < FORSAKEN_SECONDS


def _afresh(
    code: str, club: Club, member: Member, names: Collection[str], situation: Situation
) -> list[e.TableEvent]:
    table, theirs = situation.table, partial(_is_member, club, member)
    if _in_play(table, situation.now):
        raise NotNow("member_in_play", code=code)
    ended = table.game is not None and not table.running
    table = back_to_lobby(table) if table.game else table
    for person in table.people:
        if theirs(person):
            table = roster.leave(table, person.id, removed=False)
    if ended:
        table = reduce(roster.swap, roster.rotation(table, situation.online), table)
    last = Record.from_json(table.last_record) if table.last_record else None
    if last:
        last = replace(last, players=tuple(_NAMELESS if n in names else n for n in last.players))
    table = replace(
        table,
        chat=(),
        departed=tuple(each for each in table.departed if not theirs(each)),
        partings=tuple(
            replace(each, people=tuple(p for p in each.people if not theirs(p)))
            for each in table.partings
        ),
        last_record=last.to_json() if last else None,
        # Nobody may be left to unlock it.
        settings=replace(table.settings, locked=table.settings.locked and bool(table.devices)),
    )
    return [e.Snapshot.of(table)]
