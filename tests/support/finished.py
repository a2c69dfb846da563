"""Finished games, for the pages that show them."""

from resistance import Record
from tests.support.api import Table


def finished(table):
    """Plays on to the end. Returns the path of the game's page, and its record."""
    view = table.play_until("over")
    return f"/games/{view['game_id']}", Record.from_dict(view["record"])


def eventful_table(server, names=()):
    """Proposal 1 is rejected, and seats 0 and 1 sabotage the mission of proposal 2.

    Played on, it has three successes, two checks and the shot.
    """
    rules = {"special_roles": ["commander"], "inquisitor": True}
    table = Table(server, people=1 if names else 5, rules=rules)
    table.seats += [table.join(name) for name in names]
    table.start().play_until("vote")
    table.answer(approve=False)
    table.play_until("mission")
    table.answer(sabotage=True)
    return table
