"""What every long run needs: a pool, a progress bar, Ctrl-C, and files to save into."""

import gzip
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, NoReturn, TextIO

from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeRemainingColumn,
)

from resistance.arena.errors import ArenaError, install_command
from resistance.arena.tournaments.pools import LocalPool, Pool
from resistance.arena.tournaments.tournament import Tournament
from resistance.cli.console import console, fail, printable
from resistance.wording import N_, Words
from resistance.wording.errors.messages import error_message

INTERRUPTED: Final = 130

_RECORD_SUFFIXES: Final = (".jsonl", ".ndjson", ".json", ".gz")


def note(text: str) -> None:
    """Lines for standard error, which may quote a bot."""
    print("\n".join(map(printable, text.split("\n"))), file=sys.stderr)


def refuse(words: Words, error: ArenaError, exit_code: int = 1) -> NoReturn:
    if error.trace:
        note(error.trace)
    fail(error_message(words, error), exit_code)


def require_svg(words: Words, chart: Path | None) -> None:
    if chart and chart.suffix.lower() != ".svg":
        fail(words.gettext("The chart is an SVG image, so its name must end in .svg."), 2)


def require_jsonl(words: Words, records: Path | None) -> None:
    """So that `--records mine.py`, typed as if the flag took no name, cannot write over a bot."""
    if records and records.suffix.lower() not in _RECORD_SUFFIXES and not _is_device(records):
        line = N_("--records takes a file name that ends in .jsonl or .jsonl.gz, not “{path}”.")
        fail(words.gettext(line, path=records), 2)


def _is_device(path: Path) -> bool:
    # Unlike Path's, these never raise on an overlong name.
    return os.path.exists(path) and not os.path.isfile(path)  # noqa: PTH110, PTH113


def open_pool(
    words: Words, tournament: Tournament, workers: int | None, scheduler: str | None
) -> Pool:
    """Raises ArenaError."""
    if scheduler is None:
        return LocalPool(tournament, workers)
    try:
        from resistance.arena.tournaments.cluster import ClusterPool
    except ModuleNotFoundError:
        raise ArenaError("extra_missing", command=install_command("distributed")) from None
    pool = ClusterPool(tournament, scheduler)
    if not pool.workers:
        note(words.gettext("Waiting for the cluster's first worker."))
    return pool


@contextmanager
def interruptible() -> Iterator[Callable[[], bool]]:
    """Gives whether Ctrl-C has been pressed. Only a second press interrupts anything."""
    pressed = False

    def press(*_: object) -> None:
        nonlocal pressed
        pressed = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    before = signal.signal(signal.SIGINT, press)
    try:
        yield lambda: pressed
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def progress_bar(words: Words, games: int) -> Iterator[Callable[[int], None]]:
    """Gives a function that counts games played. It draws only on a terminal."""
    terminal = console(stderr=True)
    with Progress(
        TextColumn(words.gettext("Games played")),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=terminal,
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
        disable=not terminal.is_terminal,
    ) as progress:
        task = progress.add_task("", total=games)
        yield lambda played: progress.advance(task, played)


@contextmanager
def saving(words: Words, path: Path) -> Iterator[TextIO]:
    """A file that takes `path`'s place at the end. A run that fails leaves the old one alone."""
    # A device or a pipe, such as /dev/stdout, is written to and never replaced.
    draft = path if _is_device(path) else Path(f"{path}.part")
    try:
        if path.suffix.lower() == ".gz":
            file: TextIO = gzip.open(draft, "wt", 6, encoding="utf-8", newline="\n")  # noqa: SIM115
        else:
            file = draft.open("w", encoding="utf-8", newline="\n")
        try:
            with file:
                yield file
            if draft != path:
                draft.replace(path)
        finally:
            if draft != path:
                draft.unlink(missing_ok=True)
    except OSError as error:
        fail(words.gettext("{path} cannot be saved: {detail}", path=path, detail=error.strerror))
