"""Decisions about talk: people's lines, and questions to bots."""

from typing import Final

from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Moment
from resistance.tables.errors import NotNow, TooFast
from resistance.tables.names import clean_line
from resistance.tables.state import Line, Person

MOST_LINES: Final = 5
WITHIN_SECONDS: Final = 10


def say(moment: Moment, actor: Person, command: c.Say) -> list[e.Event]:
    text = clean_line(command.text)
    _check_rate(moment, actor)
    return [e.Said(Line(moment.now, actor.name, text, onlooker=actor in moment.table.onlookers))]


def ask(moment: Moment, actor: Person, command: c.Ask) -> list[e.Event]:
    moment.seat(actor)
    moment.running_game()
    bot = moment.player(command.player)
    if not bot.bot:
        raise NotNow("not_a_bot", name=bot.name)
    _check_rate(moment, actor)
    return [moment.notice("asks", actor, about=bot), e.Asked(moment.seat(bot))]


def _check_rate(moment: Moment, actor: Person) -> None:
    recent = [
        line
        for line in moment.table.chat + moment.table.withheld
        if line.name == actor.name
        and (line.text or line.notice == "asks")
        and line.at > moment.now - WITHIN_SECONDS
    ]
    if moment.pace.rate_limits and len(recent) >= MOST_LINES:
        raise TooFast("chat_too_fast", most=MOST_LINES, seconds=WITHIN_SECONDS)
