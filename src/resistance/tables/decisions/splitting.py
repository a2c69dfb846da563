"""One group into two tables. A device is at one table, so all who share it stay together."""

from collections.abc import Mapping, Sequence
from random import SystemRandom
from statistics import fmean
from typing import Final

from msgspec.structs import replace

from resistance.game.rules import MIN_PLAYERS
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables import roster
from resistance.tables.decisions.playing import require_turn
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotNow
from resistance.tables.evolve import back_to_lobby
from resistance.tables.keys import new_code
from resistance.tables.state import Line, Parting, Person, Table

LEAST_TO_SPLIT: Final = 2 * MIN_PLAYERS
# Five couples can only be six and four. A bot then takes the fifth seat.
_LEAST_AT_A_TABLE: Final = MIN_PLAYERS - 1

_Group = list[Person]


def split(situation: Situation, actor: Person, command: c.Split) -> list[e.TableEvent]:
    """`Parted` comes last. The second table is stored with it, in the same transaction."""
    table = situation.table
    situation.require_host(actor)
    require_turn(situation, command.turn)
    if table.running:
        raise NotNow("not_over")
    if command.by_rating and table.club is None:
        raise NotNow("no_ratings")
    devices: dict[str, _Group] = {}
    for person in table.people:
        if person.key and not person.watching:
            devices.setdefault(person.key, []).append(person)
    if (count := sum(map(len, devices.values()))) < LEAST_TO_SPLIT:
        raise NotNow("too_few_to_split", least=LEAST_TO_SPLIT, got=count)
    halves = _halves(list(devices.values()), situation.ratings if command.by_rating else {})
    if min(map(len, halves)) < _LEAST_AT_A_TABLE:
        raise NotNow("cannot_split_devices")
    leaving = next(half for half in halves if all(each.key != actor.key for each in half))
    keys, code = {each.key for each in leaving}, new_code()
    events: list[e.TableEvent] = [e.Said(Line(situation.now, "", notice="split", about=code))]
    if table.game:
        swaps = roster.rotation(back_to_lobby(table), situation.with_here(actor))
        events += [e.BackToLobby(), *swaps]
    return [*events, e.Parted(code, tuple(each.id for each in table.people if each.key in keys))]


def second_table(table: Table, code: str, parted: e.Parted, at: float) -> list[e.TableEvent]:
    """Its first entry, from the table with this `code` as it is just before `parted`."""
    second = roster.keep_only(table, parted.people)
    second = replace(
        second,
        key_scope=table.key_scope or code,
        chat=(Line(at, "", notice="split_from", about=code),),
        partings=(Parting(code, (), table.games_begun),),
    )
    return [e.Snapshot.of(second)]


def _halves(groups: Sequence[_Group], ratings: Mapping[str, float]) -> tuple[_Group, _Group]:
    """From a random cut of the most even sizes, move or swap groups while that evens ratings."""
    groups = SystemRandom().sample(groups, len(groups))
    usual = fmean(ratings.values() or [0])
    sizes = [len(group) for group in groups]
    sums = [sum(ratings.get(each.name, usual) for each in group) for group in groups]
    everyone, total = sum(sizes), sum(sums)

    def gaps(first: set[int]) -> tuple[int, float]:
        size, strength = sum(sizes[n] for n in first), sum(sums[n] for n in first)
        # The gap between the two means, times the two sizes.
        return abs(everyone - 2 * size), round(abs(strength * everyone - total * size), 6)

    numbers, cuts = range(len(groups)), {0: set[int]()}
    for n in numbers:
        cuts = {size + sizes[n]: cut | {n} for size, cut in cuts.items()} | cuts
    first = min(cuts.values(), key=lambda cut: gaps(cut)[0])
    while True:
        changes = [{n} for n in numbers] + [{n, m} for n in first for m in {*numbers} - first]
        best = min((first ^ change for change in changes), key=gaps)
        if gaps(best) >= gaps(first):
            break
        first = best
    return (
        [each for n in numbers if n in first for each in groups[n]],
        [each for n in numbers if n not in first for each in groups[n]],
    )
