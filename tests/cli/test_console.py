import os
import subprocess
from pathlib import Path

import pytest

from resistance.cli.console import Language, printable, words_in
from resistance.cli.drawing import legible
from tests.arena.helpers import ENGLISH, RESISTANCE


@pytest.mark.parametrize(
    ("variables", "asked", "expected"),
    [
        ({"LANG": "cs_CZ.UTF-8"}, None, "cs"),
        ({"LANG": "cs_CZ.UTF-8", "LC_ALL": "zu_ZA"}, None, "en"),
        ({"LANG": "cs_CZ.UTF-8"}, Language("en"), "en"),
    ],
)
def test_the_language_is_the_one_asked_for_else_the_systems(
    monkeypatch, variables, asked, expected
):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert words_in(asked).language == expected


def test_control_characters_are_spelt_out():
    assert printable("Žofie\x1b[31m\n\u202e") == "Žofie\\x1b[31m\\n\\u202e"


@pytest.mark.parametrize(
    ("encoding", "expected"),
    [
        ("utf-8", "„Přemysl“ – žába 猫"),
        ("cp1250", "„Přemysl“ – žába ?"),
        ("cp437", '"Premysl" - zába ?'),
        ("ascii", '"Premysl" - zaba ?'),
    ],
)
def test_text_loses_only_what_the_encoding_lacks(encoding, expected):
    assert legible("„Přemysl“ – žába 猫", encoding) == expected


def test_signs_and_loose_accents_have_stand_ins_too():
    assert legible("Bor\u030cek 57\xa0% ±2", "ascii") == "Borek 57 % +-2"


def run(command, given=b"", **streams):
    env = ENGLISH | {"PYTHONIOENCODING": "ascii"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([*RESISTANCE, *command.split()], input=given, env=env, **streams)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("simulate --games 10 --seed 1", b"Odboj vyhral "),
        ("analyze žádný.json", b'Soubor "zadny.json" neexistuje.'),
        ("analyze - --json --html", b"Zadej bud --json, nebo --html, ne oboji."),
        ("analyze a.json b.html", b"Posledni nazev s priponou"),
        ("demo --targeting --no-targeting", b"Zadej bud --targeting, nebo --no-targeting"),
    ],
)
def test_every_command_speaks_legible_czech_on_an_ascii_console(command, expected):
    result = run(f"{command} --lang cs")
    assert (result.stdout + result.stderr).startswith(expected)


GAME = (
    b'{"format": "resistance/1", "rules": {}, "players": ["A", "B", "C", "D", "E"],'
    b' "first_leader": 0, "proposals": []}\n'
)


@pytest.mark.parametrize(
    ("command", "given", "status"),
    [
        ("check -", b"{}", 1),
        ("analyze -", GAME, 0),
        ("analyze - --json", GAME, 0),
        ("analyze - --json", b"{}", 1),
        ("demo --bot random", b"", 0),
        ("simulate --games 10", b"", 0),
        ("arena random simple --games 2 --workers 1", b"", 0),
        ("arena random simple --seed 1 --replay 1", b"", 0),
    ],
)
def test_a_closed_pipe_changes_no_exit_status(command, given, status):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed:
        result = run(command, given, stdout=closed)
    assert result.returncode == status
    assert b"Error" not in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="closes a descriptor between fork and exec")
@pytest.mark.parametrize("command", ["check -", "analyze - --json", "bot random"])
def test_a_command_runs_with_no_output_at_all(command):
    result = run(command, GAME, preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["check - --json", "analyze - --json", "bot random"])
def test_a_full_disk_is_named(command):
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run(
            [*RESISTANCE, *command.split()],
            input=b"{}\n",
            stdout=full,
            stderr=subprocess.PIPE,
            env=ENGLISH | {"LC_ALL": "C"},
        )
    assert result.returncode == 1
    assert result.stderr == b"The disk is full, so the output is incomplete.\n"
