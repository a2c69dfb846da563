"""Who sits where in a game at this keyboard, and the deal."""

import getpass
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from resistance.game import Deal, Game, ResistanceError, Rules, Side
from resistance.tables.names import bot_name, check_distinct, clean_name
from resistance.wording import Words


def seat_names(words: Words, typed: Sequence[str], players: int) -> list[str]:
    """People first, then bots, under the names that a served table would take and give."""
    names: list[str] = []
    for name in map(clean_name, typed or [_own_name(words)]):
        check_distinct(name, names)
        names.append(name)
    while len(names) < players:
        names.append(bot_name(names))
    return names


def deal(names: Sequence[str], rules: Rules, side: Side | None, dice: Random) -> Game:
    """`side` is for the first seat. Drawing again keeps the rest of the deal fair."""
    while True:
        drawn = Deal.draw(len(names), dice, rules)
        if side in (None, drawn.roles[0].side):
            return Game.start(names, drawn, rules)


def _own_name(words: Words) -> str:
    with suppress(ImportError, KeyError, OSError, ResistanceError):
        return clean_name(getpass.getuser().capitalize())
    return words.gettext("Player")
