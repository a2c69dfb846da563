"""A reader for each folder of `languages/` that has been fitted."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Final, NamedTuple

import numpy as np

from resistance.hearing.names import Mention, Names
from resistance.hearing.network import Floats, judge
from resistance.hearing.words import key, name_pieces, pieces

LANGUAGES: Final = files("resistance") / "languages"
# A word's rarity is minus the logarithm of its share of all words. These are for what has none.
_RARITY_OF_A_NAME, _RARITY_OF_THE_UNKNOWN = 5, 16
_RARITY_OF_A_NICKNAME = 10  # from which a word such as Dan is taken for the name that it begins


class Token(NamedTuple):
    """A word with its `row` in the lexicon, or -1; or else the `mention` of a name."""

    word: str
    row: int
    mention: Mention = frozenset()


class Reader:
    def __init__(self, folder: Traversable) -> None:
        facts = tomllib.loads((folder / "reading.toml").read_text(encoding="utf-8"))
        self.declension = {int(form): rules for form, rules in facts["declension"].items()}
        self.me = frozenset(facts["me"])
        with (folder / "reader.npz").open("rb") as file, np.load(file) as stored:
            self._arrays = dict(stored)
        # Weights are stored as whole numbers of a step. The lexicon stays so, being large.
        self._weights = {
            name.removesuffix("_step"): self._arrays[name.removesuffix("_step")] * step
            for name, step in self._arrays.items()
            if name.endswith("_step") and name != "lexicon_step"
        }

    def tokens(self, typed: Sequence[str], names: tuple[str, ...]) -> Iterator[Token]:
        words, people = tuple(word.casefold() for word in typed), _names(self, names)
        keys, wanted = self._arrays["keys"], np.array([key(word) for word in words], np.uint32)
        nearest = keys.searchsorted(wanted) % len(keys)
        rows = np.where(keys[nearest] == wanted, nearest, -1).tolist()
        at = 0
        while at < len(words):
            word, row, (length, mention) = words[at], rows[at], people.at(words, at)
            if row < 0:
                mention = mention or people.like(word)
            elif not mention and self._arrays["rarity"][row] >= _RARITY_OF_A_NICKNAME:
                mention = people.begun_by(word)
            elif length == 1 and self._arrays["everyday"][row]:
                # A name that is also a word, as Will is, needs its capital.
                mention = mention if len(word) > 1 and typed[at].istitle() else frozenset()
            yield Token("", -1, mention) if mention else Token(word, row)
            at += length or 1

    def strangeness(self, tokens: Sequence[Token]) -> int:
        """Least for the language that the line is in."""
        rarity = self._arrays["rarity"]
        return sum(
            _RARITY_OF_A_NAME
            if mention
            else _RARITY_OF_THE_UNKNOWN
            if row < 0
            else int(rarity[row])
            for _, row, mention in tokens
        )

    def judge(self, tokens: Sequence[Token]) -> tuple[Floats, Floats]:
        parts = [
            name_pieces(frozenset(form for _, form in mention)) if mention else pieces(word)
            for word, _, mention in tokens
        ]
        counts, rows = np.array([len(each) for each in parts]), np.array([t.row for t in tokens])
        sums = np.add.reduceat(
            self._weights["pieces"][np.concatenate(parts)], counts.cumsum() - counts
        )
        known = self._arrays["lexicon"][rows] * self._arrays["lexicon_step"] * (rows >= 0)[:, None]
        return judge(self._weights, (sums / np.sqrt(counts)[:, None] + known).astype(np.float32))


@cache
def readers() -> tuple[Reader, ...]:
    folders = sorted(LANGUAGES.iterdir(), key=lambda each: each.name)
    return tuple(Reader(each) for each in folders if (each / "reader.npz").is_file())


@lru_cache(maxsize=128)
def _names(reader: Reader, names: tuple[str, ...]) -> Names:
    return Names(names, reader.declension)
