"""One table in memory: a cache of its log, which it follows."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, Final

from resistance.game import ResistanceError
from resistance.storage import StorageDown, Store
from resistance.tables.decisions import chores
from resistance.tables.decisions.situation import Pace
from resistance.tables.errors import NotFound, TryAgain
from resistance.tables.events import Entry
from resistance.tables.evolve import evolve
from resistance.tables.state import Table

logger = logging.getLogger(__name__)

REPLAYED_AT_ONCE: Final = 200
RETRY_SECONDS: Final = 1.0


class Replica:
    """Once `closed`, it only raises the reason, and the table must be loaded anew."""

    def __init__(self, code: str, store: Store, pace: Pace) -> None:
        self.code = code
        self.table = Table()
        self.closed: Callable[[], ResistanceError] | None = None
        self._store = store
        self._pace = pace
        self._follower: asyncio.Task[None] | None = None
        self._unread: set[Callable[[], Coroutine[Any, Any, None]]] = set()

    @property
    def may_be_behind(self) -> bool:
        """Another server may have written, or a write that seemed to fail may have been stored."""
        return self._store.peers is not None or self._follower is not None

    async def catch_up(self) -> None:
        """Raises StorageDown. If the table proves to be gone or damaged, this closes."""
        table = self.table
        last, bodies = await self._store.tail(self.code, after=table.version)
        if not last:
            self.close(partial(NotFound, "no_such_table", code=self.code))
        elif last < table.version:
            logger.error("The database has lost the last moves of table %s.", self.code)
            self.close()
        elif last > self.table.version:
            await self._replay(table, last, bodies)
        self.check_open()

    def hear(self, version: int | None) -> None:
        """Catch up in the background to this version, or with None to whatever has changed."""
        if self.closed or (version is not None and version <= self.table.version):
            return
        self._read_soon(self.catch_up)

    def check_open(self) -> None:
        if self.closed:
            raise self.closed()

    def close(self, why: Callable[[], ResistanceError] = lambda: TryAgain("table_closed")) -> None:
        if self.closed:
            return
        self.closed = why
        if self._follower:
            self._follower.cancel()
        self._follower = None
        self._unread.clear()
        if self._store.peers:
            self._store.peers.let_go(self.code)
        self._changed()

    def _changed(self) -> None:
        """The table, or who is at it, is no longer what it was."""

    async def _replay(self, table: Table, last: int, bodies: list[str] | None) -> None:
        try:
            if bodies is None:
                raise LookupError
            for version, body in enumerate(bodies, last + 1 - len(bodies)):
                table = evolve(table, version, Entry.decode(body))
                if version % REPLAYED_AT_ONCE == 0:
                    await asyncio.sleep(0)
            due = chores.due_at(table, self._pace)
        except Exception as error:
            # Only the kind of error: its details could show a role.
            logger.error("The log of table %s is damaged (%s).", self.code, type(error).__name__)
            self.close(lambda: TryAgain("table_damaged"))
        else:
            self._become(table, due)

    def _become(self, table: Table, due: float | None) -> None:
        """Reads do not wait for the lock, so one may have got here first."""
        if not self.closed and table.version > self.table.version:
            self.table = table
            self._moved_on(due)

    def _moved_on(self, due: float | None) -> None:
        """`due` is when the new table's next chore is."""

    def _read_soon(self, read: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._unread.add(read)
        self._follower = self._follower or asyncio.create_task(self._follow())

    async def _follow(self) -> None:
        while self._unread:
            read = self._unread.pop()
            try:
                await read()
            except StorageDown:
                self._unread.add(read)
                await asyncio.sleep(RETRY_SECONDS)
            except ResistanceError:
                break
        self._follower = None
