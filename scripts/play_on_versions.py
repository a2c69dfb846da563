"""Plays a served game on the lowest dependencies that pyproject.toml allows, and on the newest."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.sync.client import connect

from tests.support.api import Table
from tests.support.servers import ServerProcess


def install(home: Path, resolution: str) -> str:
    """Returns the command. Only wheels are taken, so a late Python gets the lowest that has one."""
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--python", sys.executable, home], check=True)
    flags = ["--resolution", resolution, "--only-binary", ":all:", "--no-binary", "resistance"]
    subprocess.run([*uv, "pip", "install", "--python", home, *flags, ".[metrics]"], check=True)
    scripts = sysconfig.get_path("scripts", "venv", {"base": home})
    return shutil.which("resistance", path=scripts)


def play(command: str, folder: Path) -> str:
    """Returns the winner."""
    usage = subprocess.run([command, "check"], capture_output=True)
    assert usage.returncode == 2 and b"Traceback" not in usage.stderr, usage.stderr
    database, log = f"sqlite:///{folder / 'tables.db'}", folder / "server.log"
    server = ServerProcess(database, log, command=[command], RESISTANCE_METRICS="on")
    try:
        table = Table(server.start(), 1, hints=True)
        live = f"ws://127.0.0.1:{server.port}/t/{table.code}/live?lang=cs"
        with connect(live, proxy=None, max_queue=None) as page:
            table.host.send("start", fill=True)
            view = table.play_until("over")
            assert json.loads(page.recv(20))["regions"]
        for path in (f"/t/{table.code}", f"/games/{view['game_id']}", "/narrator", "/metrics"):
            server.http.get(path).raise_for_status()
    finally:
        server.kill()
    assert "ERROR" not in (said := log.read_text(encoding="utf-8")), said
    return view["record"]["winner"]


if __name__ == "__main__":
    for resolution in ("lowest-direct", "highest"):
        with TemporaryDirectory() as folder:
            winner = play(install(Path(folder, "environment"), resolution), Path(folder))
            print(f"With the {resolution} versions, the {winner} won.")
