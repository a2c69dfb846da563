"""`resistance check`."""

import json
from collections import Counter
from typing import Annotated

import typer

from resistance.cli.console import LanguageOption, printable, until_the_reader_leaves, words_in
from resistance.cli.games import FilesArgument, Games, Refused
from resistance.game import Side
from resistance.wording import Words


def check(
    files: FilesArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a game.")] = False,
    language: LanguageOption = None,
) -> None:
    """Hold game records to the rules, and work out who won."""
    games = Games(files, words_in(language))
    winners: Counter[Side | None] = Counter()
    with until_the_reader_leaves():
        for game in games:
            if isinstance(game, Refused):
                verdict = {"ok": False, "error": game.problem}
            else:
                winner = game.board.outcome.winner if game.board.outcome else None
                winners[winner] += 1
                verdict = {"ok": True, "winner": winner}
            if as_json:
                print(json.dumps(verdict | games.file_field(game.file)), flush=True)
            elif isinstance(game, Refused):
                print(printable(game.problem), flush=True)
        if not as_json and (winners or games.refused):
            print(*_summary(games.words, winners, games.refused), sep="\n")
    games.exit()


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
