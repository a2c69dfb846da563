"""What is special to PostgreSQL: connections that give up in time, locks, and notifications."""

from collections.abc import Iterable
from typing import Any, Final

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, select, text
from sqlalchemy.exc import ArgumentError

from resistance.storage.errors import CannotOpen

# A server listens on this with its id behind it.
CHANNEL: Final = "resistance_"
# Servers lock their own ids, which are never negative.
_SCHEMA_LOCK: Final = -0x5245_5349_5354
# A URL may set any of these otherwise.
_CONNECTING: Final = {
    "application_name": "resistance",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
# The last two free the locks of a server that hangs, or whose machine is gone.
_SESSION: Final = """
    SET lock_timeout = '2s'; SET statement_timeout = '4s';
    SET idle_in_transaction_session_timeout = '10s';
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3
"""
_NOTIFY: Final = text(f"""
    SELECT pg_notify('{CHANNEL}' || server, concat(code, ' ', version))
    FROM unnest(CAST(:codes AS text[]), CAST(:versions AS integer[])) AS news(code, version)
    JOIN presence USING (code) WHERE server <> :but
""")


def place_of(url: URL) -> str:
    """Without the password, and without the options, which may hold another."""
    return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def engine_for(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query=_CONNECTING | dict(url.query))
    try:
        engine = create_engine(url, hide_parameters=True, isolation_level="READ COMMITTED")
    except ImportError:
        raise CannotOpen("postgresql_missing") from None
    except ArgumentError:
        raise CannotOpen("bad_database_url") from None
    event.listen(engine, "connect", _prepare)
    return engine


def check_encoding(connection: Connection, place: str) -> None:
    """In any other, a name with a letter that it lacks could never be stored."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
    # SQL_ASCII keeps whatever bytes it is given.
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise CannotOpen("database_not_utf8", place=place, encoding=encoding)


def lock_schema(connection: Connection) -> None:
    """Servers that start together migrate one after another, however long that takes."""
    for limit in ("lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout"):
        connection.exec_driver_sql(f"SET LOCAL {limit} = 0")
    connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))


def notify(connection: Connection, news: Iterable[tuple[str, int | None]], but: int = -1) -> None:
    """On commit, tell the servers that hold these tables: a version, or None for other news."""
    if notes := list(news):
        codes, versions = map(list, zip(*notes, strict=True))
        connection.execute(_NOTIFY, {"codes": codes, "versions": versions, "but": but})


def read_note(note: str) -> tuple[str, int | None]:
    code, _, version = note.partition(" ")
    return code, int(version) if version.isdecimal() else None


def _prepare(connection: Any, _record: object) -> None:
    connection.execute(_SESSION)
    connection.commit()
