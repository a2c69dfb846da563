"""A line in which its speaker declares a mission card that they saw."""

import re
from typing import Final

from resistance.game.roles import Card

_NAMES: Final = {
    Card.SUCCESS: re.compile(r"\b(?:success|uspech)\b"),
    Card.FAIL: re.compile(r"\b(?:fail|sabotaz)\b"),
    Card.REVERSE: re.compile(r"\b(?:reverse|zvrat)\b"),
}
# In "I saw Ada fail", the word is no card's name.
_OF_CARDS: Final = re.compile(r"\b(?:card|play|kart|hraj|zahr|a (?:success|fail|reverse)\b)")
SIGHT: Final = re.compile(r"I[^~]?V")
# A denial, an if, another's words, a question, or a choice of names.
_SPOILERS: Final = re.compile(r"[~CcRQW?|]")


def card_seen(words: str, tags: str) -> Card | None:
    """`words` are the line's, in lower case and without accents."""
    named = [card for card, name in _NAMES.items() if name.search(words)]
    if (
        len(named) == 1
        and _OF_CARDS.search(words)
        and SIGHT.search(tags)
        and not _SPOILERS.search(tags)
    ):
        return named[0]
    return None
