"""The command as a real process, on pipes or on a pseudo-terminal."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from threading import Thread

import pytest

from tests.support.servers import eventually

ESCAPES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]|[\r\a]")


class Program:
    """`raw` is all that it has written, standard error included."""

    def __init__(self, arguments, folder, *, terminal=False, module="resistance", **env):
        env = os.environ | {
            "RESISTANCE_LANG": "en",
            "RESISTANCE_BOT_DELAY": "0",
            "PYTHONIOENCODING": "utf-8",
            "TERM": "xterm",
            "COLUMNS": "100",
            "LINES": "40",
            "HOME": str(folder),
            "XDG_DATA_HOME": str(folder / "data"),
            **env,
        }
        if terminal:
            if not hasattr(os, "openpty"):
                pytest.skip("no pseudo-terminals here")
            self._keys, self.device = os.openpty()
            self._screen, theirs = self._keys, (self.device, self.device)
        else:
            their_input, self._keys = os.pipe()
            self._screen, their_output = os.pipe()
            self.device, theirs = None, (their_input, their_output)
        command = [sys.executable, "-m", module, *map(str, arguments)]
        self.process = subprocess.Popen(
            command, stdin=theirs[0], stdout=theirs[1], stderr=theirs[1], env=env, cwd=folder
        )
        if not terminal:
            os.close(theirs[0])
            os.close(theirs[1])
        self._bytes, self._seen = bytearray(), 0
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def raw(self):
        return self._bytes.decode(errors="replace")

    @property
    def text(self):
        return ESCAPES.sub("", self.raw)

    def expect(self, pattern):
        """Waits for a match after the last one."""
        try:
            found = eventually(lambda: re.compile(pattern).search(self.text, self._seen), 30)
        except AssertionError:
            raise AssertionError(f"no {pattern!r} after:\n{self.text[-2500:]}") from None
        self._seen = found.end()
        return found

    def press(self, keys):
        os.write(self._keys, keys.encode())

    def enter(self, line=""):
        self.press(line + ("\r" if self.device else "\n"))

    def end_input(self):
        os.close(self._keys)
        self._keys = None

    def finish(self):
        status = self.process.wait(60)
        if not self.device:
            self._reader.join(10)
        return status

    def close(self):
        self.process.kill()
        self.process.wait()
        if self.device:
            os.close(self.device)
        self._reader.join(10)
        for each in {self._keys, self._screen} - {None}:
            os.close(each)

    def _read(self):
        with suppress(OSError):
            while chunk := os.read(self._screen, 1 << 16):
                self._bytes += chunk


@pytest.fixture
def program(tmp_path):
    started = []

    def start(*arguments, **options):
        started.append(Program(arguments, tmp_path, **options))
        return started[-1]

    yield start
    for each in started:
        each.close()
