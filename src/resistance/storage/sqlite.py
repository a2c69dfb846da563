"""What is special to SQLite: a file, for one server."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Final

from sqlalchemy import URL, Connection, Engine, create_engine, event

BUSY_SECONDS: Final = 2


def place_of(url: URL) -> str:
    # Path.expanduser would raise for a name that starts with ~ and is nobody's home.
    return str(Path(os.path.expanduser(str(url.database))))  # noqa: PTH111


def engine_for(url: URL) -> Engine:
    path = Path(place_of(url))
    engine = create_engine(
        url.set(database=str(path)), hide_parameters=True, connect_args={"timeout": BUSY_SECONDS}
    )
    event.listen(engine, "do_connect", lambda *_: _create(path), once=True)
    event.listen(engine, "connect", _prepare)
    event.listen(engine, "begin", _begin)
    return engine


def lock_schema(_connection: Connection) -> None:
    """A writing transaction already excludes every other."""


def is_busy(error: Exception) -> bool:
    code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
    return code & 0xFF == sqlite3.SQLITE_BUSY


def is_open(url: URL) -> bool:
    """In WAL mode, even an idle connection denies others the file to themselves."""
    try:
        existing = f"{Path(place_of(url)).absolute().as_uri()}?mode=rw"
        with closing(sqlite3.connect(existing, timeout=0, uri=True)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("PRAGMA schema_version")
    except (OSError, sqlite3.Error) as error:
        return is_busy(error)
    return False


def _create(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # It holds every role, so it is for its owner alone.
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)


def _prepare(connection: Any, _record: object) -> None:
    # The driver's own transactions leave out DDL, so a killed migration would stay half done.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    # Or a deleted member's name would stay in the file's free space.
    connection.execute("PRAGMA secure_delete = ON")


def _begin(connection: Connection) -> None:
    options = connection.get_execution_options()
    if options.get("writing"):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
