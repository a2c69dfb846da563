"""Finished games, for the pages that show them."""

from resistance import Record
from tests.support.api import Table


def finished(table):
    """Plays on to the end. Returns the path of the game's page, and its record."""
    view = table.play_until("over")
    return f"/games/{view['game_id']}", Record.from_dict(view["record"])


def eventful_table(server, names=()):
    """Steps: 1-2 a rejected team, 3-5 a mission that seats 0 and 1 sabotage, 9 the first check.

    Played on, it has three successes and two checks, and step 17 is the shot.
    """
    rules = {"special_roles": ["commander"], "inquisitor": True}
    table = Table(server, people=1 if names else 5, rules=rules)
    table.seats += [table.join(name) for name in names]
    table.start().play_until("vote")
    table.answer(approve=False)
    table.play_until("mission")
    table.answer(sabotage=True)
    return table
