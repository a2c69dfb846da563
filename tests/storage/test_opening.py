"""Opening and migrating, and every plain reason why not."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import make_url
from typer.testing import CliRunner

from resistance.cli import app
from resistance.storage import CannotOpen, Store, back_up, default_url, sqlite
from resistance.storage.database import upgrade
from resistance.storage.schema import metadata
from tests.support.postgres import connected, sql
from tests.support.servers import free_port


@pytest.fixture
def serve(monkeypatch):
    """For a start that fails. Gives the exit code and the one line that says why."""
    monkeypatch.setattr("resistance.web.serving.logs.log_to_stderr", lambda: None)

    def run(database, *flags):
        flags = ["--host", "127.0.0.1", "--port", "0", "--lang", "en", *flags]
        result = CliRunner().invoke(app, ["serve", "--database", database, *flags])
        assert (result.stdout, result.stderr.count("\n")) == ("", 1), result.stderr
        return result.exit_code, result.stderr

    return run


@pytest.mark.parametrize("migrated", [False, True])
def test_a_new_and_a_migrated_database_have_the_schema_that_the_code_uses(
    either_database, migrated
):
    if migrated:
        with connected(either_database) as connection:
            upgrade(connection)
    Store(either_database).close()
    assert len(sql(either_database, "SELECT * FROM heartbeat")) == 1
    with connected(either_database) as connection:
        upgrade(connection)  # It would fail if a new database named another migration.
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_several_processes_migrate_at_once(either_database):
    code = "import sys; from resistance.storage import Store; print(flush=True); Store(input())"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    starting = [subprocess.Popen([sys.executable, "-c", code], **pipes) for _ in range(3)]
    for process in starting:
        process.stdout.readline()
    with ThreadPoolExecutor(3) as threads:
        ended = list(threads.map(lambda p: p.communicate(either_database.encode()), starting))
    assert ended == [(b"", b"")] * 3
    assert len(sql(either_database, "SELECT * FROM alembic_version")) == 1


def test_a_newer_database_is_refused_by_name_and_left_alone(either_database, serve):
    Store(either_database).close()
    sql(either_database, "UPDATE alembic_version SET version_num = '0042'")
    code, said = serve(either_database)
    assert (code, "newer Resistance: its schema is 0042" in said) == (1, True)
    assert Path(either_database).name in said
    assert sql(either_database, "SELECT * FROM alembic_version") == [("0042",)]


def test_only_its_owner_can_read_a_new_file(tmp_path):
    Store(f"sqlite:///{tmp_path}/new folder/tables.db").close()
    assert os.name != "posix" or (tmp_path / "new folder/tables.db").stat().st_mode & 0o77 == 0


@pytest.mark.parametrize(
    ("url", "code", "cause"),
    [
        ("postgresql://player:hunter2@{place}/postgres", 1, "authentication failed"),
        ("postgres://player@{place}/postgres?password=hunter2", 1, "authentication failed"),
        ("postgresql://player:hunter2@127.0.0.1:{closed}/postgres", 1, "refused"),
        ("postgresql://player:hunter2@{place}/postgres?colour=red", 1, "colour"),
        ("postgresql://player:hunter2@127.0.0.1:{closed}/postgres", 1, "that PostgreSQL runs"),
        ("postgresql://player:hunter2@{place}/postgres?plugin=none", 2, "--database takes"),
        ("sqlite://player:hunter2@/tables.db", 2, "--database takes"),
        ("postgresql://player:a@hunter2@{place}/postgres", 2, "%40"),
        ("postgresql://{place}/postgres?password=a@hunter2", 2, "%40"),
        ("postgresql://player:hunter2/postgres", 2, "--database takes"),
        ("mysql://player:hunter2@{place}/postgres", 2, "--database takes"),
    ],
)
def test_no_refusal_shows_the_password(postgres, serve, caplog, url, code, cause):
    exit_code, said = serve(url.format(place=f"127.0.0.1:{postgres.port}", closed=free_port()))
    assert (exit_code, cause in said, "hunter2" in said + caplog.text) == (code, True, False), said


@pytest.mark.parametrize("name", ["what?.db", "a.db?timeout=x", "a.db?mode=ro&uri=true", "a%00.db"])
def test_a_sqlite_url_never_opens_another_file_than_it_names(serve, tmp_path, name):
    code, said = serve(f"sqlite:///{tmp_path}/{name}")
    assert (code, said.startswith("--database takes")) == (2, True)
    assert list(tmp_path.iterdir()) == []


def test_the_default_file_is_in_a_data_folder_of_any_name(monkeypatch, tmp_path):
    folder = tmp_path / "100%25 Bořek"
    monkeypatch.setattr("resistance.storage.database.user_data_path", lambda *_, **__: folder)
    Store(default_url()).close()
    assert (folder / "resistance.db").exists()


@pytest.mark.parametrize("name", ["~nobody-here/tables.db", "x" * 300])
def test_a_backup_of_an_impossible_path_is_refused(tmp_path, name):
    with pytest.raises(CannotOpen):
        back_up(f"sqlite:///{name}", tmp_path / "copy.db")


def test_a_database_that_cannot_hold_czech_names_is_refused(postgres, serve):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE western ENCODING 'LATIN1' TEMPLATE template0")
    code, said = serve(postgres.url("western"))
    assert (code, "has the encoding LATIN1" in said) == (1, True)


def test_a_read_only_database_is_refused_at_once(shared_database):
    Store(shared_database).close()
    with pytest.raises(CannotOpen, match="read-only"):
        Store(shared_database + "?options=-c%20default_transaction_read_only%3Don")


def test_a_missing_extra_is_named_in_one_line(serve, database, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.setitem(sys.modules, "prometheus_client", None)
    code, said = serve("postgresql://127.0.0.1/resistance")
    assert (code, said.endswith('".[postgresql]"\n')) == (1, True)
    code, said = serve(database, "--metrics")
    assert (code, said.endswith('".[metrics]"\n')) == (1, True)
    (tmp_path / ".uv").touch()
    assert serve(database, "--metrics")[1].endswith("run: make install\n")


def test_a_proxy_must_be_named_by_its_address(serve, database):
    code, said = serve(database, "--trusted-proxy", "127.0.0.1,*")
    assert (code, said.startswith("--trusted-proxy takes")) == (2, True)


def test_sqlite_waits_for_the_disk_itself_on_every_system(database):
    engine = sqlite.engine_for(make_url(database))
    with engine.connect() as connection:
        asked = map(connection.exec_driver_sql, ("PRAGMA synchronous", "PRAGMA fullfsync"))
        assert [each.scalar() for each in asked] == [2, 1]
    engine.dispose()
