"""A line as a string of tags, in whichever language knows more of its words."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from resistance.hearing.names import Mention, Phrase, mentions, split
from resistance.hearing.vocabulary import CZECH, ENGLISH

_LONGEST_STEM: Final = 12


class Tagged(NamedTuple):
    """`named` has an entry for each tag. `known` counts the letters of the words that it knew."""

    tags: str
    named: list[Mention | None]
    czech: bool
    known: int


class _Lexicon:
    def __init__(self, vocabulary: Mapping[str, str]) -> None:
        self.phrases = {
            tuple(phrase.split("_")): tags
            for tags, phrases in vocabulary.items()
            for phrase in phrases.split()
        }
        self.longest = max(map(len, self.phrases))
        self.has_stems = any(phrase[-1].endswith("*") for phrase in self.phrases)

    def look_up(self, words: Phrase) -> tuple[int, str]:
        """How many of these words make the longest known phrase, and its tags."""
        for length in range(len(words), 0, -1):
            if (phrase := words[:length]) in self.phrases:
                return length, self.phrases[phrase]
            *first, last = phrase
            for cut in range(min(len(last), _LONGEST_STEM), 2, -1) if self.has_stems else ():
                if (stem := (*first, last[:cut] + "*")) in self.phrases:
                    return length, self.phrases[stem]
        return 0, "x"


_LEXICONS: Final = {False: _Lexicon(ENGLISH), True: _Lexicon(CZECH)}


def tag(text: str, names: Sequence[str]) -> Tagged:
    typed = split(text)
    readings = [_tag(typed, tuple(names), czech) for czech in _LEXICONS]
    return max(readings, key=lambda each: each.known)


def _tag(typed: list[str], names: tuple[str, ...], czech: bool) -> Tagged:
    lexicon, people = _LEXICONS[czech], mentions(names, czech=czech)
    longest_name = max(map(len, people), default=0)
    words = tuple(word.casefold() for word in typed)
    tags: list[str] = []
    named: list[Mention | None] = []
    at = known = 0
    while at < len(words):
        length, found = lexicon.look_up(words[at : at + lexicon.longest])
        phrases = (words[at : at + count] for count in range(longest_name, 0, -1))
        name = next((phrase for phrase in phrases if phrase in people), ())
        # A name that is also a word, as Will and Tom are, needs its capital.
        if len(name) > length or (len(name) == length > 0 and _is_capitalised(typed[at])):
            tags.append("N")
            named.append(people[name])
            known += sum(map(len, name))
            at += len(name)
            continue
        if not length and (not words[at].isalnum() or words[at].endswith("ly") > czech):
            found = ""  # An emoji, or an adverb.
        tags += found
        named += [None] * len(found)
        known += sum(len(word) for word in words[at : at + length] if word.isalpha())
        at += length or 1
    return Tagged("".join(tags), named, czech, known)


def _is_capitalised(word: str) -> bool:
    return len(word) > 1 and word.istitle()
