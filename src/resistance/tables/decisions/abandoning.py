"""The vote to abandon a game. Who voted is never told: it would show who is losing.

A device that has gone counts against until the vote ends, since it may only be asleep.
"""

from collections.abc import Set

from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Situation
from resistance.tables.state import EVERYONE, Line, Person, Table


def abandon(situation: Situation, actor: Person, command: c.Abandon) -> list[e.TableEvent]:
    situation.seat(actor)
    situation.running_game()
    assert actor.key
    table, online = situation.table, situation.online | {actor.key}
    agreed = agreeing(table, online) | {actor.key}
    if command.agree and len(agreed) >= needed(table, online):
        return _abandoned(situation)
    return [e.AbandonVoted(actor.key, command.agree)]


def agreeing(table: Table, online: Set[str]) -> set[str]:
    return table.devices.intersection(table.abandoning, online)


def needed(table: Table, online: Set[str]) -> int:
    devices = {p.key for p in table.players if p.key and (p.key in online or not p.stand_in)}
    return len(devices) // 2 + 1


def close_vote(situation: Situation) -> list[e.TableEvent]:
    table = situation.table
    if table.abandon_vote_ends is None or situation.now < table.abandon_vote_ends:
        return []
    counted = table.devices & {*situation.online, *table.staying}
    if 2 * len(agreeing(table, situation.online)) > len(counted):
        return _abandoned(situation)
    return [e.AbandonLapsed()]


def _abandoned(situation: Situation) -> list[e.TableEvent]:
    return [e.BackToLobby(), e.Said(Line(situation.now, "", notice="abandoned"), tell=(EVERYONE,))]
