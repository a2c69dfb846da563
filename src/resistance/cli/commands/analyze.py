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
from resistance.cli.games import FilesArgument, GameOption, Games
from resistance.wording import N_


def analyze(
    files: FilesArgument,
    as_json: Annotated[
        bool,
        typer.Option("--json", help="Print a line a game: each seat's chance after each proposal."),
    ] = False,
    as_html: Annotated[
        bool,
        typer.Option("--html", help="Make one page: in a last FILE named *.html, or on stdout."),
    ] = False,
    game: GameOption = None,
    language: LanguageOption = None,
) -> None:
    """Work out who looked like a spy, and when, from what was public.

    One game is analysed in full, and several get a line each.
    """
    words = words_in(language)
    if as_json and as_html:
        refuse_both(words, "--json", "--html")
    # Known by its suffix, so that `analyze *.json --html` can never write over a game.
    page = None
    if len(files) > 1 and files[-1].lower().endswith((".html", ".htm")):
        page = Path(files.pop())
        if not as_html:
            line = N_("A last name that ends in .html is the page to write, so it needs --html.")
            fail(words.gettext(line), 2)

    from resistance.cli.analysis_output import print_json, print_text, write_page

    games = Games(files, words, game)
    with until_the_reader_leaves():
        if as_json:
            print_json(games)
        elif as_html:
            write_page(games, page)
        else:
            print_text(games)
    games.exit()
