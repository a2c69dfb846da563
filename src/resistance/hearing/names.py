"""Players' names as they are typed: in any case, without accents, in part, declined or mistyped."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from resistance.hearing.words import folded, jumbled

FORMS: Final = 10  # of a name; 0 is the plain one, and a language numbers the rest
_SHORTEST_PART: Final = 3
_SHORTEST_WITH_A_SLIP: Final = 5

# For each form, the endings that a name may lose and gain, as in "ek>ka a>y >a".
Declension = Mapping[int, str]
# The seats and forms that some words may be. "Petra" may be Petra, or Petr as an object.
Mention = frozenset[tuple[int, int]]


def declined(name: str, rules: str) -> Iterator[str]:
    """Every ending that a name of this shape could take. Some are no word, and do no harm."""
    for lost, gained in (rule.split(">") for rule in rules.split()):
        if name.endswith(lost) and len(name) - len(lost) >= 2:
            yield name.removesuffix(lost) + gained


class Names:
    def __init__(self, names: Sequence[str], declension: Declension) -> None:
        exact: defaultdict[tuple[str, ...], set[tuple[int, int]]] = defaultdict(set)
        near: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
        short: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
        whole = [folded(name) for name in names]
        for seat, words in enumerate(whole):
            parts = [(w,) for w in words if len(w) >= _SHORTEST_PART and (w,) not in whole]
            for phrase in filter(None, [words, *parts]):
                exact[phrase].add((seat, 0))
                for form, rules in declension.items():
                    for at, word in enumerate(phrase):
                        for each in declined(word, rules):
                            exact[(*phrase[:at], each, *phrase[at + 1 :])].add((seat, form))
            for (word,) in parts or [words][: len(words) == 1]:
                for cut in range(_SHORTEST_PART, len(word)):
                    near[word[:cut]].add((seat, 0))
                    short[word[:cut]].add((seat, 0))
        for (word, *rest), mention in exact.items():
            for slip in () if rest else _slips(word):
                near[slip] |= mention
        self._exact = {phrase: frozenset(each) for phrase, each in exact.items()}
        self._near, self._short = dict(near), dict(short)
        self._longest = max(map(len, exact), default=0)

    def at(self, words: tuple[str, ...], start: int) -> tuple[int, Mention]:
        """How many words from `start` on are a name, and whose."""
        for length in range(min(self._longest, len(words) - start), 0, -1):
            if mention := self._exact.get(words[start : start + length]):
                return length, mention
        return 0, frozenset()

    def begun_by(self, word: str) -> Mention:
        return frozenset(self._short.get(word, ()))

    def like(self, word: str) -> Mention:
        """The name that a word of no language is a slip for, or the beginning of."""
        return frozenset(each for slip in _slips(word) for each in self._near.get(slip, ()))


def _slips(word: str) -> Iterator[str]:
    """Two words share one of these if a single slip of the finger parts them."""
    if word.isalpha() and _SHORTEST_PART <= len(word) <= 24:
        yield from (word, jumbled(word))
        if len(word) >= _SHORTEST_WITH_A_SLIP:
            yield from (word[:at] + word[at + 1 :] for at in range(1, len(word)))
