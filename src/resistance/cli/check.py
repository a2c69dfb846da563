"""`resistance check`."""

import errno
import json
import sys
from collections import Counter
from typing import Annotated

import typer

from resistance.cli.console import LanguageOption, abandon_stdout, words_in
from resistance.cli.drawing import legible
from resistance.files import Entry, UnreadableFile, read_records
from resistance.game import ResistanceError, Side, replay
from resistance.wording import Words
from resistance.wording.errors import error_message
from resistance.wording.file_errors import place


def check(
    file: Annotated[
        str, typer.Argument(help="Games as JSON or JSON Lines, plain or gzipped; - is stdin.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a game.")] = False,
    language: LanguageOption = None,
) -> None:
    """Hold game records to the rules, and work out who won."""
    words = words_in(language)
    winners: Counter[Side | None] = Counter()
    refused = 0
    unreadable = None
    try:
        for entry in read_records(file):
            winner, problem = _judge(words, entry)
            if problem:
                refused += 1
            else:
                winners[winner] += 1
            if as_json:
                verdict = {"error": problem} if problem else {"winner": winner}
                _say(json.dumps({"ok": not problem} | verdict), refused)
            elif problem:
                _say(legible(problem, sys.stdout.encoding), refused)
    except UnreadableFile as error:
        unreadable = error_message(words, error)
    if not as_json and (winners or refused):
        for line in _summary(words, winners, refused):
            _say(legible(line, sys.stdout.encoding), refused)
    if unreadable:
        print(legible(unreadable, sys.stderr.encoding), file=sys.stderr)
    raise typer.Exit(1 if refused or unreadable else 0)


def _judge(words: Words, entry: Entry) -> tuple[Side | None, str | None]:
    """The game's winner, if it has one, and what is wrong with it, if anything is."""
    try:
        outcome = replay(entry.unwrap()).outcome
    except ResistanceError as error:
        return None, f"{place(words, entry, error)}: {error_message(words, error)}"
    return (outcome.winner if outcome else None), None


def _summary(words: Words, winners: Counter[Side | None], refused: int) -> list[str]:
    legal = winners.total()
    lines = [words.gettext("Legal games: {legal} of {all}.", legal=legal, all=legal + refused)]
    if legal:
        lines.append(
            words.gettext(
                "Resistance wins: {resistance}. Spy wins: {spies}. Undecided: {open}.",
                resistance=winners[Side.RESISTANCE],
                spies=winners[Side.SPIES],
                open=winners[None],
            )
        )
    return lines


def _say(line: str, refused: int) -> None:
    """Print at once. If the reader has gone, as `head` does, leave with the verdict so far."""
    try:
        print(line, flush=True)
    except OSError as error:
        # Windows reports a closed pipe as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        abandon_stdout()
        raise typer.Exit(1 if refused else 0) from None
