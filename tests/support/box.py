"""Tables with the whole box in play, and decks in a known order."""

from collections import Counter
from unittest.mock import patch

from resistance import Deal
from resistance.game.deal import decks_for

EVERYTHING = {
    "plot_cards": True,
    "trapper": True,
    "sergeant": True,
    "inquisitor": True,
    "special_roles": [
        *("commander", "reverser", "defector", "troublemaker"),
        *("spy_reverser", "spy_defector", "trickster"),
    ],
}
# All nine, in the first three rounds of a table of ten.
PLOT = [
    *("close_eye", "no_confidence", "opinion_maker"),
    *("spotlight", "take_responsibility", "strong_leader"),
    *("establish_confidence", "overheard", "open_up"),
]


def play_boldly(table, view):
    """Answer the open turn, and use every power but the swap, so that no mission fails."""
    asked = view["question"]
    if not asked["optional"] or view["phase"] == "swap":
        return table.answer(view)
    field = {"seats": asked["options"][:1]} if asked["shape"] == "seats" else {"option": "play"}
    return table.seats[view["waiting_for"][0]].move("answer", **field)


def stacked(roles=None, *, plot=(), defector=()):
    """While it lasts, deals have these cards on top, and the roles in the order of the rules."""
    tops = {"plot_cards": plot, "defector": defector}

    def draw(players, _dice, rules, *, first_leader=None):
        dealt = tuple(roles or rules.roles(players))
        decks = tuple(
            (name, (*tops[name], *(Counter(deck) - Counter(tops[name])).elements()))
            for name, deck in decks_for(rules, players)
        )
        return Deal(
            dealt,
            first_leader or 0,
            dealt.index(rules.assassin_role or "spy") if rules.has_shot else None,
            decks,
        )

    return patch.object(Deal, "draw", draw)
