"""Every game of a file, one at a time."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from resistance.files.splitter import Splitter
from resistance.files.text import Source, UnreadableFile, read_text
from resistance.game import MalformedInput, Record
from resistance.game.parsing import check_decoded

# Without this, a small gzip of "{}" over and over would earn millions of answers.
MAX_STRAYS: Final = 20_000


class Entry(Struct, frozen=True):
    """One game of a file: its `number` and first `line`, both from 1, and what was read.

    Exactly one of `record` and `error` is None.
    """

    number: int
    line: int
    record: Record | None = None
    error: MalformedInput | None = None

    def unwrap(self) -> Record:
        """The record. Raises the error, if there is one instead."""
        if self.error:
            raise self.error
        assert self.record is not None
        return self.record


def read_records(source: Source) -> Iterator[Entry]:
    """The games in a file, or on standard input for "-", in flat memory.

    Only their shape is checked; `replay` checks the rules. A game that cannot be read is an
    entry like any other. A file that is missing, empty, cut short or past a limit raises
    UnreadableFile, after the games that came before the fault.
    """
    return (entry for entry, _ in read_noted_records(read_text(source)))


def read_noted_records(text: Iterator[str]) -> Iterator[tuple[Entry, object]]:
    """Each with its whole JSON, where a writer may have added fields of its own."""
    number = last_game = 0
    for number, (line, decoded) in enumerate(Splitter(text), 1):
        if isinstance(decoded, dict) and "players" in decoded:
            last_game = number
        elif number - last_game > MAX_STRAYS:
            raise UnreadableFile("too_many_strays", most=MAX_STRAYS)
        if isinstance(decoded, MalformedInput):
            yield Entry(number, line, error=decoded), None
            continue
        try:
            check_decoded(decoded)
            entry = Entry(number, line, Record.from_dict(decoded))
        except MalformedInput as error:
            entry = Entry(number, line, error=error)
        yield entry, decoded
    if not number:
        raise UnreadableFile("no_games")
