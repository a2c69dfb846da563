"""Hosts two evenings by Play.command, from unpacked copies of the latest commit, as a user would.

With the folder of a Python for Windows, it runs Play.bat under Wine instead. Get one by:
micromamba create --platform win-64 -c conda-forge -p FOLDER python=3.11
"""

import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil
from playwright.sync_api import sync_playwright

from scripts.find_browser import find_browser
from tests.support.api import Seat
from tests.support.clubs import Club
from tests.support.phones import Phone, play_until
from tests.support.servers import Running, eventually


class Computer:
    def __init__(self, home: Path, taken_port: int, windows_python: str | None) -> None:
        self.home = home
        self.variables = os.environ | {
            "XDG_DATA_HOME": str(home),
            "LANG": "cs_CZ.UTF-8",
            "LC_ALL": "",
            "RESISTANCE_HOST": "127.0.0.1",
            "RESISTANCE_PORT": str(taken_port),
            "RESISTANCE_BROWSER": "off",
            "RESISTANCE_BOT_DELAY": "0",
        }
        self.command = ["./Play.command"]
        if windows_python:
            self.command = ["wine", "cmd", "/c", "Play.bat"]
            folders = [f"Z:{Path(windows_python, each).resolve()}" for each in ("", "Library/bin")]
            self.variables |= {"WINEPREFIX": str(home / "wine"), "WINEDEBUG": "-all"}
            # NumPy needs more of the C library than Wine 8 has, and this Python brings all of it.
            self.variables |= {"WINEPATH": ";".join(folders), "WINEDLLOVERRIDES": "ucrtbase=n,b"}
            subprocess.run(["wine", "winecfg", "/v", "win10"], env=self.variables, check=True)
            # Wine 8 lacks this part of Windows 10, which pydantic needs.
            exports = home / "random.def"
            exports.write_bytes(b"EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            library = home / "wine/drive_c/windows/system32/bcryptprimitives.dll"
            link = ["ld", "-m", "i386pep", "--shared", "-e", "0", exports, "-o", library]
            subprocess.run(link, check=True)

    def unpack(self, name: str) -> Path:
        folder, packed = self.home / "Stažené soubory" / name, self.home / "game.zip"
        subprocess.run(["git", "archive", "--output", packed, "HEAD"], check=True)
        shutil.unpack_archive(packed, folder)
        (folder / "Play.command").chmod(0o755)  # Python's own unpacking drops what the ZIP says.
        return folder

    @contextmanager
    def double_click(self, folder: Path) -> Iterator[tuple[psutil.Popen, int]]:
        """Yields the process, and the port in the link that it prints."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = psutil.Popen(self.command, cwd=folder, env=self.variables, **pipes)
        process.stdin.close()
        os.set_blocking(process.stdout.fileno(), False)
        window = bytearray()

        def shown() -> str:
            window.extend(process.stdout.read() or b"")
            return window.decode(errors="replace")

        def port() -> int | None:
            ended, said = process.poll() is not None, shown()
            found = re.search(r"http://127\.0\.0\.1:(\d+)\s", said)
            assert found or not ended, said
            return int(found[1]) if found else None

        try:
            yield process, eventually(port, seconds=900)
            assert "běží" in shown() and "Traceback" not in shown(), shown()
        finally:
            if self.command[0] == "wine" and process.poll() is None:
                subprocess.run(["wineserver", "--kill"], env=self.variables, check=False)
            with suppress(psutil.NoSuchProcess):
                for each in [*process.children(recursive=True), process]:
                    each.kill()
            process.wait()


def reached(port: int) -> Running:
    def healthy() -> bool:
        with suppress(httpx.TransportError):
            return server.http.get("/healthz").is_success
        return False

    server = Running(port)
    eventually(healthy, seconds=120)
    return server


def play(server: Running, club: Club) -> str:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        table = club.table(people=1)
        phone = Phone(browser, server.url).join(table.code, "Bořek")
        table.host.send("watch")
        table.host.send("start", fill=True)
        play_until([phone])
        view = Seat(server, table.code).view()
        phone.open(f"/games/{view['game_id']}")
        assert phone(".history").count() and not phone.problems, phone.problems
    return view["winner"]


def main(windows_python: str | None = None) -> None:
    with TemporaryDirectory() as home, socket.create_server(("127.0.0.1", 0)) as taken:
        computer = Computer(Path(home), taken.getsockname()[1], windows_python)
        folder = computer.unpack("Hra Řeřicha (1) & ň")
        with computer.double_click(folder) as (_, port):
            club = Club(server := reached(port))
            winner = play(server, club)
            with computer.double_click(folder) as (second, same_port):
                assert (second.wait(120), same_port) == (0, port)
        with computer.double_click(computer.unpack("Novější hra")) as (_, next_week):
            assert next_week == port
            again = Club(reached(port), club.code, club.token)
            eventually(lambda: again.member("Bořek")["games"] == 1)
    print(f"By a double click, the {winner} won, and a newer folder found the club.")


if __name__ == "__main__":
    main(*sys.argv[1:])
