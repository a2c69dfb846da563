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
        ({"LANG": "cs_CZ.UTF-8", "LC_ALL": "de_DE"}, None, "en"),
        ({"LANG": "cs_CZ.UTF-8"}, Language.EN, "en"),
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
