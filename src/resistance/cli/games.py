"""The games of the files that `check` and `analyze` are given, each held to the rules."""

import sys
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple, NoReturn

import typer

from resistance.cli.console import fail, printable
from resistance.files import UnreadableFile, read_records
from resistance.game import Board, Record, ResistanceError, replay
from resistance.wording import Words
from resistance.wording.errors.files import place
from resistance.wording.errors.messages import error_message

FilesArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE", help="Games as JSON or JSON Lines, plain or gzipped; - is stdin."
    ),
]
GameOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Only the Nth game of each file.")
]


class Legal(NamedTuple):
    file: str
    number: int
    record: Record
    board: Board


class Refused(NamedTuple):
    file: str
    number: int
    problem: str


class Games:
    """Each file's games, or only the one asked for. It remembers what went wrong on the way."""

    def __init__(self, files: Sequence[str], words: Words, only: int | None = None) -> None:
        self._files, self.words, self._only = files, words, only
        self.several_files = len(files) > 1
        self.refused = 0
        self._faults: list[str] = []

    def __iter__(self) -> Iterator[Legal | Refused]:
        for file in self._files:
            try:
                yield from self._read(file)
            except UnreadableFile as error:
                message = error_message(self.words, error)
                self._faults.append(message if "path" in error.params else self.at(file, message))

    def at(self, file: str, text: str) -> str:
        return f"{file}: {text}" if self.several_files else text

    def file_field(self, file: str) -> dict[str, str]:
        return {"file": file} if self.several_files else {}

    def exit(self) -> NoReturn:
        for fault in self._faults:
            print(printable(fault), file=sys.stderr)
        raise typer.Exit(1 if self._faults or self.refused else 0)

    def _read(self, file: str) -> Iterator[Legal | Refused]:
        words = self.words
        for entry in read_records(file):
            if self._only not in (None, entry.number):
                continue
            try:
                yield Legal(file, entry.number, entry.unwrap(), replay(entry.unwrap()))
            except ResistanceError as error:
                self.refused += 1
                problem = f"{place(words, entry, error)}: {error_message(words, error)}"
                yield Refused(file, entry.number, self.at(file, problem))
            if self._only:
                return
        if self._only:
            fail(
                self.at(file, words.gettext("The file ends at game {last}.", last=entry.number)), 2
            )
