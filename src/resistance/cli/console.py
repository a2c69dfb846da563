"""The terminal: its language, its encoding, and users' text kept as text."""

import codecs
import errno
import io
import locale
import os
import signal
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Final, NoReturn, cast

import typer
from rich.console import Console

from resistance.wording import LANGUAGES, Words, best_language, words_for

_PLAIN: Final = dict(
    zip(
        "“”„«»‘’–—…×±·ß¿¡\xa0",
        [*'"""""\'\'--', "...", "x", "+-", "-", "ss", "?", "!", " "],
        strict=True,
    )
)
_NEAREST: Final = "resistance.nearest"


if TYPE_CHECKING:
    Language = str
else:
    Language = StrEnum("Language", list(LANGUAGES))

LanguageOption = Annotated[
    Language | None,
    typer.Option("--lang", envvar="RESISTANCE_LANG", help="Language. Default: the system's."),
]


def words_in(language: Language | None, *, avalon: bool = False) -> Words:
    if language:
        return words_for(str(language), avalon)
    wanted = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        wanted.append(_code_of(locale.getlocale()[0] or ""))
    return words_for(best_language([tag for tag in wanted if tag][:1]), avalon)


def _code_of(system: str) -> str:
    """Windows sets none of the variables, and names its language in English: "German_Austria"."""
    return locale.normalize(system.partition("_")[0])


def nearest(char: str) -> str:
    """The ASCII that stands in for a character."""
    if unicodedata.combining(char):
        return ""
    bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode("ascii")
    return _PLAIN.get(char) or bare or "?"


def _write_nearest(error: UnicodeError) -> tuple[str, int]:
    error = cast(UnicodeEncodeError, error)
    return "".join(map(nearest, error.object[error.start : error.end])), error.end


def tolerate_any_console() -> None:
    """One that lacks a letter gets the nearest that it has, and a closed stream is an empty one."""
    codecs.register_error(_NEAREST, _write_nearest)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_NEAREST)


def abandon_stdout() -> None:
    """After a failed write: Python flushes once more on its way out, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def until_the_reader_leaves() -> Iterator[None]:
    """Skips the rest of the block if the output is closed, as `head` does. That is no error."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Windows reports a closed pipe as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        abandon_stdout()


@contextmanager
def reporting_a_full_disk() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            with suppress(BrokenPipeError, AttributeError, ValueError):
                sys.stdout.flush()
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        message = words_in(None).gettext("The disk is full, so the output is incomplete.")
        print(message, file=sys.stderr, flush=True)
        abandon_stdout()
        sys.exit(1)


@contextmanager
def unwinding_when_killed() -> Iterator[None]:
    """SIGTERM and SIGHUP leave the block as Ctrl-C does, so that it ends the processes it began."""
    names = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # One that is ignored, as under nohup, stays so.
    fatal = [each for each in names if signal.getsignal(each) is signal.SIG_DFL]
    received: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        received.append(number)
        if len(received) == 1:
            raise KeyboardInterrupt

    for each in fatal:
        signal.signal(each, unwind)
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # Rich would exit with 1, which stands for bad data.
        self.quiet = True
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))


def console(*, stderr: bool = False) -> Console:
    """A Rich console that reads no markup, emoji codes or patterns into what it prints."""
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """Outside text with its control characters spelt out, so that it cannot drive a terminal."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") else char
        for char in text
    )


def refuse_both(words: Words, first: str, second: str) -> NoReturn:
    fail(words.gettext("Give {first} or {second}, not both.", first=first, second=second), 2)


def fail(message: str, exit_code: int = 1) -> NoReturn:
    """Exit 1 is bad data, and 2 bad usage."""
    print(printable(message), file=sys.stderr)
    raise typer.Exit(exit_code)
