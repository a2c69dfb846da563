"""Decisions about people's talk: their lines, their taps, and their questions to bots."""

from typing import Final

from msgspec.structs import replace

from resistance.bots.speech.cues import after_words
from resistance.bots.speech.listening import hear_at
from resistance.game import Kind, Remark, Topic
from resistance.game.acts.remarks import checked_remark
from resistance.game.acts.statements import MAX_STATEMENTS
from resistance.game.talk import within_limits
from resistance.hearing import Heard
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotNow, TooFast
from resistance.tables.names import clean_line
from resistance.tables.state import Line, Person, last_heard

MOST_LINES: Final = 5
WITHIN_SECONDS: Final = 10
_TYPING_EVERY_SECONDS: Final = 2


def say(situation: Situation, actor: Person, command: c.Say) -> list[e.TableEvent]:
    table, text = situation.table, clean_line(command.text)
    _check_rate(situation, actor)
    line = Line(situation.now, actor.name, text, onlooker=actor in table.onlookers)
    if table.game is None or not table.running or line.onlooker:
        return [e.Said(line)]
    seat, board = situation.seat(actor), table.game.board
    heard = hear_at(board, text, seat, drafting=bool(table.draft.team))
    stances, remarks = within_limits(board, seat, heard.statements, heard.remarks)
    kept = heard._replace(statements=stances, remarks=remarks)
    events = _with_answers(situation, seat, line, kept)
    if kept != heard:
        spent = Line(situation.now, actor.name, notice="statements_spent", number=MAX_STATEMENTS)
        events.append(e.Said(spent))
    return events


def state(situation: Situation, actor: Person, command: c.State) -> list[e.TableEvent]:
    seat = situation.seat(actor)
    situation.running_game().state(seat, command.about, command.stance)
    heard = Heard(((command.about, command.stance),))
    return _with_answers(situation, seat, Line(situation.now, actor.name), heard)


def remark(situation: Situation, actor: Person, command: c.Remark) -> list[e.TableEvent]:
    seat, game = situation.seat(actor), situation.running_game()
    given = Remark(
        command.kind, command.seats, command.vote, command.role, command.topic, command.to
    )
    made = checked_remark(given, len(game.board.players))
    game.remark(seat, made)
    if made.kind is Kind.ASK:
        _check_rate(situation, actor)
    return _with_answers(situation, seat, Line(situation.now, actor.name), Heard(remarks=(made,)))


def ask(situation: Situation, actor: Person, command: c.Ask) -> list[e.TableEvent]:
    situation.seat(actor)
    situation.running_game()
    bot = situation.player(command.player)
    if not bot.bot:
        raise NotNow("not_a_bot", name=bot.name)
    topic = Topic.WHY_STANCE if command.why else Topic.SUSPECTS
    return remark(situation, actor, c.Remark(Kind.ASK, topic=topic, to=situation.seat(bot)))


def retract(situation: Situation, actor: Person, _command: c.Retract) -> list[e.TableEvent]:
    seat = situation.seat(actor)
    situation.running_game()
    return [e.Unheard(seat)] if last_heard(situation.table.chat, actor.name) else []


def typing(situation: Situation, actor: Person, _command: c.Typing) -> list[e.TableEvent]:
    table = situation.table
    awaited = (
        table.running and actor in table.players and any(p.played_by_bot for p in table.players)
    )
    return [e.Typed()] if awaited and situation.now > table.typed_at + _TYPING_EVERY_SECONDS else []


def _with_answers(situation: Situation, seat: int, line: Line, heard: Heard) -> list[e.TableEvent]:
    if heard.statements or heard.remarks:
        line = replace(line, seat=seat, statements=heard.statements, remarks=heard.remarks)
    cues = tuple(after_words(situation.running_game().board, seat, heard, situation.table.bots))
    return [e.Said(line, cues)]


def _check_rate(situation: Situation, actor: Person) -> None:
    recent = [
        line
        for line in situation.table.chat + situation.table.withheld
        if line.name == actor.name
        and (line.text or any(each.kind is Kind.ASK for each in line.remarks))
        and line.at > situation.now - WITHIN_SECONDS
    ]
    if situation.pace.rate_limits and len(recent) >= MOST_LINES:
        raise TooFast("chat_too_fast", most=MOST_LINES, seconds=WITHIN_SECONDS)
