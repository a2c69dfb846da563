"""Czech prepositions before numbers, which no catalogue can settle: „z 5“, but „ze 4“."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Final

_PREPOSITION: Final = re.compile(r"(?<!\S)([zsvZSV]) \{(\w+)\}")
_NUMBER: Final = re.compile(r"\d+")
# The first words that gain an "e", by their value: ve dvou, ve třinácti, ve stu; ze šesti.
_AFTER_V: Final = frozenset((2, 3, 4, 12, 13, 14, 20, 30, 40, 100))
_AFTER_Z_OR_S: Final = _AFTER_V | {6, 7, 16, 17, 60, 70}


def vocalised(text: str, params: Mapping[str, object]) -> str:
    """A text, its placeholders still unfilled, with each z, s and v fitted to the number after."""
    if not _has_preposition(text):
        return text

    def fitted(found: re.Match[str]) -> str:
        preposition, name = found.groups()
        number = _NUMBER.match(str(params[name]))
        gaining = _AFTER_V if preposition in "vV" else _AFTER_Z_OR_S
        if number and _first_word(number[0]) in gaining:
            return f"{preposition}e {{{name}}}"
        return found[0]

    return _PREPOSITION.sub(fitted, text)


@cache
def _has_preposition(text: str) -> bool:
    return bool(_PREPOSITION.search(text))


def _first_word(digits: str) -> int:
    """The value of a number's first spoken word: 40 for 45, 2 for 210 and 12 for 12,500."""
    group = int(digits[: len(digits) % 3 or 3])
    if group >= 200:
        return group // 100
    if group >= 100:
        return 100
    return group if group < 20 else group - group % 10
