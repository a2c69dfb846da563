"""Lines with their meanings, as a language's folder holds them. docs/talk.md tells the format."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from resistance.hearing.network import OF_A_LINE, OF_A_SEAT

SPEAKER = "I"
_LETTERS = "ABCDEFGH"
SLOT = re.compile(rf"(?<!\w)(@?)([{_LETTERS}])('s|\d)?(?!\w)")
_POSSESSIVE = 8
_SIGNS = {"-": "suspect:", "+": "trust:"}


class Example(NamedTuple):
    """`must` and `may` hold pairs of a label and a seat's letter, or "" for the whole line."""

    text: str
    must: frozenset
    may: frozenset


def form_of(slot):
    return _POSSESSIVE if slot[3] == "'s" else int(slot[3] or 0)


def example(text, meaning):
    must, may = set(), set()
    for item in meaning.split():
        said = item.removeprefix("~")
        label, _, seats = (_SIGNS.get(said[0], said[0]) + said[1:]).partition(":")
        if label not in (OF_A_SEAT if seats else OF_A_LINE[len(OF_A_SEAT) :]):
            raise ValueError(f"{item!r} means nothing, in the line {text!r}")
        (must if said == item else may).update((label, seat) for seat in seats or [""])
    return Example(text.strip(), frozenset(must), frozenset(may - must))


def _rows(file):
    rows = (row.strip() for row in file.read_text(encoding="utf-8-sig").splitlines())
    return [row for row in rows if row and not row.startswith("#")]


def read_examples(folder):
    found, meaning = [], ""
    for row in _rows(folder / "examples.txt"):
        if row.startswith("="):
            meaning = row[1:]
            continue
        text, bar, own = row.partition("|")
        found.append(each := example(text, own if bar else meaning))
        slots = {slot[2] for slot in SLOT.finditer(text)} | {SPEAKER, ""}
        if absent := {seat for _, seat in each.must} - slots:
            raise ValueError(f"the line {text!r} has no {min(absent)}")
    return found


def read_unseen(folder):
    """The players, of whom the first speaks, and lines that call them by name."""
    players, *rows = _rows(folder / "unseen.txt")
    return players.split()[1:], [example(*row.split("|")) for row in rows]


def labelled_chat(folder, file):
    """Text, meaning and players, from a file that we may not ship, in the games of `chat.txt`."""
    games = [json.loads(row) for row in Path(file).read_text(encoding="utf-8").splitlines()]
    labels = {}
    for row in _rows(folder / "chat.txt"):
        game, line, meaning = row.split(maxsplit=2)
        labels.setdefault(int(game), {})[int(line)] = meaning
    for number, meanings in labels.items():
        for at, line in enumerate(games[number]["lines"]):
            if line["seat"] is not None:
                yield line["text"], meanings.get(at, ""), games[number]["players"]


def read_chat(folder, file):
    for typed, meaning, players in labelled_chat(folder, file):
        text = typed.lower()
        for name, letter in zip(players, _LETTERS, strict=False):
            text = re.sub(rf"\b{name.lower()}\b", letter, text)
        # These lines do not mark who is spoken to.
        yield example(text, f"{meaning} ~addressed:{_LETTERS}")
