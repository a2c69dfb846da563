"""What a table does by itself: bots' moves and remarks, and timers, claims and votes that end.

Bots think ahead of time and move at a moment that was fixed when the phase began, so the
delay shows nothing of their role, their card or their thinking. A thought that is not ready by
then gives way to a hasty move.
"""

import logging
from random import Random
from typing import Final, NamedTuple

from resistance.bots import BOTS, DEFAULT_BOT, RandomBot
from resistance.bots.hasty import HastyBot
from resistance.bots.speech.cues import Cue
from resistance.bots.speech.secrets import true_to_its_word
from resistance.bots.talk import Speech
from resistance.game import Answer, Board, Game, Move
from resistance.tables import events as e
from resistance.tables.decisions import speaking
from resistance.tables.decisions.abandoning import close_vote
from resistance.tables.decisions.handover import settle_claims, settles_at
from resistance.tables.decisions.hands import count_hands
from resistance.tables.decisions.passing import is_passing
from resistance.tables.decisions.situation import Pace, Situation
from resistance.tables.state import Draft, Table

logger = logging.getLogger(__name__)

THINKING_TIME: Final = 1.0


class Plan(NamedTuple):
    """What was thought out for one turn and its cues: lines, the cues that are `left`, moves."""

    turn: int
    cues: tuple[Cue, ...]
    speeches: list[Speech]
    left: tuple[Cue, ...]
    moves: dict[int, Move]


def due_at(table: Table, pace: Pace) -> float | None:
    """When the next chore is due; None if the table only waits for people."""
    times = [settles_at(table, claim) for claim in table.claims]
    if table.game and table.running:
        if (line_at := speaking.next_line_at(table, pace)) is not None:
            times.append(line_at)
        if _awaited_bots(table):
            times.append(speaking.moves_at(table, pace))
        if table.clock.deadline is not None:
            times.append(table.clock.deadline)
        if table.hands and table.hands.counts_at:
            times.append(table.hands.counts_at)
        if table.abandon_vote_ends is not None:
            times.append(table.abandon_vote_ends)
    return min(times, default=None)


def think(table: Table, pace: Pace, at: float) -> Plan:
    """Work out all that is due at that time. Slow, so it runs off the event loop."""
    if not table.running:
        return Plan(table.turn, table.cues, [], table.cues, {})
    speeches, left, game = speaking.think(table, pace, at)
    moves = {
        seat: _decide(game, seat, table.players[seat].bot) for seat in due_seats(table, pace, at)
    }
    return Plan(table.turn, table.cues, speeches, left, moves)


def in_haste(table: Table, pace: Pace, at: float) -> Plan:
    """In place of a plan that is not ready on time: the same moves are due, and talk can wait."""
    assert table.game
    decide, seats = HastyBot().decide, due_seats(table, pace, at)
    moves = {seat: decide(table.game.view(seat)) for seat in seats}
    return Plan(table.turn, table.cues, [], table.cues, moves)


def carry_out(situation: Situation, plan: Plan) -> list[e.TableEvent]:
    """The part of a plan that still applies: people may have moved while the bots thought."""
    table = situation.table
    events = settle_claims(situation) or close_vote(situation) or count_hands(situation)
    if events or table.game is None or plan.turn != table.turn:
        return events
    if plan.cues == table.cues != plan.left:
        events.append(speaking.spoken(situation, plan.speeches, plan.left))
    elif plan.speeches:
        return []
    due = due_seats(table, situation.pace, situation.now)
    # All together or not at all: a bot that went alone would stand out.
    if plan.moves.keys() >= set(due):
        for seat in due:
            events += _move_for(situation, seat, table.game.counted(seat, plan.moves[seat]))
    return events + speaking.last_words(situation, events)


def _move_for(situation: Situation, seat: int, move: Answer) -> list[e.TableEvent]:
    player, draft = situation.table.players[seat], situation.table.draft
    if is_passing(situation.table, seat):
        return [e.Moved(seat, Answer())]
    if player.played_by_bot:
        return [e.Moved(seat, move, stand_in=not player.bot)]
    if (step := situation.running_game().board.step) and step.optional:
        return [situation.notice("timed_out_passing", player), e.Moved(seat, Answer())]
    if situation.running_game().view().phase != "proposal" or draft == Draft():
        return [situation.notice("timed_out", player), e.Moved(seat, move, stand_in=True)]
    move = _completed(situation.running_game().board, draft, move)
    own = move.seats == draft.team
    notice = situation.notice("draft_sent" if own else "draft_completed", player)
    return [notice, e.Moved(seat, move, stand_in=not own)]


def _completed(board: Board, draft: Draft, advised: Answer) -> Answer:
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
    seats = dict.fromkeys([*draft.team, *advised.seats, *range(len(board.players))])
    return Answer(tuple(seats)[:size], mission=mission)


def _awaited_bots(table: Table) -> list[int]:
    """With them, whoever has set the card in question to pass."""
    awaited = table.game.waiting_for if table.game else ()
    return [
        seat for seat in awaited if table.players[seat].played_by_bot or is_passing(table, seat)
    ]


def due_seats(table: Table, pace: Pace, at: float) -> list[int]:
    if table.game and table.clock.deadline is not None and table.clock.deadline <= at:
        return list(table.game.waiting_for)
    return _awaited_bots(table) if speaking.moves_at(table, pace) <= at else []


def _decide(game: Game, seat: int, own_level: str | None) -> Move:
    """A stand-in has no level of its own, and is not bound by the person's words."""
    view, level = game.view(seat), own_level or DEFAULT_BOT
    try:
        decide = BOTS[level](Random()).decide
        move = true_to_its_word(view, decide) if own_level else decide(view)
        game.play(seat, move)
    except Exception as error:
        # Only the kind of error: its details could show a role.
        logger.error("The %s bot failed with %s, and plays at random.", level, type(error).__name__)
        return RandomBot().decide(view)
    return move
