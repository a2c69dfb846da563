"""The choices for a game against bots, and the commands that set it up."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from resistance.bots import DEFAULT_BOT, LEVELS
from resistance.game import Role, Side, setups
from resistance.game.rules import MIN_PLAYERS, SPIES
from resistance.tables.commands import AddBot, Command, Configure, Start
from resistance.wording import Words
from resistance.wording.notices import BOT_LEVELS
from resistance.wording.options import SETUP_TEXTS

USUAL: Final = {"players": str(MIN_PLAYERS), "level": DEFAULT_BOT, "side": "", "setup": "first"}
# What no named set-up brings, and the roles that each comes with.
EXTRAS: Final = {"inquisitor": (), "trapper": (), "reverser": (Role.REVERSER, Role.SPY_REVERSER)}


def offers(words: Words) -> dict[str, list[tuple[str, str]]]:
    """For each field of the form, its values with their labels."""
    say = words.gettext
    return {
        "players": [(str(count), str(count)) for count in SPIES],
        "level": [(level, say(BOT_LEVELS[level])) for level in LEVELS],
        "side": [
            ("", words.gettext("Random")),
            (Side.RESISTANCE, words.gettext("Resistance")),
            (Side.SPIES, words.gettext("Spies")),
        ],
        "setup": [(name, say(text.name)) for name, text in SETUP_TEXTS.items()],
    }


def chosen(words: Words, form: Mapping[str, str]) -> dict[str, str]:
    return {name: "on" for name in EXTRAS if name in form} | {
        field: form[field] if form.get(field) in dict(options) else USUAL[field]
        for field, options in offers(words).items()
    }


def commands(choices: Mapping[str, str]) -> list[Command]:
    """Raises IllegalMove if the roles do not fit."""
    players = int(choices["players"])
    setup = setups.named(players)[choices["setup"]]
    rules = setup.rules
    for name, roles in EXTRAS.items():
        if name in choices:
            added = {"special_roles": rules.special_roles + roles} if roles else {name: True}
            rules = replace(rules, **added)
    rules.roles(players)
    return [
        Configure(rules=rules.to_dict(), rules_for=players, avalon_names=setup.avalon_names),
        *[AddBot(choices["level"])] * (players - 1),
        Start(side=Side(choices["side"]) if choices["side"] else None),
    ]
