import gzip
import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from resistance.cli import app
from tests.game.samples import sample

COMMAND = [sys.executable, "-m", "resistance", "check"]
WRONG_LEADER = sample()
WRONG_LEADER["proposals"][2]["leader"] = 0
MIXED = [sample(), WRONG_LEADER, sample(rules={"targetting": True}), sample("target", "winner")]


def lines_of(games):
    return "".join(json.dumps(game) + "\n" for game in games).encode()


@pytest.fixture
def check(tmp_path):
    def check(content, *flags):
        (tmp_path / "games").write_bytes(content)
        arguments = ["check", str(tmp_path / "games"), *flags]
        return CliRunner().invoke(app, arguments, env={"RESISTANCE_LANG": "en"})

    return check


def test_it_names_the_game_the_proposal_and_the_rule(check):
    result = check(lines_of(MIXED))
    leader, option, *summary = result.stdout.splitlines()
    assert leader == "Game 2 (line 2), proposal 3: The lead belongs to seat 2, not seat 0."
    assert option.startswith("Game 3 (line 3): There is no option “targetting”.")
    assert option.endswith("Did you mean “targeting”?")
    assert summary == ["Legal games: 2 of 4.", "Resistance wins: 0. Spy wins: 1. Undecided: 1."]
    assert (result.exit_code, result.stderr) == (1, "")


def test_in_czech(check):
    first = check(lines_of([WRONG_LEADER]), "--lang", "cs").stdout.splitlines()[0]
    assert first == "Hra 1 (řádek 1), návrh 3: Vůdcem má být hráč na místě 2, ne na místě 0."


def test_json_is_a_line_a_game(check):
    result = check(lines_of([sample(), WRONG_LEADER, sample("target", "winner")]), "--json")
    assert result.stdout.splitlines() == [
        '{"ok": true, "winner": "spies"}',
        '{"ok": false, "error": "Game 2 (line 2), proposal 3: '
        'The lead belongs to seat 2, not seat 0."}',
        '{"ok": true, "winner": null}',
    ]
    assert result.exit_code == 1


def test_a_fault_of_the_file_goes_to_standard_error_after_its_games(check):
    result = check(gzip.compress(lines_of([sample()]))[:-3], "--json")
    assert (result.exit_code, result.stdout) == (1, '{"ok": true, "winner": "spies"}\n')
    assert result.stderr == "The gzip file is cut short. Copy or download it again.\n"


def test_several_files_are_named_and_a_bad_one_hides_no_other(check, tmp_path):
    empty, last = tmp_path / "empty", tmp_path / "last"
    empty.touch()
    last.write_bytes(lines_of([sample(), WRONG_LEADER]))
    result = check(lines_of([sample()]), str(empty), str(last))
    problem, legal, _ = result.stdout.splitlines()
    assert problem.startswith(f"{last}: Game 2 (line 2), proposal 3:")
    assert (legal, result.exit_code) == ("Legal games: 2 of 3.", 1)
    assert result.stderr == f"{empty}: There are no games here.\n"
    second = check(lines_of([sample()]), str(last), "--json").stdout.splitlines()[1]
    assert json.loads(second) == {"ok": True, "winner": "spies", "file": str(last)}


def test_a_missing_file_and_a_missing_argument():
    result = CliRunner().invoke(app, ["check", "nowhere.json", "--lang", "en"])
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == "There is no file “nowhere.json”.\n"
    assert CliRunner().invoke(app, ["check"]).exit_code == 2


def test_a_record_cannot_drive_the_terminal(check):
    assert "no role “\\x1b[2J”" in check(lines_of([sample(roles=["\x1b[2J"])])).stdout


def test_standard_input_is_answered_as_it_comes_and_a_closed_pipe_is_no_error():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with subprocess.Popen([*COMMAND, "-", "--json"], env=env, **pipes) as process:
        process.stdin.write(lines_of([sample()]))
        process.stdin.flush()
        assert json.loads(process.stdout.readline()) == {"ok": True, "winner": "spies"}
        process.stdout.close()
        process.stdin.write(lines_of([sample()]))
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
