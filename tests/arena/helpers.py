import os
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path
from random import Random

from typer.testing import CliRunner

from resistance import Deal, Game, RandomBot, Rules
from resistance.arena.outside.specs import parse_specs
from resistance.arena.tournaments.pools import LocalPool, reports
from resistance.arena.tournaments.standings import Standings
from resistance.arena.tournaments.tournament import Tournament
from resistance.bots.selfplay import play_phases
from resistance.cli import app

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
RESISTANCE = [sys.executable, "-m", "resistance"]
ENGLISH = os.environ | {"RESISTANCE_LANG": "en", "COLUMNS": "100"}
EVERYTHING = Rules(
    "published",
    targeting=True,
    inquisitor=True,
    special_roles=("commander", "bodyguard", "false_commander", "blind_spy"),
)


def run(*arguments, **options):
    return subprocess.run(
        [*RESISTANCE, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        **{"env": ENGLISH} | options,
    )


def invoke(command, *arguments):
    """As `run`, but in this process, which is quicker."""
    return CliRunner().invoke(app, [command, "--lang", "en", *map(str, arguments)])


def phases(seed, players=5, rules=Rules()):  # noqa: B008
    """A random game at the start of each phase after the briefing, its end included."""
    dice = Random(seed)
    game = Game.start("ABCDEFGHIJ"[:players], Deal.draw(players, dice, rules), rules)
    return list(play_phases(game, RandomBot(dice)))[1:]


def bot_file(folder, body, name="Mine"):
    """The spec of a random bot with these methods on top."""
    path = folder / f"{name.lower()}.py"
    head = "import os, random, sys, time\nfrom resistance import *\n"
    body = textwrap.indent(textwrap.dedent(body), "    ")
    path.write_text(f"{head}class {name}(RandomBot):\n{body}\n", encoding="utf-8")
    return f"{path}:{name}"


def python_command(*arguments):
    return shlex.join([sys.executable, "-S", *map(str, arguments)])


def tournament(*bots, games=20, seed=1, **more):
    return Tournament(bots=parse_specs(bots), games=games, seed=seed, **more)


def play(entered, workers=1, pool=None):
    """The standings, and the records if they were asked for."""
    standings, records = Standings(entered), []
    for report in reports(entered.games, pool or LocalPool(entered, workers)):
        standings.add(report)
        records += report.records
    return standings, records
