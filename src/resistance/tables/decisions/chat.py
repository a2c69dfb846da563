"""Decisions about people's talk: their lines, their statements, and their questions to bots."""

from typing import Final

from msgspec.structs import replace

from resistance.bots.speech.cues import Cue, Occasion, after_words
from resistance.game.acts.statements import MAX_STATEMENTS, room_for
from resistance.hearing import Heard, hear
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotNow, TooFast
from resistance.tables.names import clean_line
from resistance.tables.state import Line, Person

MOST_LINES: Final = 5
WITHIN_SECONDS: Final = 10


def say(situation: Situation, actor: Person, command: c.Say) -> list[e.TableEvent]:
    table, text = situation.table, clean_line(command.text)
    _check_rate(situation, actor)
    line = Line(situation.now, actor.name, text, onlooker=actor in table.onlookers)
    if table.game is None or not table.running or line.onlooker:
        return [e.Said(line)]
    seat, board = situation.seat(actor), table.game.board
    heard, room = hear(text, board.players, seat), room_for(board.statements, seat)
    events = _with_answers(
        situation, seat, line, heard._replace(statements=heard.statements[:room])
    )
    if len(heard.statements) > room:
        spent = Line(situation.now, actor.name, notice="statements_spent", number=MAX_STATEMENTS)
        events.append(e.Said(spent))
    return events


def state(situation: Situation, actor: Person, command: c.State) -> list[e.TableEvent]:
    seat = situation.seat(actor)
    situation.running_game().state(seat, command.about, command.stance)
    heard = Heard(((command.about, command.stance),))
    return _with_answers(situation, seat, Line(situation.now, actor.name), heard)


def ask(situation: Situation, actor: Person, command: c.Ask) -> list[e.TableEvent]:
    seat = situation.seat(actor)
    situation.running_game()
    bot = situation.player(command.player)
    if not bot.bot:
        raise NotNow("not_a_bot", name=bot.name)
    _check_rate(situation, actor)
    notice = situation.notice("asks_why" if command.why else "asks", actor, about=bot)
    cue = Cue(situation.seat(bot), Occasion.WHY if command.why else Occasion.WHO, to=seat)
    return [replace(notice, cues=(cue,))]


def _with_answers(situation: Situation, seat: int, line: Line, heard: Heard) -> list[e.TableEvent]:
    if heard.statements:
        line = replace(line, seat=seat, statements=heard.statements)
    cues = tuple(after_words(situation.running_game().board, seat, heard, situation.table.bots))
    return [e.Said(line, cues)]


def _check_rate(situation: Situation, actor: Person) -> None:
    recent = [
        line
        for line in situation.table.chat + situation.table.withheld
        if line.name == actor.name
        and (line.text or line.notice in ("asks", "asks_why"))
        and line.at > situation.now - WITHIN_SECONDS
    ]
    if situation.pace.rate_limits and len(recent) >= MOST_LINES:
        raise TooFast("chat_too_fast", most=MOST_LINES, seconds=WITHIN_SECONDS)
