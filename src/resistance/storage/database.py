"""From a URL to a migrated, writable database, or to a plain reason why not."""

import re
import threading
import time
from pathlib import Path
from typing import Final

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, false, inspect, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from resistance.storage import postgresql, sqlite
from resistance.storage.errors import CannotOpen, cause_of
from resistance.storage.schema import applied, heartbeat, metadata, servers

WAIT_FOR_LOCK_SECONDS: Final = 10
# Alembic keeps the running migration in a global.
_MIGRATING: Final = threading.Lock()
_MIGRATIONS: Final = Path(__file__).with_name("migrations")


def default_url() -> str:
    path = user_data_path("resistance", appauthor=False) / "resistance.db"
    return URL.create("sqlite", database=str(path)).render_as_string()


def parse_url(url: str) -> URL:
    """Its `drivername` is `sqlite` or `postgresql`. Raises CannotOpen, and never quotes the URL."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise CannotOpen("bad_database_url") from None
    if parsed.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        # Part of such a password would be taken for the host, which messages name.
        if re.search(r"[@?].*@", url):
            raise CannotOpen("unescaped_password")
        return parsed.set(drivername="postgresql")
    path = parsed.database or ":memory:"
    if not url.startswith("sqlite:///") or path == ":memory:" or "\0" in path:
        raise CannotOpen("bad_database_url")
    # What follows would be taken for options, and another file opened.
    if "?" in url:
        raise CannotOpen("sqlite_options")
    return parsed


def is_shared(url: str) -> bool:
    """Whether several servers can use it at once. Raises CannotOpen."""
    return parse_url(url).drivername == "postgresql"


def open_database(url: str) -> Engine:
    """Raises CannotOpen."""
    parsed = parse_url(url)
    kind = sqlite if parsed.drivername == "sqlite" else postgresql
    engine: Engine = kind.engine_for(parsed)
    place = kind.place_of(parsed)
    give_up = time.monotonic() + WAIT_FOR_LOCK_SECONDS
    while True:
        try:
            with engine.execution_options(writing=True).begin() as connection:
                if kind is postgresql:
                    postgresql.check_encoding(connection, place)
                kind.lock_schema(connection)
                _migrate(connection, place)
                # A read-only database opens and reads without complaint.
                connection.execute(servers.delete().where(false()))
            return engine
        except CannotOpen:
            engine.dispose()
            raise
        except (OSError, DBAPIError) as error:
            engine.dispose()
            if not sqlite.is_busy(error) or time.monotonic() > give_up:
                code = "database_unusable" if kind is sqlite else "postgresql_unusable"
                raise CannotOpen(code, place=place, cause=cause_of(error)) from None
            time.sleep(0.05)


def _migrate(connection: Connection, place: str) -> None:
    """Alembic is slow to load, so only an older database gets it."""
    known = sorted(each.name[:4] for each in _MIGRATIONS.glob("versions/[0-9]*.py"))
    present = inspect(connection).get_table_names()
    if not metadata.tables.keys() & present:
        metadata.create_all(connection)
        connection.execute(heartbeat.insert().values(at=time.time(), downtime=0, resumed_at=0))
        connection.execute(applied.insert().values(version_num=known[-1]))
        return
    found = connection.scalars(select(applied)).all() if applied.name in present else []
    if newer := [each for each in found if each not in known]:
        raise CannotOpen("database_too_new", place=place, found=newer[0], known=known[-1])
    if found != known[-1:]:
        upgrade(connection)


def upgrade(connection: Connection) -> None:
    from alembic import command  # noqa: PLC0415
    from alembic.config import Config  # noqa: PLC0415

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with _MIGRATING:
        command.upgrade(config, "head")
