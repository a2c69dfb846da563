"""A real PostgreSQL on loopback, in a folder of its own."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest
from sqlalchemy import NullPool, create_engine, text

from scripts.find_services import find_postgresql, install_hint
from tests.support.servers import free_port


class Postgres:
    def __init__(self, folder, *, durable):
        self.port, self.password = free_port(), secrets.token_hex(8)
        self.data = folder / "data"
        self._folder = folder
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        (folder / "password").write_text(self.password, encoding="ascii")
        self._run(
            *("initdb", "--username=player", "--pwfile=password", "--auth=scram-sha-256"),
            *("--encoding=UTF8", "--no-locale", "--no-sync"),
        )
        with (self.data / "postgresql.conf").open("a", encoding="ascii") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write(f"unix_socket_directories = ''\nfsync = {durable}\n")

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    @contextmanager
    def files_limited(self, size):
        """Linux only. Past this size, every write of the running server fails as on a full disk."""
        self._limit_files(size)
        try:
            yield
        finally:
            # A failed write to its journal makes PostgreSQL give up, as it does on a real disk.
            with suppress(AssertionError):
                self.stop("immediate")
            self.start()

    def _limit_files(self, size):
        pid = int((self.data / "postmaster.pid").read_text(encoding="utf-8").split()[0])
        for process in (psutil.Process(pid), *psutil.Process(pid).children()):
            limit = ["prlimit", f"--pid={process.pid}", f"--fsize={size}"]
            subprocess.run(limit, user=self._user, capture_output=True)

    def url(self, name="postgres"):
        return f"postgresql://player:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [find_postgresql() / program, "--pgdata", self.data, *arguments],
            cwd=self._folder,
            user=self._user,
            capture_output=True,
        )
        assert done.returncode == 0, done.stderr.decode(errors="replace")


@contextmanager
def running_postgres(*, durable=False):
    with tempfile.TemporaryDirectory(prefix="resistance-postgres-") as folder:
        cluster = Postgres(Path(folder), durable=durable)
        cluster.start()
        try:
            yield cluster
        finally:
            if (cluster.data / "postmaster.pid").exists():
                cluster.stop("immediate")


@contextmanager
def connected(url):
    """A transaction on either database, behind the server's back."""
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    with engine.begin() as connection:
        yield connection


def sql(url, statement, **values):
    with connected(url) as connection:
        result = connection.execute(text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else None


@pytest.fixture(scope="session")
def postgres():
    if find_postgresql() is None:
        pytest.skip(install_hint("postgresql"))
    with running_postgres() as cluster:
        yield cluster


@pytest.fixture
def shared_database(postgres):
    """Emptied for each test, which is far quicker than making a new one."""
    others = "pg_stat_activity WHERE datname = 'postgres' AND pid != pg_backend_pid()"
    sql(postgres.url(), f"SELECT pg_terminate_backend(pid) FROM {others}")
    sql(postgres.url(), "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return postgres.url()


@pytest.fixture(params=["sqlite", "postgresql"])
def either_database(request):
    return request.getfixturevalue("database" if request.param == "sqlite" else "shared_database")
