"""`resistance sit`."""

from contextlib import ExitStack
from typing import Annotated

import typer

from resistance.cli.console import LanguageOption, words_in
from resistance.cli.terminal.options import (
    BOT_SPECS,
    DELAY,
    TIME_LIMIT,
    DelayOption,
    TimeLimitOption,
)


def sit(
    link: Annotated[str, typer.Argument(help="The table's link.", metavar="LINK")],
    spec: Annotated[
        str | None,
        typer.Option("--bot", metavar="BOT", help=f"Who plays: {BOT_SPECS}. Default: expert."),
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="Its name at the table. Default: the bot's own.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, help="Stop after this many. Default: at Ctrl-C.")
    ] = None,
    time_limit: TimeLimitOption = TIME_LIMIT,
    delay: DelayOption = None,
    language: LanguageOption = None,
) -> None:
    """Seat a bot at a served table, where it plays through the public API."""
    from resistance.cli.terminal.screen import Screen, leaving_cleanly
    from resistance.cli.terminal.served.seated_bot import load_bots
    from resistance.cli.terminal.served.seating import parse_link, seat_at
    from resistance.cli.terminal.served.sitting import Sitting, join
    from resistance.cli.terminal.served.tempo import Tempo

    screen = Screen(words_in(language))
    table = parse_link(screen, link)
    with leaving_cleanly(screen), ExitStack() as stack:
        (bot,) = load_bots(screen, [spec] if spec else [], time_limit, stack)
        tempo = Tempo(screen, [bot], DELAY if delay is None else delay)
        holder = f"bot {name or bot.name}"
        with seat_at(screen, table, holder, name, lambda api: join(api, bot, name)) as connection:
            Sitting(screen, connection, bot, tempo).play(games)
        if bot.failures:
            raise typer.Exit(1)
