"""`resistance hear`."""

import json
import sys
from functools import partial
from typing import Annotated, Final

import msgspec
import typer

from resistance.cli.console import (
    LanguageOption,
    fail,
    printable,
    until_the_reader_leaves,
    words_in,
)

MOST_BYTES: Final = 65_536


def hear(
    names: Annotated[str, typer.Option(help="The players in seat order, with commas between.")],
    speaker: Annotated[int, typer.Option(help="The seat that speaks, from 0.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a line.")] = False,
    language: LanguageOption = None,
) -> None:
    """Read chat from standard input, and print the statements and remarks in each line."""
    from resistance import hearing
    from resistance.wording.talk import stances

    words, players = words_in(language), [name.strip() for name in names.split(",")]
    if not all(players) or len({name.casefold() for name in players}) < len(players):
        fail(words.gettext("--names takes different names, with commas between."), 2)
    if speaker not in range(len(players)):
        fail(words.gettext("--speaker takes a seat from 0 to {last}.", last=len(players) - 1), 2)
    with until_the_reader_leaves():
        for number, line in enumerate(
            iter(partial(sys.stdin.buffer.readline, MOST_BYTES + 1), b""), 1
        ):
            if len(line) > MOST_BYTES:
                fail(
                    words.gettext(
                        "Line {number} is longer than {most} bytes.", number=number, most=MOST_BYTES
                    )
                )
            try:
                text = line.decode("utf-8-sig")
            except UnicodeDecodeError:
                fail(words.gettext("Line {number} is not UTF-8 text.", number=number))
            heard = hearing.hear(text, players, speaker)
            if as_json:
                said = [{"about": about, "stance": stance} for about, stance in heard.statements]
                remarks = msgspec.to_builtins(heard.remarks)
                print(json.dumps({"statements": said, "remarks": remarks}), flush=True)
            else:
                print(
                    printable(stances(words, players, speaker, heard.statements) or "–"), flush=True
                )
