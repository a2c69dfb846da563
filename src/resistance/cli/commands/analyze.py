"""`resistance analyze`."""

from pathlib import Path
from typing import Annotated

import typer

from resistance.cli.console import (
    LanguageOption,
    fail,
    refuse_both,
    until_the_reader_leaves,
    words_in,
)
from resistance.wording import N_


def analyze(
    file: Annotated[
        str, typer.Argument(help="Games as JSON or JSON Lines, plain or gzipped; - is stdin.")
    ],
    page: Annotated[
        Path | None, typer.Argument(help="With --html, the .html file to write. Default: stdout.")
    ] = None,
    as_json: Annotated[
        bool,
        typer.Option("--json", help="Print a line a game: each seat's chance after each proposal."),
    ] = False,
    as_html: Annotated[bool, typer.Option("--html", help="Make one self-contained page.")] = False,
    game: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only the Nth game of the file.")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Work out who looked like a spy, and when, from what was public.

    One game is analysed in full, and a file of several gets a line a game.
    """
    words = words_in(language)
    if as_json and as_html:
        refuse_both(words, "--json", "--html")
    # So that `analyze *.json` can never write over a game.
    if page and not (as_html and page.suffix.lower() in (".html", ".htm")):
        line = N_("Give one file of games. A second name is the .html page that --html writes.")
        fail(words.gettext(line), 2)

    from resistance.cli.analysis_output import Games, print_json, print_text, write_page

    games = Games(file, game, words)
    with until_the_reader_leaves():
        if as_json:
            print_json(games)
        elif as_html:
            write_page(games, page)
        else:
            print_text(games)
    if games.unreadable:
        fail(games.unreadable)
    raise typer.Exit(1 if games.refused else 0)
