"""`resistance check`."""

import json
from collections import Counter
from typing import Annotated

import typer

from resistance.cli.console import (
    LanguageOption,
    fail,
    printable,
    until_the_reader_leaves,
    words_in,
)
from resistance.files import Entry, UnreadableFile, read_records
from resistance.game import ResistanceError, Side, replay
from resistance.wording import Words
from resistance.wording.errors.files import place
from resistance.wording.errors.messages import error_message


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
    with until_the_reader_leaves():
        try:
            for entry in read_records(file):
                winner, problem = _judge(words, entry)
                if problem:
                    refused += 1
                else:
                    winners[winner] += 1
                if as_json:
                    verdict = {"error": problem} if problem else {"winner": winner}
                    print(json.dumps({"ok": not problem} | verdict), flush=True)
                elif problem:
                    print(printable(problem), flush=True)
        except UnreadableFile as error:
            unreadable = error_message(words, error)
        if not as_json and (winners or refused):
            print(*_summary(words, winners, refused), sep="\n")
    if unreadable:
        fail(unreadable)
    raise typer.Exit(1 if refused else 0)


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
