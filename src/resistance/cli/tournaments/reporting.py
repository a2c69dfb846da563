"""Run one tournament, and report on it."""

import json
import os
import shlex
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from time import perf_counter
from typing import Any, Final, TextIO

import typer
from rich import box
from rich.table import Table

from resistance.arena.errors import ArenaError
from resistance.arena.tournaments.chart import BLUE, INK, RED, Panel, chart
from resistance.arena.tournaments.pools import Pool, reports
from resistance.arena.tournaments.standings import COLUMNS, Standings
from resistance.arena.tournaments.tally import Forfeit, Rate
from resistance.arena.tournaments.tournament import Tournament
from resistance.cli.console import console, until_the_reader_leaves
from resistance.cli.drawing import Drawing
from resistance.cli.tournaments.running import (
    INTERRUPTED,
    interruptible,
    note,
    open_pool,
    progress_bar,
    refuse,
    require_jsonl,
    require_svg,
    saving,
)
from resistance.wording import N_, Words
from resistance.wording.arena import decimal, forfeit_reason, percent

_TITLES: Final = {
    "overall": N_("All wins"),
    "resistance": N_("As resistance"),
    "spies": N_("As a spy"),
}
_COLOURS: Final = {"overall": INK, "resistance": BLUE, "spies": RED}
# The flags that have no bearing on one game, and whether each takes a value.
_NOT_FOR_REPLAY: Final = {
    **dict.fromkeys(("--json", "--csv"), False),
    **dict.fromkeys(("--seed", "--workers", "--scheduler", "--chart", "--records"), True),
}


def report_tournament(
    words: Words,
    tournament: Tournament,
    workers: int | None,
    scheduler: str | None,
    form: str,
    chart_path: Path | None,
    records_path: Path | None,
) -> None:
    require_svg(words, chart_path)
    require_jsonl(words, records_path)
    standings, started, broken = Standings(tournament), perf_counter(), None
    with ExitStack() as files:
        chart_file = chart_path and files.enter_context(saving(words, chart_path))
        records = files.enter_context(saving(words, records_path)) if records_path else None
        try:
            _play(words, standings, open_pool(words, tournament, workers, scheduler), records)
        except ArenaError as error:
            if not standings.tally.games:
                refuse(words, error)
            broken = error
        if chart_file:
            chart_file.write(_chart(words, standings))
    seconds = perf_counter() - started
    with until_the_reader_leaves():
        if form == "json":
            print(json.dumps(_with_details(words, standings) | {"seconds": round(seconds, 3)}))
        elif form == "csv":
            sys.stdout.buffer.write(standings.to_csv().encode())
        else:
            _print_table(words, standings)
    _closing_notes(words, standings, seconds)
    if broken:
        refuse(words, broken)
    if standings.tally.games < tournament.games:
        raise typer.Exit(INTERRUPTED)


def tell_forfeit(words: Words, tournament: Tournament, forfeit: Forfeit) -> None:
    heading = words.gettext(
        "{name} forfeits game {game} in seat {seat}.",
        name=tournament.bots[forfeit.bot].name,
        game=forfeit.game + 1,
        seat=forfeit.seat,
    )
    note(f"{heading} {forfeit_reason(words, forfeit.fault.error())}")
    if forfeit.fault.trace:
        note(forfeit.fault.trace)


def _play(words: Words, standings: Standings, pool: Pool, records: TextIO | None) -> None:
    tournament = standings.tournament
    told: set[tuple[int, str, str]] = set()
    isolated = tournament.isolated
    if isolated and not tournament.isolate:
        note(
            words.gettext(
                "Each class gets its own process. --no-isolate is faster, if you trust them all."
            )
        )
    with (
        interruptible() as stopped,
        progress_bar(words, tournament.games) as advance,
        closing(reports(tournament.games, pool, stopped)) as played,
    ):
        for report in played:
            standings.add(report)
            advance(report.tally.games)
            if records:
                records.writelines(line + "\n" for line in report.records)
            if report.isolated and not isolated:
                isolated = True
                note(words.gettext("A bot hung or exited, so the run goes on as with --isolate."))
            for tally in standings.tally.bots:
                for forfeit in tally.first_forfeits:
                    if (kind := (forfeit.bot, forfeit.fault.code, forfeit.fault.trace)) not in told:
                        told.add(kind)
                        tell_forfeit(words, tournament, forfeit)


def _with_details(words: Words, standings: Standings) -> dict[str, Any]:
    fields = standings.to_dict()
    for bot, row in zip(fields["bots"], standings.rows(), strict=True):
        bot["first_loss"] = None if row.tally.first_loss is None else row.tally.first_loss + 1
        bot["defaults_by_phase"] = dict(sorted(row.tally.defaults.items()))
        bot["first_forfeits"] = [
            {
                "game": each.game + 1,
                "seat": each.seat,
                "phase": each.phase,
                "code": each.fault.code,
                "message": forfeit_reason(words, each.fault.error()),
            }
            for each in row.tally.first_forfeits
        ]
    return fields


def _print_table(words: Words, standings: Standings) -> None:
    out = console()
    text = Drawing(out, words).text
    rows = standings.rows()
    forfeits = any(row.tally.forfeits for row in rows)
    defaults = any(row.tally.defaults for row in rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("#", justify="right")
    table.add_column(text(words.gettext("Bot")), overflow="fold")
    titles = [*_TITLES.values(), N_("Rating"), *([N_("Forfeits")] if forfeits else [])]
    titles += [N_("Defaults")] if defaults else []
    for title in titles:
        table.add_column(text(words.gettext(title)), justify="right", no_wrap=True)
    for row in rows:
        cells = [_share(words, wins.rate()) for wins in row.wins.values()]
        cells.append(f"{decimal(words, row.rating.mu)} ±{decimal(words, row.rating.sigma)}")
        cells += [str(row.tally.forfeits)] if forfeits else []
        cells += [str(sum(row.tally.defaults.values()))] if defaults else []
        table.add_row(str(row.rank), text(row.name, "bold"), *map(text, cells))
    out.print(table)
    out.print()
    out.print(text(_caption(words, standings)))
    out.print(
        text(words.gettext("± is the 95% interval of a win rate, and the sigma of a rating."))
    )


def _share(words: Words, rate: Rate | None) -> str:
    if rate is None:
        return "–"
    margin = max(rate.high - rate.rate, rate.rate - rate.low)
    return f"{percent(words, rate.rate)} ±{decimal(words, 100 * margin)}"


def _caption(words: Words, standings: Standings) -> str:
    return words.gettext(
        "Games: {games}. Players: {players}. Seed: {seed}. The resistance wins {share}.",
        games=standings.tally.games,
        players=standings.tournament.players,
        seed=standings.tournament.seed,
        share=_share(words, standings.tally.resistance_rate()),
    )


def _chart(words: Words, standings: Standings) -> str:
    rows = standings.rows()
    panels = [
        Panel(words.gettext(_TITLES[each]), _COLOURS[each], [r.wins[each].rate() for r in rows])
        for each in COLUMNS
    ]
    title = words.gettext("How often each bot wins")
    caption = _caption(words, standings) + " " + words.gettext("Whiskers are 95% intervals.")
    return chart(title, caption, [row.name for row in rows], panels, abreast=1)


def _closing_notes(words: Words, standings: Standings, seconds: float) -> None:
    tournament, games = standings.tournament, standings.tally.games
    if games < tournament.games:
        note(words.gettext("Stopped at game {game} of {all}.", game=games, all=tournament.games))
    for row in standings.rows():
        if counts := [f"{phase} {count}×" for phase, count in sorted(row.tally.defaults.items())]:
            line = N_("{name} got the default at questions that it does not know: {counts}")
            note(words.gettext(line, name=row.name, counts=", ".join(counts)))
    speed = round(games / seconds) if games > 10 * seconds else decimal(words, games / seconds)
    note(words.gettext("Games a second: {speed}", speed=speed))
    # The first bot named is the author's own.
    own = standings.tally.bots[0]
    lost = own.first_forfeits[0].game if own.first_forfeits else own.first_loss
    if lost is not None:
        note(words.gettext("To replay a game that {name} loses:", name=tournament.bots[0].name))
        note(f"  {_replay_command(tournament.seed, lost)}")


def _replay_command(seed: int, game: int) -> str:
    given, kept = iter(sys.argv[2:]), []
    for argument in given:
        if _NOT_FOR_REPLAY.get(argument):
            next(given, None)
        elif argument.partition("=")[0] not in _NOT_FOR_REPLAY:
            kept.append(argument)
    program = Path(sys.argv[0])
    if program.suffix == ".py":
        start = [sys.executable, "-m", "resistance"]
    else:
        start = [program.name if str(program.parent) in os.get_exec_path() else str(program)]
    command = [*start, "arena", f"--seed={seed}", f"--replay={game + 1}", *kept]
    return subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
