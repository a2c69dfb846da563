"""Decisions during a game: moves, the leader's draft, stand-ins, pausing and abandoning."""

from resistance.game import IllegalMove
from resistance.game.phases import Proposing
from resistance.game.seats import sorted_seats
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Moment
from resistance.tables.errors import NotNow
from resistance.tables.state import Draft, Person


def move(moment: Moment, actor: Person, command: c.MoveCommand) -> list[e.Event]:
    """The engine judges the move when the event is applied, before it is stored."""
    seat = moment.seat(actor)
    _require_turn(moment, command.turn)
    counted = moment.running_game().counted(seat, command.move())
    return [*take_back(moment, actor, c.TakeBack()), e.Moved(seat, counted)]


def show_draft(moment: Moment, actor: Person, command: c.ShowDraft) -> list[e.Event]:
    seat = moment.seat(actor)
    _require_turn(moment, command.turn)
    game = moment.running_game()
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
    return [] if draft == moment.table.draft else [e.Drafted(draft)]


def hand_to_bot(moment: Moment, actor: Person, command: c.HandToBot) -> list[e.Event]:
    moment.seat(actor)
    moment.running_game()
    player = moment.human(command.player)
    if player.stand_in:
        return []
    if player.key != actor.key and not moment.is_away(player):
        raise NotNow("player_present", name=player.name, seconds=round(moment.pace.idle_after))
    # Someone who is connected may only be arguing, and gets time to take the seat back.
    may_object = player.key != actor.key and player.key in moment.online
    stand_in = e.StandIn(player.id, playing=True, wait=moment.pace.claim_wait if may_object else 0)
    return [stand_in, moment.notice("stand_in", player, about=actor)]


def take_back(moment: Moment, actor: Person, _command: c.TakeBack) -> list[e.Event]:
    if not actor.stand_in:
        return []
    return [e.StandIn(actor.id, playing=False), moment.notice("back", actor)]


def pause(moment: Moment, actor: Person, command: c.Pause) -> list[e.Event]:
    moment.seat(actor)
    moment.running_game()
    if command.paused == moment.table.clock.paused:
        return []
    notice = moment.notice("paused" if command.paused else "resumed", actor)
    return [e.Paused(command.paused), notice]


def abandon(moment: Moment, actor: Person, command: c.Abandon) -> list[e.Event]:
    moment.seat(actor)
    moment.running_game()
    assert actor.key
    players = moment.table.players
    devices = {p.key for p in players if p.key and (p.key in moment.online or not p.stand_in)}
    agreed = devices & {*moment.table.abandoning, actor.key}
    if command.agree and 2 * len(agreed) > len(devices):
        return [moment.notice("abandoned", actor), e.BackToLobby()]
    return [e.AbandonVoted(actor.key, command.agree)]


def _require_turn(moment: Moment, turn: int) -> None:
    if turn != moment.table.turn:
        raise NotNow("stale_turn")
