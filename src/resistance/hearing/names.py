"""Players' names as they are typed: in any case, without accents, in part, or declined."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

_WORD: Final = re.compile(r"[^\W_]+|[^\s'’`´\"“”„@*_]")
_SOFTENED: Final = {"ch": "s", "k": "c", "h": "z", "g": "z"}
_AFTER_A_CONSONANT: Final = ("a", "e", "u", "i", "ovi", "em", "ovu")
_SHORTEST_PART: Final = 3

Phrase = tuple[str, ...]


class Mention(NamedTuple):
    """The seats whose name a word is, and those whose name it is in another Czech case.

    "Petra" is both: Petra as a subject, and Petr as an object.
    """

    plain: frozenset[int]
    declined: frozenset[int] = frozenset()

    def seat(self, *, as_object: bool = False) -> int | None:
        seats = (as_object and self.declined) or self.plain or self.declined
        return next(iter(seats)) if len(seats) == 1 else None


def split(text: str) -> list[str]:
    """Words and marks, with accents off and capitals kept."""
    # Letter by letter, since normalising a whole run of accents takes quadratic time.
    return _WORD.findall("".join(map(_bare, text)))


@lru_cache(maxsize=256)
def mentions(names: tuple[str, ...], *, czech: bool) -> dict[Phrase, Mention]:
    plain: defaultdict[Phrase, set[int]] = defaultdict(set)
    declined: defaultdict[Phrase, set[int]] = defaultdict(set)
    whole = [tuple(word.casefold() for word in split(name)) for name in names]
    for seat, words in enumerate(whole):
        parts = [(word,) for word in words if len(word) >= _SHORTEST_PART and (word,) not in whole]
        for first, *rest in filter(None, [words, *parts]):
            plain[first, *rest].add(seat)
            for form in _cases(first) if czech else [first + "s"]:
                declined[form, *rest].add(seat)
    return {
        phrase: Mention(frozenset(plain[phrase]), frozenset(declined[phrase]))
        for phrase in {*plain, *declined}
        if czech or phrase in plain or len(declined[phrase]) == 1
    }


@lru_cache(maxsize=4096)
def _bare(char: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", char) if not unicodedata.combining(c))


def _cases(name: str) -> Iterator[str]:
    """Every ending that a name of this shape could take. Some are no Czech, and do no harm."""
    stem, last = name[:-1], name[-1]
    if len(name) < _SHORTEST_PART or not last.isalpha():
        return
    if last == "a":
        yield from (stem + ending for ending in ("y", "e", "u", "o", "ou", "i", "ovi", "inu"))
        for hard, soft in _SOFTENED.items():
            if stem.endswith(hard):
                yield stem.removesuffix(hard) + soft + "e"
    elif last == "o":
        yield from (stem + ending for ending in ("a", "u", "ovi", "em"))
    elif last in "eiyu":
        yield from (name + ending for ending in ("ho", "mu", "m", "ovi"))
        yield from (stem + ending for ending in ("i", "a", "ovi", "eho", "emu"))
    else:
        # Bořek and Pavel lose their e, and Daniel keeps it.
        stems = [name, name[:-2] + last] if stem.endswith("e") else [name]
        yield from (each + end for each in stems for end in _AFTER_A_CONSONANT)
