"""What a double click on Play runs: sets up `.play` once, then serves.

It takes the system's language, then any flags of `serve`. It needs Python alone, and uses pip
rather than uv, since Windows may refuse a downloaded program that nobody has signed.
"""

import hashlib
import os
import signal
import sqlite3
import subprocess
import sys
import tomllib
import venv
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".play"
PYTHON = HOME / "python" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def say(language: str, name: str) -> None:
    text = ROOT / "src/resistance/languages" / language / "launcher" / f"{name}.txt"
    print(text.read_text(encoding="utf-8"), flush=True)


def constraints(lock: str) -> str:
    """The versions that the tests ran with."""
    lines = []
    for package in tomllib.loads(lock)["package"]:
        if "registry" in package["source"]:
            where = " or ".join(f"({each})" for each in package.get("resolution-markers", []))
            lines.append(f"{package['name']}=={package['version']}" + f"; {where}" * bool(where))
    return "\n".join(lines)


def set_up(language: str) -> None:
    lock = (ROOT / "uv.lock").read_text(encoding="utf-8")
    wanted = hashlib.sha256(ascii((lock, sys.executable, sys.version)).encode()).digest()
    HOME.mkdir(exist_ok=True)
    # A lock that works on every system: a second double click waits here for the first.
    with closing(sqlite3.connect(HOME / "lock", timeout=3600)) as turn:
        turn.execute("BEGIN EXCLUSIVE")
        ready = HOME / "ready"
        if ready.exists() and ready.read_bytes() == wanted:
            return
        say(language, "setting_up")
        ready.unlink(missing_ok=True)
        venv.create(HOME / "python", clear=True, symlinks=os.name != "nt", with_pip=True)
        (HOME / "versions.txt").write_text(constraints(lock), encoding="utf-8")
        install = ["install", "--quiet", "--disable-pip-version-check", "--no-compile"]
        install += ["--constraint", ".play/versions.txt", "."]
        subprocess.run([PYTHON, "-m", "pip", *install], cwd=ROOT, check=True)
        ready.write_bytes(wanted)


def main(language: str, *flags: str) -> int:
    # Windows' own code page may lack the letters of the language, or of this folder's name.
    sys.stdout.reconfigure(encoding="utf-8")
    os.environ["PYTHONUTF8"] = "1"
    try:
        set_up(language)
    except (OSError, sqlite3.Error, subprocess.CalledProcessError) as error:
        print(error)
        say(language, "set_up_failed")
        return 1
    # The folder's own source, which may be newer than the copy that pip made.
    variables = {"RESISTANCE_LANG": language, **os.environ, "PYTHONPATH": str(ROOT / "src")}
    # Ctrl-C is the server's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([PYTHON, "-m", "resistance", "serve", "--adapt", *flags], env=variables)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
