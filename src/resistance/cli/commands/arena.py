"""`resistance arena`."""

from math import isnan
from pathlib import Path
from random import SystemRandom
from typing import Annotated, Final

import typer

from resistance.cli.console import (
    LanguageOption,
    fail,
    refuse_both,
    until_the_reader_leaves,
    unwinding_when_killed,
    words_in,
)
from resistance.cli.rule_flags import PlayersOption, require_fit, takes_rules
from resistance.game import Rules

WorkersOption = Annotated[
    int | None, typer.Option(min=1, help="How many processes play. Default: one for each core.")
]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]

_A_DAY: Final = 86_400
_OUTPUT: Final = "Output"
_DEBUGGING: Final = "Debugging"


@takes_rules
def arena(
    rules: Rules,
    avalon: bool,
    bots: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="BOT",
            show_default=False,
            help="A built-in name, file.py:Class, an entry point, or a program's command line in "
            "quotes; LABEL=BOT renames it. One bot alone meets random and each level of bot.",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    players: PlayersOption = 5,
    seed: Annotated[int | None, typer.Option(help="The same seed plays the same games.")] = None,
    sides: Annotated[
        bool, typer.Option("--sides", help="One bot plays all the resistance, another all spies.")
    ] = False,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON.", rich_help_panel=_OUTPUT)
    ] = False,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print CSV.", rich_help_panel=_OUTPUT)
    ] = False,
    chart: Annotated[
        Path | None,
        typer.Option(metavar="FILE.svg", help="Save a chart.", rich_help_panel=_OUTPUT),
    ] = None,
    records: Annotated[
        Path | None,
        typer.Option(metavar="FILE.jsonl[.gz]", help="Save the games.", rich_help_panel=_OUTPUT),
    ] = None,
    time_limit: Annotated[
        float,
        typer.Option(
            min=0,
            max=_A_DAY,
            metavar="SECONDS",
            help="For each move of a bot that is not built in; 0 for none.",
            rich_help_panel=_DEBUGGING,
        ),
    ] = 2.0,
    isolate: Annotated[
        bool | None,
        typer.Option(
            "--isolate/--no-isolate",
            show_default=False,
            help="Give each Python bot its own process, away from the deal. Slower. "
            "The default when two or more classes that are not built in compete.",
            rich_help_panel=_DEBUGGING,
        ),
    ] = None,
    replay: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="GAME",
            help="Play only this game again, move by move. Needs --seed.",
            rich_help_panel=_DEBUGGING,
        ),
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Rank bots in a tournament. Bots run with your rights: enter only code that you trust."""
    from resistance.arena.errors import ArenaError
    from resistance.arena.outside.specs import parse_specs
    from resistance.arena.tournaments.tournament import Lineup, Tournament
    from resistance.bots import LEVELS
    from resistance.cli.tournaments.replaying import replay_game
    from resistance.cli.tournaments.reporting import report_tournament
    from resistance.cli.tournaments.running import refuse

    words = words_in(language, avalon=avalon)
    require_fit(rules, players, words)
    for clash, first, second in (
        (as_json and as_csv, "--json", "--csv"),
        (workers and scheduler, "--workers", "--scheduler"),
        (replay and as_csv, "--replay", "--csv"),
        (replay and chart, "--replay", "--chart"),
        (replay and records, "--replay", "--records"),
    ):
        if clash:
            refuse_both(words, first, second)
    if isnan(time_limit):
        raise typer.BadParameter("nan is not a number.", param_hint="--time-limit")
    if replay and (seed is None or replay > games):
        fail(words.gettext("--replay needs the --seed and --games of the run that played it."), 2)
    entered = bots or []
    if len(entered) < 2:
        entered += [name for name in ("random", *LEVELS) if name not in entered]
    try:
        specs = parse_specs(entered)
    except ArenaError as error:
        refuse(words, error, exit_code=2)
    tournament = Tournament(
        bots=specs,
        games=games,
        # Too many for a bot to try them all against its own dice, and exact in any JSON reader.
        seed=SystemRandom().getrandbits(53) if seed is None else seed,
        players=players,
        rules=rules,
        lineup=Lineup.SIDES if sides else Lineup.MIXED,
        time_limit=time_limit or None,
        isolate=isolate,
        keep_records=records is not None,
    )
    if replay:
        with unwinding_when_killed(), until_the_reader_leaves():
            replay_game(words, tournament, replay - 1, as_json=as_json)
    else:
        form = "json" if as_json else "csv" if as_csv else "table"
        with unwinding_when_killed():
            report_tournament(words, tournament, workers, scheduler, form, chart, records)
