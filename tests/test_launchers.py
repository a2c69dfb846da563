"""Play.command where it can't play. `make versions` hosts whole evenings by it."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(("system", "said"), [("cs_CZ.UTF-8", "potřebuje"), ("fi_FI", "needs")])
def test_an_old_python_is_named_in_the_systems_language_with_one_step(tmp_path, system, said):
    for tool in ("cat", "dirname", "tr", "uname"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    for name, does in {"python3": "exit 1", "open": "echo $1!", "xdg-open": "echo $1!"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{does}\n", encoding="utf-8")
        (tmp_path / name).chmod(0o755)
    # Less the two places where it looks whatever the PATH.
    script = (ROOT / "Play.command").read_text(encoding="utf-8").replace("/bin/python3", "/none")
    done = subprocess.run(
        ["/bin/sh", "-c", script, ROOT / "Play.command"],
        input="\n",
        env={"PATH": str(tmp_path), "LANG": system},
        capture_output=True,
        encoding="utf-8",
    )
    assert f"{said} Python 3.11" in done.stdout
    assert (done.returncode, done.stdout.split()[-1]) == (1, "https://www.python.org/downloads/!")


def test_the_batch_file_is_ascii_with_windows_line_ends():
    text = (ROOT / "Play.bat").read_bytes()
    assert text.isascii() and text.count(b"\n") == text.count(b"\r\n")
