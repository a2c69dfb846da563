"""The terminal: its language, its encoding, and users' text kept as text."""

import errno
import io
import locale
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from typing import Annotated, NoReturn

import typer
from rich.console import Console

from resistance.wording import Words, best_language, words_for


class Language(StrEnum):
    EN = "en"
    CS = "cs"


LanguageOption = Annotated[
    Language | None,
    typer.Option("--lang", envvar="RESISTANCE_LANG", help="Language. Default: the system's."),
]


def words_in(language: Language | None, *, avalon: bool = False) -> Words:
    if language:
        return words_for(language.value, avalon)
    wanted = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        # Windows sets none of the variables, and calls Czech "Czech_Czechia".
        wanted.append((locale.getlocale()[0] or "").replace("Czech", "cs", 1))
    return words_for(best_language([tag for tag in wanted if tag][:1]), avalon)


def tolerate_any_encoding() -> None:
    """A console that lacks a letter prints a question mark for it, instead of crashing."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def abandon_stdout() -> None:
    """After a failed write: Python flushes once more on its way out, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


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


def console(*, stderr: bool = False) -> Console:
    """A Rich console that reads no markup, emoji codes or patterns into what it prints."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """Outside text with its control characters spelt out, so that it cannot drive a terminal."""
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") else char
        for char in text
    )


def fail(message: str, exit_code: int = 1) -> NoReturn:
    """Exit 1 is bad data, and 2 bad usage."""
    print(printable(message), file=sys.stderr)
    raise typer.Exit(exit_code)
