import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from resistance.cli import app
from resistance.game import Record, Rules
from tests.deduction.games import ALL_FAIL, played, random_game

GAME = Record.of(ALL_FAIL).to_dict()
ILLEGAL = GAME | {"first_leader": 1}


@pytest.fixture
def analyze(tmp_path):
    def analyze(games, *flags):
        file = tmp_path / "games.jsonl"
        file.write_text("".join(json.dumps(game) + "\n" for game in games), encoding="utf-8")
        arguments = ["analyze", str(file), *map(str, flags)]
        return CliRunner().invoke(app, arguments, env={"RESISTANCE_LANG": "en", "COLUMNS": "80"})

    return analyze


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_json_has_a_row_for_every_cut(analyze):
    result = analyze([Record.of(played(([0, 1], range(5), 2))).to_dict()], "--json")
    assert lines(result) == [{"spy_probability": [[0.4] * 5, [1, 1, 0, 0, 0]]}]
    assert (result.exit_code, result.stderr) == (0, "")


def test_a_bad_game_keeps_its_line(analyze):
    result = analyze([GAME, ILLEGAL, 7, GAME], "--json")
    first, illegal, malformed, last = lines(result)
    assert first == last
    assert illegal["error"].startswith("Game 2 (line 2), proposal 1: The lead belongs to")
    assert malformed["error"].startswith("Game 3")
    assert result.exit_code == 1


def test_no_row_depends_on_a_secret_or_on_a_later_proposal(analyze):
    rules = Rules("published", special_roles=("commander", "deep_cover", "bodyguard"))
    wholes = [random_game(seed, rules=rules)[-1].record().to_dict() for seed in range(12)]
    assert any("target" in game for game in wholes)
    rows = [line["spy_probability"] for line in lines(analyze(wholes, "--json"))]
    stripped, expected = [], []
    for game, its_rows in zip(wholes, rows, strict=True):
        public = {key: game[key] for key in ("format", "players", "first_leader")}
        # Even the list of special roles goes, as it does from a record that had only `roles`.
        public["rules"] = {"preset": "published"}
        proposals = [each | {"saboteurs": None} for each in game["proposals"]]
        for cut in range(len(proposals) + 1):
            stripped.append(public | {"proposals": proposals[:cut]})
            expected.append({"spy_probability": its_rows[: cut + 1]})
    assert lines(analyze(stripped, "--json")) == expected


def test_one_game_is_analysed_in_full(analyze):
    text = analyze([GAME]).stdout
    assert text.startswith("The spies win. Three missions failed.")
    assert "Dana approves all three teams that fail." in text
    table = [line.split() for line in text.splitlines()]
    assert table[table.index(["Mission", "1-", "2-", "3-"]) + 1][:2] == ["Dana", "40%"]
    assert "Co je jisté" in analyze([GAME], "--lang", "cs").stdout


def test_several_games_get_a_line_each_and_one_can_be_picked(analyze):
    result = analyze([GAME, ILLEGAL, GAME])
    assert [line[:29] for line in result.stdout.splitlines()] == [
        "Game 1: the suspects are Dana",
        "Game 3: the suspects are Dana",
    ]
    assert (result.exit_code, result.stderr[:6]) == (1, "Game 2")
    picked = analyze([ILLEGAL, GAME], "--game", 2)
    assert (picked.exit_code, picked.stdout) == (0, analyze([GAME]).stdout)
    beyond = analyze([GAME], "--game", 2)
    assert (beyond.exit_code, beyond.stderr) == (2, "The file ends at game 1.\n")


def test_a_name_cannot_drive_the_terminal(analyze):
    game = GAME | {"players": ["a", "b", "c", "\x1b[2J[red]", "e"]}
    for games in ([game], [game, game]):
        assert "\x1b" not in analyze(games).stdout
        assert r"\x1b[2J[red]" in analyze(games).stdout


def test_html_is_one_file_that_loads_nothing(analyze, tmp_path):
    page = analyze([GAME], "--html").stdout
    assert page.startswith("<!DOCTYPE html>")
    assert not [sign for sign in ("src=", "href=", "url(", "@import", "<script") if sign in page]
    assert analyze([GAME], "--html", tmp_path / "page.html").stdout == ""
    assert (tmp_path / "page.html").read_text(encoding="utf-8") == page
    mixed = analyze([GAME, ILLEGAL], "--html")
    assert (mixed.exit_code, mixed.stdout.count("<h1>")) == (1, 2)


def test_a_page_that_cannot_be_made_is_refused_and_writes_nothing(analyze, tmp_path):
    page = tmp_path / "page.html"
    assert analyze([ILLEGAL], "--html", page).exit_code == 1
    assert "--game" in analyze([GAME] * 201, "--html", page).stderr
    assert not page.exists()
    result = analyze([GAME], "--html", tmp_path / "no" / "page.html")
    assert (result.exit_code, "cannot be written" in result.stderr) == (1, True)


@pytest.mark.parametrize("flags", [["--json", "--html"], ["page.html"]])
def test_bad_usage(analyze, flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = analyze([GAME], *flags)
    assert (result.exit_code, result.stdout) == (2, "")


def test_several_files(analyze, tmp_path):
    second, page = tmp_path / "b.json", tmp_path / "page.html"
    second.write_text(json.dumps(GAME), encoding="utf-8")
    (alone,) = lines(analyze([GAME], "--json"))
    files = [str(tmp_path / "games.jsonl"), str(second)]
    assert lines(analyze([GAME], second, "--json")) == [alone | {"file": name} for name in files]
    assert analyze([GAME], second).stdout.splitlines()[1].startswith(f"{second}: Game 1: the")
    assert analyze([GAME], second, "--html").stdout.count("<h1>") == 2
    assert analyze([GAME], second, "--html", page).exit_code == 0
    assert page.read_text(encoding="utf-8").count("<h1>") == 2
    assert json.loads(second.read_bytes()) == GAME


@pytest.mark.parametrize("flags", [[], ["--json"], ["--html"]])
def test_an_empty_file_is_bad_data(analyze, flags):
    result = analyze([], *flags)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no games" in result.stderr


def test_a_page_is_utf8_whatever_the_console_is():
    command = [sys.executable, "-m", "resistance", "analyze", "-", "--html", "--lang", "cs"]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, input=json.dumps(GAME).encode(), capture_output=True, env=env)
    assert "Podezření během hry" in done.stdout.decode("utf-8")
