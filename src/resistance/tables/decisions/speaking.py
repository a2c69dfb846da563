"""When bots speak, and how long their moves wait for talk. Every time follows from public facts.

Times are in beats, and a beat is the bots' delay: with none, nothing waits.
"""

import logging
from collections.abc import Collection, Sequence
from itertools import takewhile
from random import Random
from typing import Final

from resistance.bots import talk
from resistance.bots.speech.cues import Cue, Occasion
from resistance.game import Board, Game
from resistance.game.modules import steps_in_play
from resistance.game.sightings import checks
from resistance.tables import events as e
from resistance.tables.decisions.situation import Pace, Situation
from resistance.tables.state import Line, Table

logger = logging.getLogger(__name__)

_TO_BEGIN: Final = 0.75
# A page shows no talk while it turns over the votes or the cards.
_AFTER_REVEAL: Final = {
    Occasion.VOTED: 1.75,
    Occasion.INCONSISTENT: 1.75,
    Occasion.MISSION_BACK: 3.25,
    Occasion.SAW_CARD: 3.25,
    Occasion.SHOT: 4.5,
    Occasion.CONFER: 4.5,
}
_TO_READ: Final = 1.75
_TO_ANSWER: Final = 6.0
_TO_THINK: Final = 0.5
_LONGEST_WAIT: Final = 15.0
_TO_TYPE_ON: Final = 3.0
_TO_DECLARE: Final = 10.0
_TO_PASS: Final = 0.5
_TO_SEE_A_CARD: Final = 0.75


def next_line_at(table: Table, pace: Pace) -> float | None:
    if not table.cues:
        return None
    begins = table.cued_at + pace.bot_delay * _AFTER_REVEAL.get(table.cues[0].occasion, _TO_BEGIN)
    last = next((line.at for line in reversed(table.chat) if line.phrase), 0)
    return max(begins, last + pace.bot_delay * _TO_READ)


def moves_at(table: Table, pace: Pace) -> float:
    """Bots finish talking before they move. While people have yet to vote, bots stay open to
    argument, but no chatter holds them up for good.
    """
    game, beat, began = table.game, pace.bot_delay, table.clock.phase_started
    if game and game.board.step and game.board.step.optional:
        # Most of these end in a pass, and a round can have many.
        return table.clock.bots_wait_from + beat * _TO_PASS
    soonest = table.clock.bots_wait_from + beat * (1 + _TO_SEE_A_CARD * _just_turned_up(game))
    if game is None or not table.bots or game.view().phase in ("briefing", "mission"):
        return soonest
    line_at = next_line_at(table, pace)
    last = next((line.at for line in reversed(table.chat) if not line.notice), 0)
    people = [seat for seat, each in enumerate(table.players) if not each.played_by_bot]
    if game.board.missions_over and people:
        # Any of them may be a spy with a guess.
        until = (line_at or max(last, began)) + beat * _TO_ANSWER
    elif game.view().phase != "vote":
        until = (line_at or last) + beat * _TO_READ
        if _undeclared(game.board, people):
            until = max(until, began + beat * _TO_DECLARE)
    elif any(table.players[s].key and not table.players[s].stand_in for s in game.waiting_for):
        until = (line_at or max(last, began)) + beat * _TO_ANSWER
    else:
        owed = line_at if line_at and table.cues[0].owed else 0
        until = max(table.stirred_at, owed, last) + beat * _TO_THINK
    until = max(until, table.typed_at + beat * _TO_TYPE_ON)
    return max(soonest, min(until, began + beat * _LONGEST_WAIT))


def _undeclared(board: Board, people: Collection[int]) -> bool:
    """Whether a person has made a check in this round, and not yet said what it showed."""
    now = len(board.proposals)
    told = {(each.seat, each.about) for each in board.statements if each.after == now}
    made = [each for each in checks(board) if each.after == now and each.viewer in people]
    return any((each.viewer, each.subject) not in told for each in made)


def _just_turned_up(game: Game | None) -> int:
    """How many cards the deal has shown since anyone's last move."""
    if game is None or game.board.team or not game.turn:
        return 0
    board, steps = game.board, steps_in_play(game.board.rules)
    fresh = (each for each in reversed(board.events) if each.after == len(board.proposals))
    return len(list(takewhile(lambda each: steps[each.kind].by_deal, fresh)))


def think(table: Table, pace: Pace, at: float) -> tuple[list[talk.Speech], tuple[Cue, ...], Game]:
    """The lines that are due, the cues that are left, and the game with their statements."""
    assert table.game
    speeches: list[talk.Speech] = []
    game, cues, due = table.game, table.cues, next_line_at(table, pace)
    while cues and due is not None and due <= at and not (speeches and pace.bot_delay):
        said = (*table.phrases, *(each.phrase for each in speeches))
        try:
            speech = talk.speak(game.view(cues[0].seat), cues[0], said, Random())
        except Exception as error:
            # The game must go on. Only the kind of error: its details could show a role.
            logger.error("A bot was lost for words, with %s.", type(error).__name__)
            speech = None
        speeches += [speech] if speech else []
        game, cues = talk.after(speech, game, cues, table.bots)
    return speeches, cues, game


def spoken(
    situation: Situation, speeches: Sequence[talk.Speech], left: tuple[Cue, ...]
) -> e.BotsSpoke:
    players, now = situation.table.players, situation.now
    lines = [
        Line(now, players[seat].name, phrase=phrase, seat=seat, statements=stances, remarks=remarks)
        for seat, phrase, stances, remarks in speeches
    ]
    return e.BotsSpoke(tuple(lines), left)


def last_words(situation: Situation, events: Sequence[e.TableEvent]) -> list[e.TableEvent]:
    """If these moves end the game. In the same entry, so that a finished table stays as it is."""
    game, bots = situation.table.game, situation.table.bots
    moves = [event for event in events if isinstance(event, e.Moved)]
    if game is None or not bots or len(moves) < len(game.waiting_for):
        return []
    for moved in moves:
        game = game.play(moved.seat, moved.move)
    return (
        [spoken(situation, talk.last_words(game.view(), bots, Random()), ())]
        if game.outcome
        else []
    )
