"""An example as yet another person might type it: other names and words, slips, more clauses."""

import tomllib
from functools import cache
from typing import NamedTuple

from resistance.game.acts.remarks import Topic
from resistance.game.roles import SPECIAL_ROLES
from resistance.hearing.names import Names, declined
from resistance.hearing.words import folded
from training.hearing.examples import SLOT, SPEAKER, form_of

_LISTED = ("suggest", "suspect", "trust", "among")
# One line has one thing to say on each of these matters.
_MATTERS = (
    {(each, ""): "ask" for each in Topic}
    | {(each, ""): "claim" for each in SPECIAL_ROLES}
    | {(each, ""): "urge" for each in ("approve", "reject")}
    | {(each, SPEAKER): "claim" for each in ("suspect", "trust")}
)


class Name(NamedTuple):
    seat: str
    form: int


class Line(NamedTuple):
    """An example whose `tokens` are words and `Name`s."""

    tokens: tuple
    must: frozenset
    may: frozenset

    @classmethod
    def of(cls, example):
        tokens, must, at = [], set(example.must), 0
        for slot in SLOT.finditer(example.text):
            tokens += folded(example.text[at : slot.start()])
            tokens.append(Name(slot[2], -1 if slot[1] else form_of(slot)))
            must |= {("addressed", slot[2])} if slot[1] else set()
            at = slot.end()
        return cls((*tokens, *folded(example.text[at:])), frozenset(must), example.may)


class Variety:
    def __init__(self, folder, dice):
        facts = tomllib.loads((folder / "reading.toml").read_text(encoding="utf-8"))
        self.dice, self.calling = dice, facts.get("calling", 0)
        self.declension = {int(form): rules for form, rules in facts["declension"].items()}
        lists = facts["variety"]
        self.names = folded(lists["names"])
        groups = [group.split("|") for group in lists["alike"]]
        places = ("and", "between", "before", "after")
        self.phrases = [each for group in (*groups, *map(lists.get, places)) for each in group]
        self.fillers = {place: [folded(each) for each in lists[place]] for place in places}
        # Only a group's first phrase is replaced, since the others may have more senses.
        self.alike = {folded(group[0]): [folded(each) for each in group] for group in groups}
        self.forms = cache(self._forms)

    def vary(self, line, others, strays):
        """`others` are lines to go on with, and `strays` words that add nothing."""
        chance, line = self.dice.random, self._reword(line)
        for odds in 0.3, 0.25:
            if len(line.tokens) > 20 or chance() > odds:
                break
            line = self._join(line, self._reword(self.dice.choice(others)))
        tokens = list(line.tokens)
        if chance() < 0.12 and len(tokens) > 2:
            tokens.insert(self.dice.randint(0, len(tokens)), self.dice.choice(strays))
        if chance() < 0.25:
            tokens = [each for each in tokens if each != ","] or tokens
        sloppy = 0.2 * (chance() < 0.2)
        tokens = [self._slip(each) if chance() < sloppy else each for each in tokens]
        return line._replace(tokens=tuple(tokens))

    def typed(self, name):
        """The form that is meant, and those that some name may be in when it is typed so."""
        form = self.calling if name.form < 0 else name.form
        shown = self.dice.choices([form, 0, None], [85, 10, 5])[0]
        if shown is None:
            return form, frozenset([0, form, *self.dice.choices([0, *self.declension], k=2)])
        return form, self.forms(self.dice.choice(self.names), shown)

    def _forms(self, name, form):
        typed = next(declined(name, self.declension.get(form, "")), name)
        return frozenset(each for _, each in Names([name], self.declension).at((typed,), 0)[1])

    def _filler(self, place, odds=1):
        return self.dice.choice(self.fillers[place]) if self.dice.random() < odds else ()

    def _reword(self, line):
        line = self._lengthen(line) if self.dice.random() < 0.15 else line
        old, tokens, at = line.tokens, [], 0
        while at < len(old):
            length = 2 if old[at : at + 2] in self.alike else 1
            phrase = old[at : at + length]
            swap = phrase in self.alike and self.dice.random() < 0.45
            tokens += self.dice.choice(self.alike[phrase]) if swap else phrase
            at += length
        asks = "ask" in _matters(line)
        mark = ("?",) * (asks and "?" not in tokens and self.dice.random() < 0.5)
        tokens = (*self._filler("before", 0.22), *tokens, *mark, *self._filler("after", 0.2))
        return line._replace(tokens=tokens)

    def _lengthen(self, line):
        """One more name beside one, of whom the same is said."""
        names = [each for each in line.tokens if isinstance(each, Name)]
        name = self.dice.choice(names) if names else None
        if not name or name.form < 0 or sum(each.seat == name.seat for each in names) > 1:
            return line
        labels = {label for label, seat in line.must if seat == name.seat}
        if not labels <= set(_LISTED):
            return line
        new, at = Name(name.seat + "+", name.form), line.tokens.index(name)
        link = (",",) if "among" in labels else self._filler("and")
        must, may = (
            said | {(label, new.seat) for label, seat in said if seat == name.seat}
            for said in (line.must, line.may)
        )
        return Line((*line.tokens[:at], new, *link, *line.tokens[at:]), must, may)

    def _join(self, first, second):
        def moved(seat):
            return seat if seat in (SPEAKER, "") else seat + str(len(first.tokens))

        if _matters(first) & _matters(second):
            return first
        # What follows an "if" or a "she says" may hang on it, unless the sentence ends.
        link = self._filler("between") if first.must or len(first.tokens) < 4 else (".",)
        if not any(isinstance(each, str) for each in (*link, first.tokens[-1])):
            link = (".",)
        tokens = (
            e._replace(seat=moved(e.seat)) if isinstance(e, Name) else e for e in second.tokens
        )
        must, may = (
            ours | {(label, moved(seat)) for label, seat in theirs}
            for ours, theirs in ((first.must, second.must), (first.may, second.may))
        )
        return Line((*first.tokens, *link, *tokens), must, may - must)

    def _slip(self, word):
        if isinstance(word, Name) or len(word) < 3:
            return word
        at, other = self.dice.randrange(1, len(word)), self.dice.choice(word + "aeiosnrt")
        start, letter, end = word[:at], word[at], word[at + 1 :]
        middles = [end, letter * 2 + end, other + end, end[:1] + letter + end[1:]]
        return start + self.dice.choice(middles)


def _matters(line):
    said = line.must | line.may
    lists = {label for label, _ in said} & {"suggest", "among"}
    return lists | {_MATTERS[each] for each in said if each in _MATTERS}
