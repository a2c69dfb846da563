"""How people's coming, going and changing devices changes a table. A part of `evolve`."""

from typing import Any

from msgspec.structs import replace

from resistance.game.rules import MAX_PLAYERS
from resistance.tables.events import Rekeyed
from resistance.tables.faces import with_own_face
from resistance.tables.state import DEPARTURES_KEPT, Person, Table


def join(table: Table, person: Person, seated: bool) -> Table:
    table = replace(
        table,
        next_id=max(table.next_id, person.id + 1),
        departed=tuple(each for each in table.departed if each.id != person.id),
        removed=tuple(key for key in table.removed if key != person.key),
    )
    person = with_own_face(person, table.players if seated else ())
    if not seated:
        return replace(table, onlookers=(*table.onlookers, person))
    host = person.id if table.host is None and person.key else table.host
    return replace(table, players=(*table.players, person), host=host)


def leave(table: Table, person_id: int, removed: bool) -> Table:
    if removed:
        keys = [each.key for each in table.people if each.id == person_id and each.key]
        table = replace(table, removed=(*table.removed, *keys)[-DEPARTURES_KEPT:])
    if table.game and table.seat_of(person_id) is not None:
        table = change(_without_handovers(table, person_id), person_id, key=None)
    else:
        table = remove(table, person_id)
    if table.host == person_id:
        humans = sorted((each for each in table.players if each.key), key=lambda p: p.stand_in)
        table = replace(table, host=humans[0].id if humans else None)
    return table if table.game else seat_onlookers(table)


def remove(table: Table, person_id: int) -> Table:
    settings = table.settings
    if settings.first_leader == person_id:
        settings = replace(settings, first_leader=None)
    scored = [each for each in table.people if each.id == person_id and each.games and not each.bot]
    return replace(
        _without_handovers(table, person_id),
        players=tuple(each for each in table.players if each.id != person_id),
        onlookers=tuple(each for each in table.onlookers if each.id != person_id),
        departed=(*table.departed, *scored)[-DEPARTURES_KEPT:],
        settings=settings,
    )


def next_to_sit(table: Table) -> list[Person]:
    """The onlookers for whom the next game has a free seat, or that of a bot."""
    room = MAX_PLAYERS - sum(bool(each.key) for each in table.players)
    return [each for each in table.onlookers if not each.watching][:room]


def seat_onlookers(table: Table) -> Table:
    for person in next_to_sit(table):
        if len(table.players) == MAX_PLAYERS:
            table = remove(table, [each for each in table.players if each.bot][-1].id)
        others = tuple(each for each in table.onlookers if each.id != person.id)
        table = join(replace(table, onlookers=others), person, seated=True)
    return table


def rekey(table: Table, event: Rekeyed) -> Table:
    """What the old device answered holds for the new one, unless that has answered itself."""
    old = next(each.key for each in table.people if each.id == event.person)

    def moved(keys: tuple[str, ...], opposed: tuple[str, ...]) -> tuple[str, ...]:
        return (*keys, event.key) if old in keys and event.key not in keys + opposed else keys

    table = _without_handovers(table, event.person)
    table = replace(
        table,
        onlookers=tuple(p for p in table.onlookers if event.keeps_onlookers or p.key != event.key),
        claims=tuple(
            replace(c, agreed=moved(c.agreed, c.refused), refused=moved(c.refused, c.agreed))
            for c in table.claims
        ),
        abandoning=moved(table.abandoning, table.staying),
        staying=moved(table.staying, table.abandoning),
    )
    mark = {"reclaimed": True} if event.reclaimed else {}
    return change(table, event.person, key=event.key, stand_in=False, **mark)


def change(table: Table, person_id: int, **fields: Any) -> Table:
    def changed(people: tuple[Person, ...]) -> tuple[Person, ...]:
        return tuple(replace(each, **fields) if each.id == person_id else each for each in people)

    return replace(table, players=changed(table.players), onlookers=changed(table.onlookers))


def _without_handovers(table: Table, person_id: int) -> Table:
    return replace(
        table,
        claims=tuple(each for each in table.claims if each.player != person_id),
        offers=tuple(each for each in table.offers if each.player != person_id),
    )
