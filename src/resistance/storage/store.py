"""What the rest of the server may ask of the database."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Executable, Row, select
from sqlalchemy.exc import SQLAlchemyError

from resistance.storage.database import open_database
from resistance.storage.errors import StorageDown
from resistance.storage.schema import games, log, tables
from resistance.storage.writer import Append, Writer

logger = logging.getLogger(__name__)


class Store:
    """Opening raises CannotOpen. Every other call may raise StorageDown."""

    def __init__(self, url: str) -> None:
        self._engine = open_database(url)
        self._writer = Writer(self._engine)

    def close(self) -> None:
        self._writer.close()
        self._engine.dispose()

    async def append(self, entry: Append) -> None:
        """Returns once the entry is on disk. Raises Conflict."""
        await self._writer.append(entry)

    async def entries(self, code: str, after: int = 0) -> list[tuple[int, str]]:
        """The versions and bodies past `after`, but none before the latest snapshot."""
        snapshot = select(tables.c.snapshot_version).where(tables.c.code == code).scalar_subquery()
        rows = await self._read(
            select(log.c.version, log.c.body)
            .where(log.c.code == code, log.c.version > after, log.c.version >= snapshot)
            .order_by(log.c.version)
        )
        return [(row.version, row.body) for row in rows]

    async def has_command(self, code: str, command_key: str) -> bool:
        query = select(log.c.version).where(log.c.code == code, log.c.command_key == command_key)
        return bool(await self._read(query))

    async def due_tables(self, before: float) -> list[str]:
        rows = await self._read(select(tables.c.code).where(tables.c.wake_at <= before))
        return [code for (code,) in rows]

    async def archived(self, game_id: str) -> str | None:
        rows = await self._read(select(games.c.body).where(games.c.id == game_id))
        return rows[0][0] if rows else None

    async def ping(self) -> None:
        await self._read(select(tables.c.code).limit(1))

    async def _read(self, query: Executable) -> Sequence[Row[Any]]:
        def read() -> Sequence[Row[Any]]:
            with self._engine.connect() as connection:
                return connection.execute(query).all()

        try:
            return await asyncio.to_thread(read)
        except SQLAlchemyError as error:
            logger.error("The database refused a read: %s", getattr(error, "orig", error))
            raise StorageDown from None
