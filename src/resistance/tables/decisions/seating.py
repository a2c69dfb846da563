"""Decisions about one person: joining, coming back, their name and face, watching and leaving."""

from collections.abc import Iterable

from msgspec.structs import replace

from resistance.game.rules import MAX_PLAYERS
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotNow
from resistance.tables.faces import dealt_a_face
from resistance.tables.names import check_distinct, clean_name
from resistance.tables.state import MOST_ONLOOKERS, Person, Table


def join(
    situation: Situation,
    typed_name: str,
    key: str,
    *,
    seated: bool,
    watching: bool,
    face: int | None = None,
) -> list[e.TableEvent]:
    """`seated` insists on a seat now. Otherwise, whoever finds none waits for the next."""
    table, name = situation.table, clean_name(typed_name)
    if any(person.name == name for person in table.holding(key)):
        return []  # A second tap on Join.
    if table.settings.locked:
        raise NotNow("table_locked")
    if left := namesake(name, [each for each in table.players if not (each.key or each.bot)]):
        # Their seat stands until the lobby opens, and its game has no secrets left.
        return [e.Rekeyed(left.id, key, reclaimed=False, keeps_onlookers=True)]
    if seated:
        situation.require_lobby()
        situation.require_room()
    else:
        require_standing_room(table)
    check_distinct(name, [person.name for person in table.people])
    if known := namesake(name, table.departed[::-1]):
        person = Person(known.id, name, key, wins=known.wins, games=known.games, face=known.face)
    else:
        person = dealt_a_face(Person(table.next_id, name, key, face=face), table.people)
    return enter(situation, replace(person, watching=watching))


def namesake(name: str, people: Iterable[Person]) -> Person | None:
    for person in people:
        try:
            check_distinct(name, [person.name])
        except NotNow:
            return person
    return None


def rename(situation: Situation, actor: Person, command: c.Rename) -> list[e.TableEvent]:
    table, name = situation.table, clean_name(command.name)
    if name == actor.name:
        return []
    if table.running and actor in table.players:
        raise NotNow("name_in_play")
    check_distinct(name, [person.name for person in table.people if person != actor])
    events: list[e.TableEvent] = [e.Relabelled(actor.id, name, actor.face)]
    if actor.member:
        events.append(e.Tied(actor.id, None))
    known = namesake(name, table.departed[::-1])
    # Two who sat in one game are two people.
    if known and not any(
        each.side_of(known.id) and each.side_of(actor.id) for each in table.played
    ):
        events.append(e.Recognised(actor.id, known.id))
    notice = situation.notice("renamed", replace(actor, name=name), about=actor)
    # An onlooker's new name could be a message to the players.
    return events if table.running else [*events, notice]


def set_face(situation: Situation, actor: Person, command: c.SetFace) -> list[e.TableEvent]:
    if command.face == actor.face:
        return []
    for player in situation.table.players:
        if player.face == command.face and not player.bot:
            raise NotNow("face_taken", name=player.name)
    return [e.Relabelled(actor.id, actor.name, command.face)]


def watch(situation: Situation, actor: Person, command: c.Watch) -> list[e.TableEvent]:
    table, person = situation.table, actor
    told: list[e.TableEvent] = []
    if command.player is not None and command.player != actor.id:
        situation.require_host(actor)
        person = situation.person(command.player)
        if person in table.players:
            situation.human(person.id)
        told.append(situation.notice("benched" if command.watching else "unbenched", person))
    if command.watching == person.watching:
        return []
    if person in table.players:
        if command.watching:
            require_standing_room(table)
        if table.game:
            return [e.Excused(person.id, command.watching), *told]
    changed = replace(person, watching=command.watching, stand_in=False)
    # Leaving would pass the role on, but a host who sits out still runs the evening.
    kept = [e.HostPassed(person.id)] if person.id == table.host else []
    return [e.Left(person.id), *enter(situation, changed), *kept, *told]


def leave(situation: Situation, actor: Person, _command: c.Leave) -> list[e.TableEvent]:
    table = situation.table
    events: list[e.TableEvent] = []
    if actor in table.players and table.running:
        situation.require_lobby()
    others = [player for player in table.players if player.key and player != actor]
    if table.game and not others and (actor in table.players or actor.id == table.host):
        # Nobody would be left to start a rematch.
        events.append(e.BackToLobby())
    events += _pass_host(situation, actor)
    if (
        table.settings.locked
        and table.devices <= {actor.key}
        and len(table.holding(actor.key)) == 1
    ):
        # Nobody would be left to unlock it.
        events.append(e.Configured(replace(table.settings, locked=False)))
    return [*events, e.Left(actor.id)]


def remove(situation: Situation, actor: Person, command: c.Remove) -> list[e.TableEvent]:
    situation.require_host(actor)
    if command.player == actor.id:
        return leave(situation, actor, c.Leave())
    person = situation.person(command.player)
    if person in situation.table.players:
        situation.require_lobby()
    if person.bot:
        return [e.Left(person.id)]
    return [e.Left(person.id, removed=True), situation.notice("removed", person)]


def enter(situation: Situation, person: Person) -> list[e.TableEvent]:
    table = situation.table
    wants_seat_now = not (table.game or person.watching)
    if wants_seat_now and len(table.players) < MAX_PLAYERS:
        return [e.Joined(person, seated=True)]
    if wants_seat_now and (bots := [each for each in table.players if each.bot]):
        notice = situation.notice("replaces_bot", person, about=bots[-1])
        return [e.Joined(person, seated=False), e.Left(bots[-1].id), notice]
    return [e.Joined(person, seated=False)]


def _pass_host(situation: Situation, actor: Person) -> list[e.TableEvent]:
    players = situation.table.players if actor.id == situation.table.host else ()
    present = [each for each in players if each != actor and not situation.is_away(each)]
    return [e.HostPassed(heir.id) for heir in present[:1]]


def require_standing_room(table: Table) -> None:
    if len(table.onlookers) >= MOST_ONLOOKERS:
        raise NotNow("too_many_onlookers", most=MOST_ONLOOKERS)
