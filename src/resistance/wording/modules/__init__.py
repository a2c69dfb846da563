"""The modules in words, a file each, under the names that `game/modules/` gives them."""

from collections import Counter
from typing import Final

from resistance.game import Rules
from resistance.game.modules import MODULES, in_play
from resistance.wording.modules import (
    assassin,
    defector,
    inquisitor,
    plot,
    reverser,
    sergeant,
    trapper,
)
from resistance.wording.modules.texts import ModuleText, StepText, TokenText

MODULE_TEXTS: Final = {
    "assassin": assassin.TEXT,
    "inquisitor": inquisitor.TEXT,
    "plot_cards": plot.TEXT,
    "trapper": trapper.TEXT,
    "sergeant": sergeant.TEXT,
    "reverser": reverser.TEXT,
    "defector": defector.TEXT,
}


def texts_in_play(rules: Rules) -> list[ModuleText]:
    names = {module.name for module in in_play(rules)}
    return [text for name, text in MODULE_TEXTS.items() if name in names]


def cards_in(text: ModuleText, players: int) -> Counter[str]:
    """How many of each of its tokens this module's deck holds."""
    decks = (module.deck(players) for module in MODULES if MODULE_TEXTS[module.name] is text)
    return Counter(kind for deck in decks for kind in deck if kind in text.tokens)


def step_text(kind: str) -> StepText:
    return next(text.steps[kind] for text in MODULE_TEXTS.values() if kind in text.steps)


def token_text(kind: str) -> TokenText:
    return next(text.tokens[kind] for text in MODULE_TEXTS.values() if kind in text.tokens)
