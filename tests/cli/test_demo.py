import os
import subprocess
import sys
from itertools import pairwise

import pytest
import typer
from rich.console import Console
from typer.testing import CliRunner

from resistance import Check, Rules
from resistance.cli import app
from resistance.cli.drawing import Drawing
from resistance.cli.rule_flags import takes_rules
from resistance.wording import words_for
from tests.game.playing import propose, reject, run_mission, run_missions, started
from tests.support.whole_box import eventful_game


def demo(flags):
    return CliRunner().invoke(app, ["demo", *flags.split()], env={"RESISTANCE_LANG": "en"})


@pytest.mark.parametrize("players", range(5, 11))
@pytest.mark.parametrize(
    ("flags", "endings"),
    [
        ("--bot random --targeting --isolated-spies", ("The spies win.", "The resistance wins.")),
        ("--bot simple --avalon --inquisitor --lang cs", ("Vítězí špioni.", "Vítězí odboj.")),
    ],
)
def test_a_whole_game_is_told_at_any_size(players, flags, endings):
    result = demo(f"--players {players} --seed {players} {flags}")
    assert (result.exit_code, result.stderr) == (0, "")
    lines = result.stdout.splitlines()
    assert sum(line.startswith(endings) for line in lines) == 1
    assert lines[-players].startswith("Ada ")
    assert ("Merlin (odboj)" in result.stdout) == ("--avalon" in flags)


def test_the_seed_that_is_shown_tells_the_same_game_again():
    told = demo("--bot random").stdout
    seed = int(told.partition("Seed: ")[2].split()[0])
    assert demo(f"--bot random --seed {seed}").stdout == told


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--players 4", "--players"),
        ("--bot clever", "There is no bot “clever”. The bots are: random"),
        ("--preset boxed", "There is no preset “boxed”."),
        ("--roles merlyn --lang cs", "Nemá to být „merlin“?"),
        (
            "--avalon --roles mordred,oberon",
            "Too many special spies (3): a game of 5 has room for 2.",
        ),
        ("--targeting --no-targeting", "Give --targeting or --no-targeting, not both."),
    ],
)
def test_bad_usage(flags, message):
    result = demo(flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", Rules()),
        ("--no-tie-approves --inquisitor", Rules(tie_approves=False, inquisitor=True)),
        ("--preset Published --targeting", Rules("published", targeting=True)),
        (
            "--avalon",
            Rules("published", special_roles=("commander", "bodyguard", "false_commander")),
        ),
        (
            "--avalon --preset basic --roles Merlin,mordred --roles oberon --assassin-role oberon",
            Rules(
                special_roles=(
                    "commander",
                    "bodyguard",
                    "false_commander",
                    "deep_cover",
                    "blind_spy",
                ),
                assassin_role="blind_spy",
            ),
        ),
    ],
)
def test_flags_become_rules(flags, expected):
    seen = []
    own = typer.Typer()

    @own.command()
    @takes_rules
    def command(rules: Rules):
        seen.append(rules)

    CliRunner().invoke(own, flags.split())
    assert seen == [expected]


def test_a_console_that_knows_only_ascii_loses_only_the_accents():
    told = subprocess.run(
        [sys.executable, "-m", "resistance", "demo", "--seed", "1", "--lang", "cs"],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=True,
    ).stdout.decode("ascii")
    assert "Vitezi" in told and "Borek" in told and "[Uspech]" in told and "?" not in told


def drawn(draw, width=80):
    console = Console(width=width, color_system=None)
    with console.capture() as capture:
        console.print(*draw(Drawing(console, words_for("en"))), sep="\n")
    return [line.rstrip() for line in capture.get().splitlines() if line.strip(" ─")]


def test_the_history_needs_no_colour():
    board = run_mission(reject(run_missions(started(), "F")), team=(2, 3, 4)).board
    assert drawn(lambda draw: [draw.history(board)]) == [
        "Mission      1    2    2",
        "Ada        ★[✓]  [✗]   ✓",
        "Bořek       [✓] ★[✗]   ✓",
        "Cyril        ✓   [✗] ★[✓]",
        "Dana         ✓    ✗   [✓]",
        "Eliška       ✓    ✗   [✓]",
        "Fail cards   1✗   /    0✓",
        "★ leader, [ ] on the team, ✓ for, ✗ against, / team rejected",
    ]


def test_the_longest_history_loses_nothing_in_a_narrow_console():
    game = started(10)
    for result in "SFSFS":
        game = run_missions(reject(game, 4), result)
    grid = "".join(drawn(lambda draw: [draw.history(game.board)], width=40)[:-2])
    assert (grid.count("★"), grid.count("/"), grid.count("[")) == (25, 20, 105)


def test_the_news_is_the_same_however_many_boards_were_missed():
    first = run_missions(started(inquisitor=True), "S")
    voting = propose(first)
    checked = run_missions(first, "F").play(4, Check(1))
    last = propose(checked)
    at_once = drawn(lambda draw: draw.news(first.board, last.board))
    assert at_once == [
        "Bořek proposes for mission 2: Ada, Bořek, Cyril",
        "  ✓ For: Ada, Bořek, Cyril, Dana, Eliška",
        "  Team approved, 5 to 0.",
        "  [Success] [Success] [Fail]",
        "  Mission 2 failed. 1 Fail card.",
        "Eliška checks the side of Bořek",
        "Cyril proposes for mission 3: Ada, Bořek",
    ]
    steps = [(first, voting), (voting, voting), (voting, checked), (checked, last)]
    assert (
        drawn(lambda draw: [line for a, b in steps for line in draw.news(a.board, b.board)])
        == at_once
    )


def test_names_stay_text():
    assert drawn(lambda draw: [draw.text("[red]Jo :smile:\x1b[2J")]) == ["[red]Jo :smile:\\x1b[2J"]


def test_the_ending_adds_a_side_only_to_a_role_whose_name_lacks_it():
    told = demo("--bot random --seed 1 --roles commander").stdout
    assert "Commander (resistance)" in told
    assert "Resistance member" in told
    assert "Resistance member (" not in told


def test_every_module_is_told_in_one_order_however_many_boards_were_missed():
    games = eventful_game()
    boards = [game.board for game in games if game.turn]
    at_once = drawn(lambda draw: draw.news(games[0].board, boards[-1]))
    steps = list(pairwise([games[0].board, *boards]))
    assert drawn(lambda draw: [line for pair in steps for line in draw.news(*pair)]) == at_once
    for before, line in pairwise(at_once):
        assert "names the sergeant" not in line or "proposes" in before or "fifth" in before
    hands = [line.count("[") for line in at_once if line.startswith("  [")]
    assert hands == [len(each.team) - 1 for each in boards[-1].proposals if each.approved]
    assert any("[Reverse]" in line for line in at_once)
    ending = " ".join(" ".join(drawn(lambda draw: [draw.ending(games[-1].view())])).split())
    assert "dealt a spy, now" in ending
    assert "Reverse by: " in ending
    assert "plays Fail, but it is turned into Success." in ending
