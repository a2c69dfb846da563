"""`resistance backup`."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from resistance.cli import app
from resistance.storage import Store
from tests.support.api import Seat, Table
from tests.support.postgres import sql
from tests.support.servers import server_thread


def backup(database, target, *flags):
    arguments = ["backup", str(target), "--database", database, "--lang", "en", *flags]
    return CliRunner().invoke(app, arguments)


def test_a_copy_taken_during_writes_is_whole_and_serves_the_same_game(database, tmp_path):
    copy, stop = tmp_path / "it's a copy?.db", threading.Event()
    with server_thread(database, rate_limits=False) as server, ThreadPoolExecutor() as threads:
        quiet, loud = Table(server).start(), Table(server)
        quiet.play_until("vote")
        view = quiet.host.view()

        def chatter():
            while not stop.is_set():
                loud.host.send("say", text="Still here")

        chatting = threads.submit(chatter)
        try:
            for _ in range(5):
                acknowledged = loud.host.view()["version"]
                said = backup(database, copy, "--overwrite").stdout
                assert said == f"Copied 2 tables to {copy}\n"
        finally:
            stop.set()
        chatting.result()
    with server_thread(f"sqlite:///{copy.rename(tmp_path / 'restored.db')}") as restored:
        assert Seat(restored, quiet.code, quiet.host.token).view() == view
        assert Seat(restored, loud.code).view()["version"] >= acknowledged


@pytest.mark.parametrize(
    ("source", "target", "flags", "code", "cause"),
    [
        ("tables.db", "notes.txt", [], 2, "already exists"),
        ("tables.db", "tables.db", ["--overwrite"], 2, "the database itself"),
        ("tables.db", "nowhere/copy.db", [], 1, "No such file"),
        ("notes.txt", "copy.db", [], 1, "not a database"),
        ("typo.db", "copy.db", [], 1, "no database at"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_no_file(
    tmp_path, source, target, flags, code, cause
):
    with closing(Store(f"sqlite:///{tmp_path / 'tables.db'}")):
        (tmp_path / "notes.txt").write_text("Buy milk. " * 100, encoding="utf-8")
        before = {path: path.stat().st_size for path in tmp_path.iterdir()}
        result = backup(f"sqlite:///{tmp_path / source}", tmp_path / target, *flags)
        assert (result.exit_code, cause in result.stderr) == (code, True), result.stderr
        assert {path: path.stat().st_size for path in tmp_path.iterdir()} == before
    assert sql(f"sqlite:///{tmp_path / 'tables.db'}", "SELECT * FROM tables") == []


def test_postgresql_is_left_to_its_own_tool(tmp_path):
    result = backup("postgresql://player:hunter2@127.0.0.1/games", tmp_path / "copy.db")
    assert (result.exit_code, "pg_dump" in result.stderr) == (2, True)


def restore(database, source):
    return CliRunner().invoke(app, ["restore", str(source), "--database", database, "--lang", "en"])


def test_a_restore_after_a_kill_gives_the_backup_and_keeps_all_that_it_replaces(
    server_process, database, tmp_path
):
    server, copy = server_process(), tmp_path / "copy.db"
    early = Table(server).code
    backup(database, copy)
    late = Table(server).code
    refusal = restore(database, copy)
    assert (refusal.exit_code, server.url in refusal.stderr) == (1, True)
    server.kill()
    said = restore(database, copy).stdout
    assert said.startswith("Restored 1 table.")
    assert sql(database, "SELECT code FROM tables") == [(early,)]
    kept = said.split(" kept as ")[1].strip()
    assert set(sql(f"sqlite:///{kept}", "SELECT code FROM tables")) == {(early,), (late,)}


def test_a_restore_mends_a_damaged_database_and_takes_no_damaged_backup(database, tmp_path):
    copy, path = tmp_path / "copy.db", Path(database.removeprefix("sqlite:///"))
    with server_thread(database) as server:
        code = Table(server).code
    backup(database, copy)
    (torn := tmp_path / "torn.db").write_bytes(copy.read_bytes()[:9000])
    shutil.copy(copy, newer := tmp_path / "newer.db")
    sql(f"sqlite:///{newer}", "UPDATE alembic_version SET version_num = '9999'")
    path.write_bytes(b"rubbish" * 1000)
    for bad in (torn, newer, tmp_path / "none.db"):
        refusal = restore(database, bad)
        assert (refusal.exit_code, str(bad) in refusal.stderr) == (1, True)
        assert path.read_bytes() == b"rubbish" * 1000
    assert restore(database, copy).exit_code == 0
    assert sql(database, "SELECT code FROM tables") == [(code,)]
