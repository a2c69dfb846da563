"""Decisions about talk: people's lines, and questions to bots."""

from typing import Final

from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotNow, TooFast
from resistance.tables.names import clean_line
from resistance.tables.state import Line, Person

MOST_LINES: Final = 5
WITHIN_SECONDS: Final = 10


def say(situation: Situation, actor: Person, command: c.Say) -> list[e.Event]:
    text = clean_line(command.text)
    _check_rate(situation, actor)
    return [
        e.Said(Line(situation.now, actor.name, text, onlooker=actor in situation.table.onlookers))
    ]


def ask(situation: Situation, actor: Person, command: c.Ask) -> list[e.Event]:
    situation.seat(actor)
    situation.running_game()
    bot = situation.player(command.player)
    if not bot.bot:
        raise NotNow("not_a_bot", name=bot.name)
    _check_rate(situation, actor)
    return [situation.notice("asks", actor, about=bot), e.Asked(situation.seat(bot))]


def _check_rate(situation: Situation, actor: Person) -> None:
    recent = [
        line
        for line in situation.table.chat + situation.table.withheld
        if line.name == actor.name
        and (line.text or line.notice == "asks")
        and line.at > situation.now - WITHIN_SECONDS
    ]
    if situation.pace.rate_limits and len(recent) >= MOST_LINES:
        raise TooFast("chat_too_fast", most=MOST_LINES, seconds=WITHIN_SECONDS)
