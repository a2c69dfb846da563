"""The `resistance` command. Each subcommand is a thin module that imports its weight lazily."""

from importlib.metadata import version
from typing import Annotated

import typer

from resistance.cli.commands import (
    analyze,
    arena,
    backup,
    balance,
    bot,
    check,
    demo,
    hear,
    play,
    review,
    serve,
    simulate,
    sit,
)
from resistance.cli.console import reporting_a_full_disk, tolerate_any_console

app = typer.Typer(
    help="The Resistance, the hidden-role game. Start with: resistance serve",
    no_args_is_help=True,
    add_completion=False,
    # A traceback's locals could show tokens and roles.
    pretty_exceptions_enable=False,
)
app.command(cls=serve.ServeCommand)(serve.serve)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(play.play)
app.command()(demo.demo)
app.command()(check.check)
app.command()(analyze.analyze)
app.command()(review.review)
app.command()(hear.hear)
app.command()(arena.arena)
app.command()(bot.bot)
app.command()(sit.sit)
app.command()(simulate.simulate)
app.command()(balance.balance)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"resistance {version('resistance')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    tolerate_any_console()
    with reporting_a_full_disk():
        app(prog_name="resistance")
