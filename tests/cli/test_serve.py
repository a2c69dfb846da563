"""`resistance serve` as a real process: what it says, and what survives SIGKILL."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
import segno
import typer
from typer.testing import CliRunner

from resistance.cli import app
from resistance.cli.announce import announce
from resistance.cli.commands.serve import _origin
from resistance.web.site import Site
from resistance.wording import words_for
from tests.support.api import Table
from tests.support.postgres import sql
from tests.support.servers import eventually


def refused(*flags, **env):
    command = [sys.executable, "-m", "resistance", "serve", "--host", "127.0.0.1", *flags]
    env = os.environ | {"RESISTANCE_LANG": "en", "PYTHONIOENCODING": "utf-8"} | env
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=env, timeout=60)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1), done.stderr
    return done.returncode, done.stderr


def test_it_prints_a_home_network_link_and_its_qr_code(capsys):
    site = Site(None, 8000, lambda: ("192.168.1.5", "10.0.0.7"))
    assert announce(words_for("en"), site, "0.0.0.0") == "http://192.168.1.5:8000"
    said = capsys.readouterr().out
    assert "Anyone on your home network" in said
    assert "on public networks too" in " ".join(said.split())
    assert "http://10.0.0.7:8000" in said
    drawn = [line for line in said.splitlines() if line.startswith(("█", "▀"))]
    light = [[char in half for char in line] for line in drawn for half in ("█▀", "█▄")]
    modules = segno.make_qr("http://192.168.1.5:8000", error="l").matrix_iter(border=2)
    assert light[:-1] == [[not dark for dark in row] for row in modules]


def test_it_starts_in_czech_on_a_console_that_is_only_ascii(server_process):
    server = server_process(RESISTANCE_LANG="cs", PYTHONIOENCODING="ascii")
    said = server.output.read_text(encoding="ascii")
    assert server.url in said
    assert "Resistance bezi." in said
    assert "##############" in said


def test_every_flag_is_the_variable_that_the_help_says():
    for flag in typer.main.get_command(app).commands["serve"].params:
        assert flag.envvar == "RESISTANCE_" + flag.opts[0][2:].upper().replace("-", "_")
    said = CliRunner().invoke(app, ["serve", "--help"], env={"COLUMNS": "80"}).output
    assert ("RESISTANCE_KEEP_DAYS" in said, "…" in said) == (True, False)


def test_a_taken_port_gets_a_plain_message(database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, said = refused("--database", database, RESISTANCE_PORT=str(port))
    assert (code, f"Port {port} is taken" in said) == (1, True)


@pytest.mark.parametrize("path", ["notes.txt", "notes.txt/tables.db", "."])
def test_an_unusable_database_gets_a_plain_message_and_is_left_alone(tmp_path, path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy milk. " * 100, encoding="utf-8")
    code, said = refused("--port", "0", "--database", f"sqlite:///{tmp_path / path}")
    assert (code, "cannot be used" in said, str(tmp_path) in said) == (1, True, True)
    assert notes.read_text(encoding="utf-8") == "Buy milk. " * 100


@pytest.mark.parametrize(
    "flags", [("--database", "tables.db"), ("--public-url", "https://play.example/game")]
)
def test_a_wrong_url_is_bad_usage(flags):
    code, said = refused("--port", "0", *flags)
    assert (code, said.startswith(flags[0])) == (2, True)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Play.Example:443/", "https://play.example"),
        ("https://play.example:", "https://play.example"),
        ("https://hřej.example:08443", "https://xn--hej-3ya.example:8443"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_a_public_url_is_written_as_browsers_write_an_origin(typed, origin):
    assert _origin(words_for("en"), typed) == origin


@pytest.mark.parametrize("typed", ["https://play .example", "https://:secret@a.example", "http://"])
def test_a_public_url_that_no_browser_would_send_is_refused(typed):
    with pytest.raises(typer.Exit):
        _origin(words_for("en"), typed)


INTERRUPTED = """
import os, runpy, signal, sys
moment = sys.argv.pop(1)
def interrupt(event, details):
    if event == moment or (event == "import" and details[0] == moment):
        os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(interrupt)
runpy.run_module("resistance", run_name="__main__")
"""


@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
@pytest.mark.parametrize("moment", ["msgspec", "typer", "sqlalchemy", "sqlite3.connect", "uvloop"])
def test_ctrl_c_at_any_moment_of_start_up_prints_no_traceback(database, moment):
    command = [sys.executable, "-c", INTERRUPTED, moment, "serve", "--no-browser", "--port", "0"]
    command += ["--host", "127.0.0.1", "--database", database]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
    assert done.stderr == ""
    assert done.returncode in (0, -signal.SIGINT)


def test_a_second_server_on_one_sqlite_file_is_sent_to_the_first(server_process, database):
    first = server_process()
    first.kill()
    first.start()
    for port in (first.port, 0):
        status, said = refused("--database", database, "--port", str(port))
        assert (status, said.split()[-1]) == (1, first.url)


def test_every_acknowledged_move_survives_sigkill_and_bots_carry_on(server_process):
    server = server_process()
    table = Table(server, 3, bots=2, rules={"preset": "published"}).start()
    table.play_until("proposal")
    table.host.move("propose", team=[0, 1])
    eventually(lambda: table.host.view()["waiting_for"] == [0, 1, 2])
    before = table.host.move("vote", approve=False, id="mine")
    server.kill()
    server.start()
    assert table.host.view() == before
    assert table.host.send("vote", turn=before["turn"], approve=True, id="mine") == before
    first = table.play_until("over")["record"]["proposals"][0]
    assert [seat for seat in first["approve"] if seat < 3] == [1, 2]


def test_a_timer_survives_a_restart_and_fires_with_nobody_looking(server_process):
    server = server_process()
    table = Table(server, timers={"briefing": 1, "proposal": 600}).start()
    server.kill()
    server.start()
    time.sleep(3)
    asked_at = time.time()
    view = table.onlooker.view()
    assert view["phase"] == "proposal"
    assert view["deadline"] - 600 < asked_at


def test_the_first_page_loads_nothing_heavy_that_it_does_not_need(server_process):
    server = server_process(PYTHONPROFILEIMPORTTIME="1")
    server.http.get("/").raise_for_status()
    lines = server.output.read_text(encoding="utf-8").splitlines()
    loaded = {line.rpartition("|")[2].strip() for line in lines}
    assert "jinja2" in loaded
    assert not loaded & {"alembic", "wakepy", "sqlalchemy.dialects.postgresql"}


def test_workers_on_sqlite_are_refused_before_a_file_is_made(database, tmp_path):
    code, said = refused("--port", "0", "--workers", "2", "--database", database)
    assert (code, "--workers needs PostgreSQL" in said) == (2, True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_workers_share_a_port_and_end_with_their_parent(server_process, shared_database, ending):
    server = server_process(database=shared_database, RESISTANCE_WORKERS="2")
    eventually(lambda: len(sql(shared_database, "SELECT id FROM servers")) == 2)
    children = psutil.Process(server.process.pid).children()
    server.http.headers["connection"] = "close"
    assert Table(server, 2, bots=3).start().play_until("vote")["team"]
    getattr(server.process, ending)()
    assert server.process.wait(30) == (0 if ending == "terminate" else -signal.SIGKILL)
    eventually(lambda: not any(map(_lives, children)), 30)


def _lives(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
