"""What a table does by itself: bots' moves and remarks, and timers, claims and votes that end.

Bots think ahead of time and move at a moment that was fixed when the phase began, so the
delay shows nothing of their role, their card or their thinking.
"""

import logging
from random import Random
from typing import Final, NamedTuple

from resistance.bots import BOTS, DEFAULT_BOT, RandomBot, talk
from resistance.game import Board, Game, Move, Propose
from resistance.game.seats import Seats
from resistance.tables import events as e
from resistance.tables.decisions.abandoning import close_vote
from resistance.tables.decisions.handover import settle_claims, settles_at
from resistance.tables.decisions.situation import Pace, Situation
from resistance.tables.state import Draft, Line, Table

logger = logging.getLogger(__name__)

THINKING_TIME: Final = 1.0
LINES_BEFORE_REPEATING: Final = 8


class Plan(NamedTuple):
    """What was thought out for one turn, and for the questions that were open."""

    turn: int
    questions: Seats
    moves: dict[int, Move]
    remarks: list[tuple[int, talk.Remark | None]]


def due_at(table: Table, pace: Pace) -> float | None:
    """When the next chore is due; None if the table only waits for people."""
    times = [settles_at(table, claim) for claim in table.claims]
    if table.game and table.running:
        if table.questions or _speakers(table):
            times.append(table.clock.phase_started)
        if _awaited_bots(table):
            times.append(table.clock.bots_wait_from + pace.bot_delay)
        if table.clock.deadline is not None:
            times.append(table.clock.deadline)
        if table.abandon_vote_ends is not None:
            times.append(table.abandon_vote_ends)
    return min(times, default=None)


def think(table: Table, pace: Pace, at: float) -> Plan:
    """Work out all that is due at that time. Slow, so it runs off the event loop."""
    game = table.game
    if game is None or not table.running:
        return Plan(table.turn, table.questions, {}, [])
    moves = {
        seat: _decide(game, seat, table.players[seat].bot or DEFAULT_BOT)
        for seat in _due_seats(table, pace, at)
    }
    board = game.board
    remarks = [(seat, _remark(board, seat, asked=False)) for seat in _speakers(table)]
    just_said = [line.remark for line in table.chat[-LINES_BEFORE_REPEATING:]]
    remarks = [(seat, None if said in just_said else said) for seat, said in remarks]
    remarks += [(seat, _remark(board, seat, asked=True)) for seat in table.questions]
    return Plan(table.turn, table.questions, moves, remarks)


def carry_out(situation: Situation, plan: Plan) -> list[e.Event]:
    """The part of a plan that still applies: people may have moved while the bots thought."""
    table, events = situation.table, settle_claims(situation) or close_vote(situation)
    if events or table.game is None or plan.turn != table.turn:
        return events
    if plan.remarks and plan.questions == table.questions and (plan.questions or _speakers(table)):
        lines = [Line(situation.now, table.players[s].name, remark=r) for s, r in plan.remarks if r]
        events.append(e.BotsSpoke(tuple(lines)))
    due = _due_seats(table, situation.pace, situation.now)
    # All together or not at all: a bot that went alone would stand out.
    if plan.moves.keys() >= set(due):
        for seat in due:
            events += _move_for(situation, seat, table.game.counted(seat, plan.moves[seat]))
    return events


def _move_for(situation: Situation, seat: int, move: Move) -> list[e.Event]:
    player, draft = situation.table.players[seat], situation.table.draft
    if player.bot or player.stand_in:
        return [e.Moved(seat, move, stand_in=not player.bot)]
    if not isinstance(move, Propose) or draft == Draft():
        return [situation.notice("timed_out", player), e.Moved(seat, move, stand_in=True)]
    move = _completed(situation.running_game().board, draft, move)
    own = move.team == draft.team
    notice = situation.notice("draft_sent" if own else "draft_completed", player)
    return [notice, e.Moved(seat, move, stand_in=not own)]


def _completed(board: Board, draft: Draft, advised: Propose) -> Propose:
    """The leader's picks, and for whatever they left open, the bot's."""
    picked = len(draft.team)
    mission, size = min(
        ((each.mission, each.size) for each in board.choices),
        key=lambda each: (
            each[0] != draft.mission,
            each[1] != picked,
            each[1] < picked,
            each[0] != advised.mission,
        ),
    )
    seats = dict.fromkeys([*draft.team, *advised.team, *range(len(board.players))])
    return Propose(tuple(sorted(list(seats)[:size])), mission)


def _awaited_bots(table: Table) -> list[int]:
    awaited = table.game.waiting_for if table.game else ()
    return [seat for seat in awaited if table.players[seat].bot or table.players[seat].stand_in]


def _due_seats(table: Table, pace: Pace, at: float) -> list[int]:
    if table.game and table.clock.deadline is not None and table.clock.deadline <= at:
        return list(table.game.waiting_for)
    return _awaited_bots(table) if table.clock.bots_wait_from + pace.bot_delay <= at else []


def _speakers(table: Table) -> list[int]:
    if table.game is None or table.remarked_turn == table.turn:
        return []
    return talk.speakers(table.game.board, [s for s, each in enumerate(table.players) if each.bot])


def _remark(board: Board, seat: int, *, asked: bool) -> talk.Remark | None:
    try:
        return talk.suspicions(board, seat) if asked else talk.unasked(board, seat)
    except Exception:
        # The game must go on, even with a bot lost for words.
        logger.exception("A bot could not word a remark.")
        return None


def _decide(game: Game, seat: int, level: str) -> Move:
    view = game.view(seat)
    try:
        move = BOTS[level](Random()).decide(view)
        game.play(seat, move)
    except Exception as error:
        # Only the kind of error: its details could show a role.
        logger.error("The %s bot failed with %s, and plays at random.", level, type(error).__name__)
        return RandomBot().decide(view)
    return move
