"""What people type: names that can be told apart, and lines of chat."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from typing import Final

from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

from resistance.game import MalformedInput
from resistance.tables.errors import NotNow

LONGEST_NAME: Final = 20
LONGEST_LINE: Final = 300
BOT_NAMES: Final = (
    *("Atlas", "Echo", "Kobra", "Luna", "Nova", "Orion", "Sonar", "Vega", "Zenit", "Delta"),
    *(f"Bot {number}" for number in range(2, 50)),
)

_JOINERS: Final = "\u200c\u200d"  # Emoji and some scripts need them.
_BLANK_LETTERS: Final = "\u115f\u1160\u2800\u3164\uffa0"
_STACKED_MARKS: Final = re.compile("MMMM")


def clean_name(typed: str) -> str:
    name = _clean(typed)
    if not _skeleton(name):
        raise MalformedInput("empty_name")
    if len(name) > LONGEST_NAME:
        raise MalformedInput("name_too_long", most=LONGEST_NAME)
    return name


def clean_line(typed: str) -> str:
    line = _clean(typed)
    if not line:
        raise MalformedInput("empty_line")
    if len(line) > LONGEST_LINE:
        raise MalformedInput("line_too_long", most=LONGEST_LINE)
    return line


def check_distinct(name: str, taken: Collection[str]) -> None:
    for other in taken:
        if _skeleton(other) == _skeleton(name):
            raise NotNow("name_taken", name=other)


def bot_name(taken: Collection[str]) -> str:
    skeletons = {_skeleton(name) for name in taken}
    return next(name for name in BOT_NAMES if _skeleton(name) not in skeletons)


def _clean(typed: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    categories = [unicodedata.category(char) for char in text]
    for char, category in zip(text, categories, strict=True):
        if category in ("Cc", "Cf", "Cs") and char not in _JOINERS:
            raise MalformedInput("hidden_character", character=f"U+{ord(char):04X}")
    if _STACKED_MARKS.search("".join(category[0] for category in categories)):
        raise MalformedInput("stacked_accents")
    return text


def _skeleton(name: str) -> str:
    """The name as a glance sees it: no case, accents or spaces, and one shape for look-alikes."""
    shapes = "".join(map(_shape, unicodedata.normalize("NFKD", name)))
    return shapes.translate(str.maketrans("01i|", "olll")).replace("rn", "m")


@lru_cache(maxsize=4096)
def _shape(char: str) -> str:
    if unicodedata.category(char) in ("Mn", "Me", "Cf", "Zs") or char in _BLANK_LETTERS:
        return ""
    for form in () if char.isascii() else (char, char.swapcase()):
        for twin in confusables_data.get(form, ()):
            if twin["c"].isascii():
                return str(twin["c"]).casefold()
    return char.casefold()
