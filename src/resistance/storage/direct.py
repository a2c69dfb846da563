"""SQLAlchemy's statements on SQLite's own driver. Its usual path costs more than a small commit."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Self

from sqlalchemy import ClauseElement, Engine, PoolProxiedConnection
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError


class DirectConnection:
    """For one thread, and for statements that are constants: each is compiled once, and kept."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._held: PoolProxiedConnection | None = None

    @contextmanager
    def begin(self) -> Iterator[Self]:
        """A writing transaction. It raises SQLAlchemy's errors, as `Engine.begin` does."""
        try:
            self._held = self._held or self._engine.raw_connection()
            self._cursor = self._held.cursor()
            self._cursor.execute("BEGIN IMMEDIATE")
            yield self
            self._cursor.execute("COMMIT")
        except Exception as error:
            self.close()
            if isinstance(error, sqlite3.Error):
                raise DBAPIError.instance(None, None, error, sqlite3.Error) from error
            raise

    def execute(self, statement: ClauseElement, rows: list[dict[str, Any]]) -> None:
        sql, constants = _compiled(statement, tuple(rows[0]))
        self._cursor.executemany(sql, [constants | row for row in rows])

    def close(self) -> None:
        """The pool rolls back what is not committed, and drops a connection that cannot."""
        held, self._held = self._held, None
        if held:
            held.close()


@cache
def _compiled(statement: ClauseElement, columns: tuple[str, ...]) -> tuple[str, dict[str, Any]]:
    compiled = statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=columns)
    return str(compiled), dict(compiled.params or {})
