"""Run a tournament for each variant of the rules, and report on them all."""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Final

import typer
from rich import box
from rich.table import Table

from resistance.arena.errors import ArenaError
from resistance.arena.outside.specs import parse_spec
from resistance.arena.tournaments.balance import (
    balance_chart,
    caption,
    lean,
    measure,
    plan,
    to_json,
)
from resistance.arena.tournaments.pools import reports
from resistance.arena.tournaments.tally import Tally
from resistance.arena.tournaments.tournament import Tournament
from resistance.bots.balance import Balance, Measure, variants
from resistance.cli.console import console
from resistance.cli.drawing import Drawing
from resistance.cli.tournaments.reporting import tell_forfeit
from resistance.cli.tournaments.running import (
    INTERRUPTED,
    interruptible,
    open_pool,
    progress_bar,
    refuse,
    require_svg,
    saving,
)
from resistance.game import Side
from resistance.game.rules import MIN_PLAYERS
from resistance.wording import Words
from resistance.wording.arena import decimal

_MARKS: Final = {Side.RESISTANCE: ("+", "bright_blue"), Side.SPIES: ("-", "bright_red")}


def report_balance(
    words: Words,
    bot: str,
    sizes: list[int],
    games: int,
    seed: int,
    workers: int | None,
    scheduler: str | None,
    as_json: bool,
    data_path: Path | None,
    chart_path: Path | None,
    named_setups: bool,
) -> None:
    require_svg(words, chart_path)
    try:
        spec = parse_spec(bot)
    except ArenaError as error:
        refuse(words, error, exit_code=2)
    balance = Balance(spec.name, seed, {})
    with ExitStack() as files:
        data = data_path and files.enter_context(saving(words, data_path))
        chart = chart_path and files.enter_context(saving(words, chart_path))
        try:
            _measure(
                words, balance, plan(spec, sizes, games, seed, named_setups), workers, scheduler
            )
        except ArenaError as error:
            refuse(words, error)
        finally:
            if as_json and balance.measures:
                print(to_json(balance).replace("\n", ""))
            elif balance.measures:
                _print_table(words, balance, named_setups)
        if data:
            data.write(to_json(balance))
        if chart:
            chart.write(balance_chart(words, balance))


def _measure(
    words: Words,
    balance: Balance,
    planned: dict[Tournament, list[tuple[int, str]]],
    workers: int | None,
    scheduler: str | None,
) -> None:
    """Fills in `balance`, and exits unless all of it could be measured."""
    games = sum(each.games for each in planned)
    with interruptible() as stopped, progress_bar(words, games) as advance:
        for tournament, stands_for in planned.items():
            tally = Tally.empty(1)
            pool = open_pool(words, tournament, workers, scheduler)
            with closing(reports(tournament.games, pool, stopped)) as played:
                for report in played:
                    tally.add(report.tally)
                    advance(report.tally.games)
            if stopped():
                raise typer.Exit(INTERRUPTED)
            for forfeit in tally.bots[0].first_forfeits[:1]:
                tell_forfeit(words, tournament, forfeit)
            if (measured := measure(tally)) is None:
                raise typer.Exit(1)
            for players, name in stands_for:
                balance.measures.setdefault(players, {})[name] = measured


def _print_table(words: Words, balance: Balance, named_setups: bool) -> None:
    out = console()
    text = Drawing(out, words).text
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    table.add_column(text(words.gettext("Resistance wins in %, by players")), overflow="fold")
    for players in balance.measures:
        table.add_column(f"{players:4}", no_wrap=True)
    for name in variants(MIN_PLAYERS, named_setups=named_setups):
        cells = []
        for players, measures in balance.measures.items():
            side = lean(balance, players, name) if name in measures else None
            mark, style = _MARKS[side] if side else (" ", "")
            cells.append(text(_figure(words, measures.get(name)) + mark, style))
        table.add_row(name, *cells)
    out.print(table)
    out.print()
    out.print(text(caption(words, balance)))
    out.print(text(words.gettext("+ is clearly above the basic rules, and - clearly below.")))


def _figure(words: Words, measured: Measure | None) -> str:
    return decimal(words, 100 * measured.rate).rjust(4) if measured else ""
