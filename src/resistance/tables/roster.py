"""How people's coming, going and changing devices changes a table. A part of `evolve`."""

from collections.abc import Collection, Iterable, Mapping, Set
from typing import Any

from msgspec.structs import replace

from resistance.game.rules import MAX_PLAYERS
from resistance.tables.events import Parted, Recognised, Rekeyed, Swapped, Went
from resistance.tables.faces import with_own_face
from resistance.tables.state import (
    DEPARTURES_KEPT,
    GAMES_LISTED,
    PARTINGS_KEPT,
    Parting,
    Person,
    Played,
    Table,
)


def join(table: Table, person: Person, seated: bool) -> Table:
    table = replace(
        table,
        next_id=max(table.next_id, person.id + 1),
        departed=tuple(each for each in table.departed if each.id != person.id),
        removed=tuple(key for key in table.removed if key != person.key),
        partings=tuple(
            replace(each, people=tuple(p for p in each.people if p.key != person.key))
            for each in table.partings
        ),
    )
    person = with_own_face(person, table.players if seated else ())
    if not seated:
        return replace(table, onlookers=(*table.onlookers, person))
    host = person.id if table.host is None and person.key else table.host
    # Whoever has a score and no seat has sat out.
    rested = (*table.rested, person.id) if person.games else table.rested
    return replace(table, players=(*table.players, person), host=host, rested=rested)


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
        rested=tuple(each for each in table.rested if each != person_id),
    )


def next_to_sit(table: Table) -> list[Person]:
    """The onlookers for whom the next game has a free seat, or that of a bot."""
    room = MAX_PLAYERS - sum(bool(each.key) and not each.watching for each in table.players)
    return _queue(table)[:room]


def seat_onlookers(table: Table) -> Table:
    for person in next_to_sit(table):
        if len(table.players) == MAX_PLAYERS:
            table = remove(table, [each for each in table.players if each.bot][-1].id)
        table = _seat(table, person)
    return table


def excuse_players(table: Table) -> Table:
    """Those who asked to sit out leave their seats, all before any is filled."""
    for player in table.players:
        if player.watching:
            table = join(remove(table, player.id), replace(player, stand_in=False), seated=False)
    return table


def rotation(table: Table, online: Set[str]) -> list[Swapped]:
    """The swaps after a game. Whoever waits and is not connected only keeps their place."""
    here = [each.id for each in waiting(table) if each.key in online]
    return list(map(Swapped, due_to_rest(table, online), here)) if here else []


def waiting(table: Table) -> list[Person]:
    """The queue, but for those who get a free seat."""
    return _queue(table)[len(next_to_sit(table)) :]


def due_to_rest(table: Table, online: Set[str]) -> list[int]:
    """Whoever is not connected, and then whoever has gone longest without a rest.

    Of those who have had none, the last to join go first. Nobody who is here leaves unplayed.
    """
    last = None if table.running else table.last_played
    stayers = [each for each in table.players if each.key and not each.watching]
    gone = [each.id for each in (*next_to_sit(table), *stayers) if each.key not in online]
    here = {each.id for each in stayers} - {*gone}
    in_turn = (*sorted(here - {*table.rested}, reverse=True), *table.rested)
    return gone + [n for n in in_turn if n in here and (last is None or last.side_of(n))]


def swap(table: Table, event: Swapped) -> Table:
    seat = table.seat_of(event.player)
    assert seat is not None
    player = replace(table.players[seat], stand_in=False)
    coming = next(each for each in table.onlookers if each.id == event.waiting)
    table = _seat(join(remove(table, player.id), player, seated=False), coming)
    *others, seated = table.players
    return replace(table, players=(*others[:seat], seated, *others[seat:]))


def part(table: Table, event: Parted) -> Table:
    gone = tuple(each for each in table.people if each.id in event.people)
    parting = Parting(event.code, gone, table.games_begun)
    table = keep_only(table, {each.id for each in table.people} - {*event.people})
    # A new turn, so that a second tap is stale.
    return replace(
        table, partings=(*table.partings, parting)[-PARTINGS_KEPT:], first_turn=table.turn + 1
    )


def go_over(table: Table, event: Went) -> Table:
    gone = tuple(each for each in table.people if each.id in event.people)
    # The queue first, or it would take the seats as they are freed.
    for person in reversed(gone):
        table = leave(table, person.id, removed=False)
    earlier = [p for each in table.partings if each.code == event.code for p in each.people]
    others = [each for each in table.partings if each.code != event.code]
    parting = Parting(event.code, (*earlier, *gone), table.games_begun)
    return replace(table, partings=(*others, parting)[-PARTINGS_KEPT:])


def with_games(table: Table, brought: Iterable[Played]) -> Table:
    """A game that is brought again may name people who were unknown the first time."""

    def filled(had: tuple[int, ...], new: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(one or other for one, other in zip(had, new, strict=False))

    played = {each.id: each for each in table.played}
    for game in brought:
        had = played.get(game.id, game)
        played[game.id] = replace(
            had,
            resistance=filled(had.resistance, game.resistance),
            spies=filled(had.spies, game.spies),
        )
    in_order = sorted(played.values(), key=lambda each: each.at or 0)
    return replace(table, played=tuple(in_order[-GAMES_LISTED:]))


def recognise(table: Table, event: Recognised) -> Table:
    person = next(each for each in table.people if each.id == event.person)
    was = next(each for each in table.departed if each.id == event.was)
    table = change(table, person.id, wins=person.wins + was.wins, games=person.games + was.games)
    ids = {n: n for game in table.played for n in game.resistance + game.spies}
    return replace(
        table,
        departed=tuple(each for each in table.departed if each != was),
        played=tuple(renumbered(each, ids | {was.id: person.id}) for each in table.played),
    )


def renumbered(game: Played, ids: Mapping[int, int]) -> Played:
    return replace(
        game,
        resistance=tuple(ids.get(each, 0) for each in game.resistance),
        spies=tuple(ids.get(each, 0) for each in game.spies),
    )


def untied(table: Table) -> Table:
    """A member's id means nothing in another club."""
    for person in table.people:
        table = change(table, person.id, member=None)
    return replace(table, departed=tuple(replace(each, member=None) for each in table.departed))


def keep_only(table: Table, people: Collection[int]) -> Table:
    for person in table.people:
        if person.id not in people:
            table = remove(table, person.id)
    table = seat_onlookers(table)
    if table.host in people:
        return table
    return replace(table, host=next(each.id for each in table.players if each.key))


def _queue(table: Table) -> list[Person]:
    return [each for each in table.onlookers if not each.watching]


def _seat(table: Table, onlooker: Person) -> Table:
    others = tuple(each for each in table.onlookers if each.id != onlooker.id)
    rested = (*table.rested, onlooker.id)
    return replace(join(replace(table, onlookers=others), onlooker, seated=True), rested=rested)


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
