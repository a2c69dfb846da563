"""Sentences in a language. English is the source text, and the others have a gettext catalogue."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Final

from babel.dates import format_date
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from resistance.wording.facts import FOLDERS, LANGUAGES


def N_(message: str) -> str:
    """Mark a message for the catalogues, to be translated where it is used."""
    return message


# With Avalon's names, each of these texts gives way to the one beside it.
AVALON_TEXTS: Final = {
    "Resistance member": N_("Loyal servant"),
    "Commander": N_("Merlin"),
    "Bodyguard": N_("Percival"),
    "False commander": N_("Morgana"),
    "Deep cover": N_("Mordred"),
    "Blind spy": N_("Oberon"),
    "A plain spy": N_("Assassin"),
    "Seat {seat} has held the Inquisitor's token, and cannot be checked.": N_(
        "Seat {seat} has held the Lady of the Lake, and cannot be checked."
    ),
    "A plain spy holds the shot, or any spy if none is plain.": N_(
        "The Assassin holds the shot, or any spy if all have other roles."
    ),
    "By teams and votes, {name} is the commander with a chance of {a}%.": N_(
        "By teams and votes, {name} is Merlin with a chance of {a}%."
    ),
}
_WORD_BEFORE_A_VALUE: Final = re.compile(r"(?<![\w}])(\w+) (?=\{(\w+)\})")
_NAMED_IN_AVALON: Final = ("commander", "bodyguard")


def aliased(message: str, in_avalon: str) -> str:
    """The first text, which from now on gives way to the second under Avalon's names."""
    AVALON_TEXTS[message] = in_avalon
    return message


class Words:
    """Sentences in one language. Results are plain text: escaping is the caller's job.

    `avalon` asks for Avalon's names of the roles.
    """

    def __init__(self, language: str, catalogue: NullTranslations, *, avalon: bool) -> None:
        self.language = language
        self.facts = LANGUAGES[language]
        self.avalon = avalon
        self._changes = bool(self.facts.changes or (avalon and self.facts.before_avalon_names))
        self._catalogue = catalogue

    def gettext(self, message: str, /, **params: object) -> str:
        if self.avalon:
            message = AVALON_TEXTS.get(message, message)
        return self._fill(self._catalogue.gettext(message), params)

    def ngettext(self, one: str, many: str, count: int, /, **params: object) -> str:
        """The plural form for `count`, which the message may use as `{count}`."""
        return self._fill(self._catalogue.ngettext(one, many, count), {"count": count, **params})

    def listed(self, items: Iterable[object]) -> str:
        """With the language's "and" before the last."""
        params = {f"item{number}": item for number, item in enumerate(items)}
        return self._fill(_list_of(tuple(params), self.facts.locale), params)

    def noun(self, name: str) -> str:
        """A name that stands alone with a capital, as it is written inside a sentence."""
        return name if self.facts.capital_nouns else name.lower()

    def number(self, number: float, pattern: str | None = None) -> str:
        return format_decimal(number, pattern, self.facts.locale)

    def day(self, day: date) -> str:
        return format_date(day, "long", self.facts.locale)

    def _fill(self, text: str, params: dict[str, object]) -> str:
        if self._changes and params:
            text = _WORD_BEFORE_A_VALUE.sub(
                lambda found: self._fitted(found[1], found[2], params[found[2]]), text
            )
        return text.format_map(params)

    def _fitted(self, word: str, name: str, value: object) -> str:
        """The word and its space, as they must be before this value."""
        if self.avalon and name in _NAMED_IN_AVALON:
            word = self.facts.before_avalon_names.get(word, word)
        for change in self.facts.changes:
            if word in change.words and re.match(change.before, str(value)):
                return f"{change.words[word]} "
        return word and f"{word} "


@cache
def _list_of(names: tuple[str, ...], locale: str) -> str:
    return format_list([f"{{{name}}}" for name in names], locale=locale)


@cache
def words_for(language: str, avalon: bool = False) -> Words:
    return Words(language, _catalogue(language), avalon=avalon)


@cache
def _catalogue(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    # Compiled here, so that no .mo file can fall behind its source.
    source, compiled = (FOLDERS / language / "texts.po").read_bytes(), BytesIO()
    write_mo(compiled, read_po(BytesIO(source), locale=language))
    compiled.seek(0)
    return GNUTranslations(compiled)


def best_language(wanted: Iterable[str]) -> str:
    """The first of these tags (`cs-CZ`, `en_GB.UTF-8`) that we speak, else English."""
    for tag in wanted:
        language = tag.strip().lower().replace("_", "-").replace(".", "-").partition("-")[0]
        if language in LANGUAGES:
            return language
    return "en"
