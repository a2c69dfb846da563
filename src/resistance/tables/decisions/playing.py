"""Decisions during a game: moves, the leader's draft, stand-ins, pausing and nudging."""

from typing import Final

from resistance.game import IllegalMove
from resistance.game.phases import Proposing
from resistance.game.seats import sorted_seats
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Situation
from resistance.tables.decisions.speaking import last_words
from resistance.tables.errors import NotNow
from resistance.tables.state import Draft, Person

NUDGE_EVERY_SECONDS: Final = 15


def move(situation: Situation, actor: Person, command: c.MoveCommand) -> list[e.TableEvent]:
    """The engine judges the move when the event is applied, before it is stored."""
    seat = situation.seat(actor)
    require_turn(situation, command.turn)
    counted = situation.running_game().counted(seat, command.move())
    moved = e.Moved(seat, counted)
    return [*take_back(situation, actor, c.TakeBack()), moved, *last_words(situation, [moved])]


def show_draft(situation: Situation, actor: Person, command: c.ShowDraft) -> list[e.TableEvent]:
    seat = situation.seat(actor)
    require_turn(situation, command.turn)
    game = situation.running_game()
    board = game.board
    if game.view().phase != Proposing.name:
        raise IllegalMove("wrong_phase", phase=game.view().phase)
    if seat != board.leader:
        raise IllegalMove("not_leader")
    if command.mission is not None:
        # Any team of the right size makes the engine judge the mission alone.
        size = next((each.size for each in board.choices if each.mission == command.mission), 0)
        board.propose(range(size), command.mission)
    draft = Draft(sorted_seats(command.team, len(board.players)), command.mission)
    return [] if draft == situation.table.draft else [e.Drafted(draft)]


def hand_to_bot(situation: Situation, actor: Person, command: c.HandToBot) -> list[e.TableEvent]:
    situation.seat(actor)
    situation.running_game()
    player = situation.human(command.player)
    if player.stand_in:
        return []
    if player.key != actor.key and not situation.is_away(player):
        raise NotNow("player_present", name=player.name, seconds=round(situation.pace.idle_after))
    # Someone who is connected may only be arguing, and gets time to take the seat back.
    may_object = player.key != actor.key and player.key in situation.online
    stand_in = e.StandIn(
        player.id, playing=True, wait=situation.pace.claim_wait if may_object else 0
    )
    return [stand_in, situation.notice("stand_in", player, about=actor)]


def take_back(situation: Situation, actor: Person, _command: c.TakeBack) -> list[e.TableEvent]:
    if not actor.stand_in:
        return []
    return [e.StandIn(actor.id, playing=False), situation.notice("back", actor)]


def pause(situation: Situation, actor: Person, command: c.Pause) -> list[e.TableEvent]:
    situation.seat(actor)
    situation.running_game()
    if command.paused == situation.table.clock.paused:
        return []
    notice = situation.notice("paused" if command.paused else "resumed", actor)
    return [e.Paused(command.paused), notice]


def nudge(situation: Situation, actor: Person, command: c.Nudge) -> list[e.TableEvent]:
    require_turn(situation, command.turn)
    table = situation.table
    awaited = [table.players[seat] for seat in situation.running_game().waiting_for]
    keys = {each.key for each in awaited if each.key and not each.stand_in} - {actor.key}
    since = max(table.clock.phase_started, situation.now - NUDGE_EVERY_SECONDS)
    if not keys or any(line.notice == "nudged" and line.at >= since for line in table.chat):
        return []
    return [situation.notice("nudged", actor, tell=tuple(sorted(keys)))]


def require_turn(situation: Situation, turn: int) -> None:
    if turn != situation.table.turn:
        raise NotNow("stale_turn")
