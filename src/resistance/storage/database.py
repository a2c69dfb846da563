"""From a URL to a migrated, writable database, or to a plain reason why not."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from platformdirs import user_data_path
from sqlalchemy import Connection, Engine, create_engine, event, false, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from resistance.storage.errors import CannotOpen
from resistance.storage.schema import tables


def default_url() -> str:
    return f"sqlite:///{user_data_path('resistance', appauthor=False) / 'resistance.db'}"


def open_database(url: str) -> Engine:
    """Raises CannotOpen."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise CannotOpen("bad_database_url") from None
    if parsed.drivername != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise CannotOpen("bad_database_url")
    path = Path(str(parsed.database)).expanduser()
    engine = create_engine(parsed.set(database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.execution_options(writing=True).begin() as connection:
            migrate(connection)
            # A read-only file opens and reads without complaint.
            connection.execute(tables.delete().where(false()))
    except (OSError, DBAPIError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else error.strerror
        raise CannotOpen("database_unusable", place=str(path), cause=str(cause)) from None
    return engine


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    command.upgrade(config, "head")


def _prepare_sqlite(connection: Any, _record: object) -> None:
    # The driver's own transactions leave out DDL, so a killed migration would stay half done.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _begin_sqlite(connection: Connection) -> None:
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
