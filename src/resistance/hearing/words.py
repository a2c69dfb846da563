"""A line as words, and a word as the pieces by which a new or mistyped one is still known."""

import re
import unicodedata
from functools import lru_cache
from typing import Final
from zlib import crc32

PIECES: Final = 4096  # rows that all pieces share, by their hash
_LONGEST_WORD: Final = 14

_WORD: Final = re.compile(r"[^\W_]+|[^\s\"“”„@*_]")
_DRAWN_OUT: Final = re.compile(r"([^\W\d])\1{2,}|(\W)\2+", re.IGNORECASE)


def split(text: str) -> list[str]:
    """Words and marks, without accents or apostrophes, and with their capitals."""
    # Letter by letter, since normalising a whole run of accents takes quadratic time.
    return _WORD.findall(_DRAWN_OUT.sub(r"\1\2", "".join(map(_bare, text))))


def folded(text: str) -> tuple[str, ...]:
    return tuple(word.casefold() for word in split(text))


def key(word: str) -> int:
    return crc32(word.encode(errors="replace"))


def jumbled(word: str) -> str:
    """The same for a word whose later letters were swapped or doubled."""
    return word[0] + "~" + "".join(sorted(set(word[1:])))


@lru_cache(maxsize=8192)
def pieces(word: str) -> tuple[int, ...]:
    marked = f"<{word[:_LONGEST_WORD]}>"
    runs = [marked[at : at + 3] for at in range(len(marked) - 2)]
    parts = (*runs, marked[:5], marked[:7], marked[-4:], jumbled(word))
    return tuple(key(each) % PIECES for each in parts)


def name_pieces(forms: frozenset[int]) -> tuple[int, ...]:
    """All names look alike to the model, but for the forms that they may be in."""
    return tuple(key(f"name {each}") % PIECES for each in ("", "of a", "player", *sorted(forms)))


@lru_cache(maxsize=4096)
def _bare(char: str) -> str:
    if char in "'’`´":
        return ""
    return "".join(c for c in unicodedata.normalize("NFD", char) if not unicodedata.combining(c))
