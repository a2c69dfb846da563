"""Which member each person at a club's table is."""

import time

from msgspec.structs import replace

from resistance.clubs.club import Club, Member, members_at
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions import seating
from resistance.tables.decisions.situation import Situation
from resistance.tables.names import alike
from resistance.tables.state import Person, Table


def tie(club: Club, situation: Situation) -> list[e.TableEvent]:
    """Ties everyone to their member, and says so where the two names differ."""
    events: list[e.TableEvent] = []
    for person, member in _members(club, situation.table):
        if member is None:
            events += [e.Tied(person.id, None)] if person.member else []
        elif club.known_as(person.name, time.time()) != member and _can_be(member, situation):
            events += _become(situation, person, member)
        elif person.member != member.id:
            events += _tied(situation, person, member)
    return events


def repick(
    club: Club, key: str, wrong: Member, right: Member, situation: Situation
) -> list[e.TableEvent]:
    """This device took a seat as the `wrong` member."""
    members = _members(club, situation.table)
    mistaken = [person for person, member in members if member == wrong and person.key == key]
    if not mistaken or any(member == right for _, member in members):
        return []
    if _can_be(right, situation):
        return _become(situation, mistaken[0], right)
    return _tied(situation, mistaken[0], right)


def _members(club: Club, table: Table) -> list[tuple[Person, Member | None]]:
    people = [each for each in table.people if not each.bot and table.club == club.id]
    names, ties = [each.name for each in people], [each.member for each in people]
    return list(zip(people, members_at(club, names, ties, time.time()), strict=True))


def _can_be(member: Member, situation: Situation) -> bool:
    table = situation.table
    return not (table.running or seating.namesake(member.name, table.people))


def _become(situation: Situation, person: Person, member: Member) -> list[e.TableEvent]:
    worn = any(each.face == member.face and not each.bot for each in situation.table.players)
    dressed = person if worn else replace(person, face=member.face)
    renamed = seating.rename(situation, dressed, c.Rename(member.name))
    return [*renamed, e.Tied(person.id, member.id)]


def _tied(situation: Situation, person: Person, member: Member) -> list[e.TableEvent]:
    tied = e.Tied(person.id, member.id)
    if alike(person.name, member.name):
        return [tied]
    said = situation.notice("counts_for", person, about=replace(person, name=member.name))
    # Like their other lines, an onlooker's could be a message to the players.
    unheard = situation.table.running and person in situation.table.onlookers
    return [] if unheard else [tied, said]
