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
LONGEST_CLUB_NAME: Final = 40
LONGEST_LINE: Final = 300
LONGEST_LINK: Final = 1000
BOT_NAMES: Final = (
    *("Atlas", "Echo", "Kobra", "Luna", "Nova", "Orion", "Sonar", "Vega", "Zenit", "Delta"),
    *(f"Bot {number}" for number in range(2, 50)),
)

# Controls, broken text, and the two overrides, which make text read backwards.
_REFUSED: Final = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\u202d\u202e]")
# Phones put these around what is copied. Left open, one would turn the text that follows it.
_EMBEDDING: Final = re.compile("[\u202a-\u202c\u2066-\u2069]")
# Unseen though no format characters: blank letters, and selectors of a glyph's style.
_BLANK: Final = re.compile(
    "[\u115f\u1160\u2800\u3164\uffa0\u034f\u180b-\u180d\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# The tags after a black flag make it Scotland's, England's or Wales's.
_FLAG_OR_CHARACTER: Final = re.compile("\U0001f3f4[\U000e0020-\U000e007f]+|.")
_CALL_LINK: Final = re.compile(r"https://[a-z0-9.-]+(:\d+)?([/?#][!-~]*)?", re.ASCII | re.I)
_STACKED_MARKS: Final = "Mn" * 5
_MOST_PARTS_OF_A_LETTER: Final = 4


def clean_name(typed: str) -> str:
    return _clean(typed, LONGEST_NAME, "name_too_long", "empty_name")


def clean_club_name(typed: str) -> str:
    return _clean(typed, LONGEST_CLUB_NAME, "name_too_long", "empty_name")


def clean_line(typed: str) -> str:
    return _clean(typed, LONGEST_LINE, "line_too_long", "empty_line")


def clean_call_link(typed: str) -> str | None:
    """None for a blank. A name before an @ would pass for the site that the link leads to."""
    if not (link := typed.strip()):
        return None
    if len(link) > LONGEST_LINK or not _CALL_LINK.fullmatch(link):
        raise MalformedInput("bad_call_link", most=LONGEST_LINK)
    return link


def check_distinct(name: str, taken: Collection[str]) -> None:
    for other in taken:
        if alike(name, other):
            raise NotNow("name_taken", name=other)


def bot_name(taken: Collection[str]) -> str:
    return next(name for name in BOT_NAMES if not any(alike(name, other) for other in taken))


def alike(name: str, other: str) -> bool:
    """Whether they are one name but for case, or look the same letter for letter."""
    first, second = _seen(name), _seen(other)
    if first.casefold() == second.casefold():
        return True
    return len(first) == len(second) and all(map(_same_shape, first, second))


def _clean(typed: str, most: int, too_long: str, empty: str) -> str:
    text = " ".join(_EMBEDDING.sub("", typed).split())
    # Cut first, since composing sorts a run of accents in quadratic time.
    text = unicodedata.normalize("NFC", text[: most * _MOST_PARTS_OF_A_LETTER + 1])
    if len(text) > most:
        raise MalformedInput(too_long, most=most)
    if found := _REFUSED.search(text):
        raise MalformedInput("hidden_character", character=f"U+{ord(found[0]):04X}")
    if _STACKED_MARKS in "".join(map(unicodedata.category, _seen(text))).replace("Me", "Mn"):
        raise MalformedInput("stacked_accents")
    if not _seen(text):
        raise MalformedInput(empty)
    return text


@lru_cache(maxsize=1024)
def _seen(text: str) -> str:
    """The text without what leaves no mark on a screen."""
    parts = _FLAG_OR_CHARACTER.findall(_BLANK.sub("", text))
    shown = "".join(part for part in parts if unicodedata.category(part[0]) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", shown).split())


@lru_cache(maxsize=4096)
def _same_shape(first: str, second: str) -> bool:
    if first == second:
        return True
    # Unicode also pairs letters that readers of one alphabet tell apart, such as i and dotless i.
    if _script(first) == _script(second) and not (first + second).isascii():
        return False
    one, other = (unicodedata.normalize("NFD", char) for char in (first, second))
    return one[1:] == other[1:] and not _twins(one[0]).isdisjoint(_twins(other[0]))


def _script(char: str) -> str:
    return unicodedata.name(char, "").partition(" ")[0]


def _twins(char: str) -> set[str]:
    return {char, *(twin["c"] for twin in confusables_data.get(char, ()))}
