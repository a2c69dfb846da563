"""The only tunnel programs on the PATH are a test's own, so none can reach an outside service."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from resistance.web.tunnels import choices
from resistance.web.tunnels.tunnel import Patience
from tests.support.servers import server_thread


class Programs:
    def __init__(self, folder):
        self.folder = folder

    def install(self, name, *command):
        command = command or (sys.executable, Path(__file__).with_name("stand_in.py"), self.folder)
        script = f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n'
        self.write(name, script).chmod(0o755)

    def write(self, name, text=""):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    @property
    def starts(self):
        path = self.folder / "starts"
        return list(map(json.loads, path.read_bytes().splitlines())) if path.exists() else []


@pytest.fixture
def programs(tmp_path):
    (folder := tmp_path / "programs").mkdir()
    return Programs(folder)


@pytest.fixture
def host(database, programs, monkeypatch):
    """Ask for it last, as it hides every other program."""
    monkeypatch.setenv("PATH", str(programs.folder))
    monkeypatch.setattr(choices, "_ALSO_IN", str(programs.folder))
    quick = Patience(between_checks=0.1, while_waiting=0.05, before_reopening=0.1)
    with server_thread(database, addresses=("192.168.1.5",), patience=quick) as server:
        server.tunnel = server.site.tunnel
        yield server
