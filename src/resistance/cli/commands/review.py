"""`resistance review`."""

from typing import Annotated

import typer

from resistance.cli.console import LanguageOption, until_the_reader_leaves, words_in
from resistance.cli.games import FilesArgument, GameOption, Games


def review(
    files: FilesArgument,
    seat: Annotated[int, typer.Option(min=0, metavar="N", help="Whose game, counting from 0.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a line a game: the mistakes, worst first.")
    ] = False,
    game: GameOption = None,
    language: LanguageOption = None,
) -> None:
    """Judge one seat's decisions by the chance of winning that they cost, from what it knew."""
    from resistance.cli.review_output import print_reviews

    games = Games(files, words_in(language), game)
    with until_the_reader_leaves():
        print_reviews(games, seat, as_json=as_json)
    games.exit()
