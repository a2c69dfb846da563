"""`resistance balance`."""

from pathlib import Path
from typing import Annotated

import typer

from resistance.cli.commands.arena import SchedulerOption, WorkersOption
from resistance.cli.console import LanguageOption, words_in
from resistance.game.rules import MAX_PLAYERS, MIN_PLAYERS, SPIES


def balance(
    bot: Annotated[str, typer.Option(help="The bot that plays every seat.")] = "expert",
    games: Annotated[int, typer.Option(min=1, help="How many games for each figure.")] = 200,
    players: Annotated[
        list[int] | None,
        typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help="Only this many. May be repeated."),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    data: Annotated[Path | None, typer.Option(metavar="FILE.json", help="Save the JSON.")] = None,
    chart: Annotated[Path | None, typer.Option(metavar="FILE.svg", help="Save a chart.")] = None,
    setups: Annotated[
        bool, typer.Option("--setups", help="The lobby's named set-ups, in place of the variants.")
    ] = False,
    language: LanguageOption = None,
) -> None:
    """Measure how often the resistance wins, for each number of players, preset and variant."""
    from resistance.cli.tournaments.balancing import report_balance

    sizes = sorted(set(players or SPIES))
    words = words_in(language)
    report_balance(words, bot, sizes, games, seed, workers, scheduler, as_json, data, chart, setups)
