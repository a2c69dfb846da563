"""Reads, on threads of their own, so that neither a bot's thinking nor a write holds them up."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any, Final

from sqlalchemy import Engine, Executable
from sqlalchemy.exc import SQLAlchemyError

from resistance.storage.errors import StorageDown, cause_of
from resistance.work import Crew

logger = logging.getLogger(__name__)

THREADS: Final = 3
PATIENCE_SECONDS: Final = 4


class Reader:
    def __init__(self, engine: Engine, *, shared: bool) -> None:
        # A read is one statement, so BEGIN and ROLLBACK would only add two round trips.
        self._engine = engine.execution_options(isolation_level="AUTOCOMMIT") if shared else engine
        self._crew = Crew("reader", THREADS)

    async def rows(self, query: Executable, **values: object) -> Sequence[Any]:
        def read() -> Sequence[Any]:
            with self._engine.connect() as connection:
                return connection.execute(query, values).all()

        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await self._crew.run(read)
        except (SQLAlchemyError, TimeoutError) as error:
            logger.error("The database refused a read: %s", cause_of(error))
            raise StorageDown from None

    def close(self) -> None:
        self._crew.dismiss()
