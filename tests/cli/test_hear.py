import json

import pytest
from typer.testing import CliRunner

from resistance.cli import app


def run(typed, *flags, names="Ada, Bořek,Kobra"):
    arguments = ["hear", "--names", names, *flags]
    return CliRunner().invoke(app, arguments, input=typed, env={"RESISTANCE_LANG": "en"})


def test_each_line_gets_a_line_however_the_file_was_saved():
    result = run("\ufeffnevěřím Borkovi\r\n\r\nI am a spy".encode(), "--speaker", "2", "--json")
    assert [json.loads(line)["statements"] for line in result.stdout.splitlines()] == [
        [{"about": 1, "stance": "suspect"}],
        [],
        [{"about": 2, "stance": "suspect"}],
    ]


def test_remarks_stand_beside_statements_with_only_their_own_fields():
    result = run("take me and Kobra\nKobro, komu věříš?\nhello", "--json")
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"statements": [], "remarks": [{"kind": "suggest", "seats": [0, 2]}]},
        {"statements": [], "remarks": [{"kind": "ask", "topic": "trusted", "to": 2}]},
        {"statements": [], "remarks": []},
    ]


def test_without_json_it_says_what_it_understood():
    said = run("I am a spy and so is Kobra\nhello\n").stdout
    assert said == "confesses to spying; suspects: Kobra\n–\n"


@pytest.mark.parametrize(
    ("result", "status", "cause"),
    [
        (lambda: run("", "--speaker", "3"), 2, "from 0 to 2"),
        (lambda: run("", names="Ada,ada"), 2, "different names"),
        (lambda: run("ahoj\nnevěřím".encode("cp1250")), 1, "Line 2 is not UTF-8"),
        (lambda: run("a" * 70_000), 1, "Line 1 is longer than 65536 bytes"),
    ],
)
def test_bad_input_is_named(result, status, cause):
    result = result()
    assert result.exit_code == status
    assert cause in result.stderr
