"""The host's decisions: bots, the seat order, the settings, and starting a game."""

import dataclasses
from functools import reduce
from random import SystemRandom
from typing import Any, Final

from msgspec import UNSET
from msgspec.structs import replace

from resistance.bots import BOTS, DEFAULT_BOT, LEVELS
from resistance.game import Deal, MalformedInput, Rules
from resistance.game.rules import MAX_PLAYERS, MIN_PLAYERS
from resistance.game.setups import name_of, with_shot_held
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables import roster
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import Forbidden, NotNow
from resistance.tables.evolve import back_to_lobby
from resistance.tables.faces import dealt_a_face
from resistance.tables.keys import new_token
from resistance.tables.names import bot_name, clean_call_link, clean_name
from resistance.tables.state import Line, Person, Settings, Table

SEATED_BOTS: Final = tuple(name for name in BOTS if name in (*LEVELS, "random"))


def first_events(
    name: str, key: str, rules: dict[str, Any], club: str | None = None, face: int | None = None
) -> list[e.TableEvent]:
    table = Table(settings=Settings(_playable(rules)), club=club)
    host = dealt_a_face(Person(table.next_id, clean_name(name), key, face=face), ())
    return [e.Snapshot.of(table), e.Joined(host, seated=True)]


def add_bot(situation: Situation, actor: Person, command: c.AddBot) -> list[e.TableEvent]:
    situation.require_host(actor)
    situation.require_lobby()
    level = DEFAULT_BOT if command.bot is None else command.bot
    if level not in SEATED_BOTS:
        raise MalformedInput("unknown_bot_level", bot=level, known=SEATED_BOTS)
    situation.require_room()
    return [e.Joined(bot, seated=True) for bot in _new_bots(situation.table, 1, level)]


def make_host(situation: Situation, actor: Person, command: c.MakeHost) -> list[e.TableEvent]:
    host = situation.table.host
    if host != actor.id:
        situation.seat(actor)
        if host is not None and not situation.is_away(situation.person(host)):
            raise Forbidden("host_present", seconds=round(situation.pace.idle_after))
    heir = situation.human(command.player)
    return [] if heir.id == host else [e.HostPassed(heir.id), situation.notice("new_host", heir)]


def configure(situation: Situation, actor: Person, command: c.Configure) -> list[e.TableEvent]:
    situation.require_host(actor)
    changes = {
        field: value
        for field in Settings.__struct_fields__
        if (value := getattr(command, field, UNSET)) is not UNSET
    }
    if changes.keys() - {"locked", "show_of_hands", "call_link"}:
        situation.require_lobby()
    if "call_link" in changes:
        changes["call_link"] = clean_call_link(changes["call_link"] or "")
    if "rules" in changes:
        changes["rules"] = _playable(changes["rules"], situation.table.settings.rules)
        changes["setup"] = name_of(changes["rules"], command.rules_for)
    if changes.get("first_leader") is not None:
        situation.player(changes["first_leader"])
    settings = replace(situation.table.settings, **changes).sized(len(situation.table.players))
    return [] if settings == situation.table.settings else [e.Configured(settings)]


def arrange(situation: Situation, actor: Person, command: c.Arrange) -> list[e.TableEvent]:
    situation.require_host(actor)
    situation.require_lobby()
    if sorted(command.order) != sorted(player.id for player in situation.table.players):
        raise NotNow("order_mismatch")
    return [e.Arranged(command.order)]


def start(situation: Situation, actor: Person, command: c.Start) -> list[e.TableEvent]:
    situation.require_host(actor)
    situation.require_lobby()
    table = situation.table
    if command.side and not (_is_solo(table) and actor in table.players):
        raise NotNow("side_needs_solo")
    bots = _new_bots(table, MIN_PLAYERS - len(table.players), DEFAULT_BOT) if command.fill else []
    players = len(table.players) + len(bots)
    leader = table.seat_of(table.settings.first_leader)
    settings = table.settings.sized(players)
    while True:
        deal = Deal.draw(players, SystemRandom(), settings.rules, first_leader=leader)
        if command.side is None or deal.roles[situation.seat(actor)].side is command.side:
            break
    back = [
        player for player in table.players if player.stand_in and player.key in situation.online
    ]
    return [
        *(e.StandIn(player.id, playing=False) for player in back),
        *(e.Joined(bot, seated=True) for bot in bots),
        # The log spells out the rules of each game, whatever a set-up may come to mean.
        *([e.Configured(settings)] if settings.setup else []),
        e.Started(new_token(), deal, command.side),
        e.Said(Line(situation.now, actor.name, notice="game_begins", number=table.next_game)),
    ]


def rematch(situation: Situation, actor: Person, command: c.Rematch) -> list[e.TableEvent]:
    situation.require_host(actor)
    if situation.table.game is None:
        raise NotNow("not_started")
    if situation.table.running:
        raise NotNow("not_over")
    lobby, side = back_to_lobby(situation.table), situation.table.side
    swaps = roster.rotation(lobby, situation.with_here(actor))
    told = [_swap_notice(situation, each) for each in swaps]
    if not command.deal:
        return [e.BackToLobby(), *swaps, *told]
    lobby = reduce(roster.swap, swaps, lobby)
    dropped = [situation.notice("side_dropped", actor)] if side and not _is_solo(lobby) else []
    again = c.Start(side=None if dropped else side)
    started = start(dataclasses.replace(situation, table=lobby), actor, again)
    # Loading begins at this entry, so it must open with the lobby itself.
    return [e.Snapshot.of(lobby), *told, *started, *dropped]


def let_in(situation: Situation, actor: Person, command: c.LetIn) -> list[e.TableEvent]:
    situation.require_host(actor)
    situation.require_lobby()
    table, person = situation.table, situation.person(command.player)
    if person in table.players:
        return []
    due = roster.due_to_rest(table, situation.with_here(actor))
    if not due or person not in roster.waiting(table):
        raise NotNow("no_seat_to_give", name=person.name)
    swap = e.Swapped(due[0], person.id)
    return [swap, _swap_notice(situation, swap)]


def _swap_notice(situation: Situation, swap: e.Swapped) -> e.Said:
    coming, going = situation.person(swap.waiting), situation.person(swap.player)
    return situation.notice("swapped", coming, about=going)


def _is_solo(table: Table) -> bool:
    return sum(not player.bot for player in table.players) == 1


def _playable(fields: dict[str, Any], before: Rules | None = None) -> Rules:
    """More players may still come, so here the roles need only fit the largest table."""
    rules = Rules.from_dict(fields)
    if before and rules.assassin_role == before.assassin_role:
        rules = with_shot_held(rules)
    rules.roles(MAX_PLAYERS)
    return rules


def _new_bots(table: Table, count: int, level: str) -> list[Person]:
    bots: list[Person] = []
    for offset in range(count):
        others = (*table.people, *bots)
        name = bot_name([person.name for person in others])
        bots.append(dealt_a_face(Person(table.next_id + offset, name, bot=level), others))
    return bots
