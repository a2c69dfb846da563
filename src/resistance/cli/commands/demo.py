"""`resistance demo`."""

from itertools import pairwise
from random import Random, SystemRandom
from typing import Annotated, Final

import typer

from resistance.cli.console import LanguageOption, console, fail, until_the_reader_leaves, words_in
from resistance.cli.rule_flags import PlayersOption, require_fit, takes_rules
from resistance.game import Deal, Game, Rules

_NAMES: Final = ("Ada", "Bořek", "Cyril", "Dana", "Eliška", "Filip", "Gita", "Hugo", "Iva", "Jan")


@takes_rules
def demo(
    rules: Rules,
    avalon: bool,
    players: PlayersOption = 5,
    seed: Annotated[int | None, typer.Option(help="The same seed tells the same game.")] = None,
    bot: Annotated[
        str | None, typer.Option(metavar="NAME", help="The built-in bot that plays every seat.")
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Tell a whole game among bots."""
    from resistance.bots import BOTS, DEFAULT_BOT
    from resistance.bots.selfplay import play_phases
    from resistance.cli.drawing import Drawing

    words = words_in(language, avalon=avalon)
    require_fit(rules, players, words)
    bot = bot or DEFAULT_BOT
    if bot.lower() not in BOTS:
        known = ", ".join(BOTS)
        fail(
            words.gettext(
                "There is no bot “{name}”. The bots are: {known}.", name=bot, known=known
            ),
            2,
        )
    bot = bot.lower()
    if seed is None:
        seed = SystemRandom().randrange(1_000_000)
    dice = Random(seed)
    start = game = Game.start(_NAMES[:players], Deal.draw(players, dice, rules), rules)

    out = console()
    draw = Drawing(out, words)
    title = words.gettext(
        "A game among {players} bots ({bot}), {spies} of them spies. Seed: {seed}",
        players=players,
        bot=bot,
        spies=game.board.spy_count,
        seed=seed,
    )
    with until_the_reader_leaves():
        out.print(draw.text(title, "bold"), "", draw.rules(game.board), "", sep="\n")
        out.print(draw.board(game.board))
        for before, game in pairwise(play_phases(start, BOTS[bot](dice))):
            for line in draw.news(before.board, game.board):
                out.print(line)
            if game.board.results != before.board.results:
                out.print(draw.missions(game.board))
        out.print("", draw.history(game.board), "", draw.ending(game.view()))
