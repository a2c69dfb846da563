"""After a split: people leave one of the group's tables, and arrive at another with their score."""

import dataclasses
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables import roster
from resistance.tables.decisions import seating
from resistance.tables.decisions.playing import require_turn
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotNow
from resistance.tables.evolve import evolve
from resistance.tables.names import check_distinct
from resistance.tables.state import Person, Table


def reunite(situation: Situation, actor: Person, command: c.Reunite) -> list[e.TableEvent]:
    """Only whether they may. The moving takes several tables, so it is `hosting/reunion.py`'s."""
    situation.require_host(actor)
    require_turn(situation, command.turn)
    if situation.table.running:
        raise NotNow("not_over")
    if situation.table.key_scope:
        raise NotNow("reunite_at_first", code=situation.table.key_scope)
    return []


def require_free(table: Table, code: str, people: Collection[int]) -> None:
    if table.running and any(each.id in people for each in table.players):
        raise NotNow("playing_at_other_table", code=code)


def go(situation: Situation, code: str, to: str, people: Collection[int]) -> list[e.TableEvent]:
    """From the table with this `code`."""
    table = situation.table
    require_free(table, code, people)
    going = tuple(each.id for each in table.people if each.id in people and each.key)
    if not going:
        return []
    events: list[e.TableEvent] = []
    staying = [each for each in table.players if each.key and each.id not in going]
    if table.game and not table.running and not staying:
        # Nobody would be left to start a rematch,
        events.append(e.BackToLobby())
    if table.settings.locked and not staying:
        # or to unlock it.
        events.append(e.Configured(replace(table.settings, locked=False)))
    return [*events, e.Went(to, going)]


def arrive(situation: Situation, other: Table, people: Sequence[Person]) -> list[e.TableEvent]:
    """These `people` of the `other` table. The two have numbered their newcomers apart."""
    events: list[e.TableEvent] = []
    for person in people:
        table = situation.table
        if any(each.name == person.name for each in table.holding(person.key)):
            continue
        seating.require_standing_room(table)
        check_distinct(person.name, [each.name for each in table.people])
        known = _known(person, table)
        score = known if known and known.games > person.games else person
        newcomer = Person(
            known.id if known else table.next_id,
            person.name,
            person.key,
            wins=score.wins,
            games=score.games,
            face=person.face,
            watching=person.watching,
            member=person.member if other.club == table.club else None,
        )
        entered = seating.enter(situation, newcomer)
        entry = e.Entry(situation.now, tuple(entered), table.downtime)
        situation = dataclasses.replace(situation, table=evolve(table, table.version, entry))
        events += entered
    everyone = situation.table.people + situation.table.departed
    ids = {
        each.id: here.id
        for each in other.departed + other.people
        if not each.bot and (here := seating.namesake(each.name, everyone))
    }
    theirs = [game for game in other.played if any(game.side_of(each.id) for each in people)]
    brought = e.GamesBrought(tuple(roster.renumbered(game, ids) for game in theirs))
    return [*events, brought] if events and theirs else events


def _known(person: Person, table: Table) -> Person | None:
    """As they left this table, even if they have corrected their name since."""
    same = [each for each in table.departed if (each.id, each.key) == (person.id, person.key)]
    return same[0] if same else seating.namesake(person.name, table.departed[::-1])
