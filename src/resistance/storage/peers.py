"""Sharing a PostgreSQL database with other servers: their news, their players, their work.

A server is known by a random id. It holds an advisory lock on that id while it listens, so its
death shows at once. Its players stay present a while longer, until its lease ends.
"""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Set
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any, Final, Protocol

from sqlalchemy import Connection, Double, Engine, bindparam, case, cast, func, select

from resistance.storage.errors import StorageDown, cause_of
from resistance.storage.postgresql import CHANNEL, notify, read_note
from resistance.storage.reader import Reader
from resistance.storage.schema import presence, servers, tables
from resistance.storage.writer import Writer
from resistance.work import beside

logger = logging.getLogger(__name__)

RENEW_SECONDS: Final = 1.0
SHORTEST_LEASE: Final = 3 * RENEW_SECONDS
RECONNECT_SECONDS: Final = 0.5
# Work is taken from a server that lives, but is this late with it.
OVERDUE_SECONDS: Final = 3.0

_NOW: Final = cast(func.extract("epoch", func.now()), Double)
_PRESENT: Final = select(presence.c.devices).where(
    presence.c.code == bindparam("code"), presence.c.server != bindparam("server")
)


class News(Protocol):
    def heard(self, code: str, version: int | None) -> None:
        """A table has this version now. With None, something else about it changed."""

    def heard_nothing(self) -> None:
        """Listening has just begun, or begun again: any table may have changed unheard."""


class Peers:
    def __init__(self, server: int, engine: Engine, reader: Reader, writer: Writer) -> None:
        self._server = server
        self._engine = engine
        self._reader = reader
        self._writer = writer
        self._here: dict[str, Set[str]] = {}
        # Those of them whose news the others are known to send here.
        self._listed: set[str] = set()
        self._unsent: set[str] = set()
        self._changed = asyncio.Event()

    @asynccontextmanager
    async def joined(self, news: News, lease_seconds: float) -> AsyncIterator[None]:
        stop = threading.Event()
        listen = partial(self._listen, asyncio.get_running_loop(), news, stop)
        beside("listener", listen)
        lease = asyncio.create_task(self._keep_lease(news, max(lease_seconds, SHORTEST_LEASE)))
        try:
            yield
        finally:
            # The lease is left to run out, which gives the players time to reconnect elsewhere.
            lease.cancel()
            stop.set()

    def show(self, code: str, devices: Set[str]) -> None:
        """Tell the others, soon, that this server holds a table, and the devices it sees there."""
        if devices != self._here.get(code):
            self._here[code] = devices
            self._unsent.add(code)
            self._changed.set()

    def let_go(self, code: str) -> None:
        if self._here.pop(code, None) is not None:
            self._listed.discard(code)
            self._unsent.add(code)
            self._changed.set()

    async def devices(self, code: str) -> frozenset[str]:
        """Those that the other servers see at a table."""
        rows = await self._reader.rows(_PRESENT, code=code, server=self._server)
        return frozenset(device for (devices,) in rows for device in devices.split())

    async def take_over(self, now: float, before: float) -> list[str]:
        """Become the keeper of the tables due by then whose own is dead or late."""
        # The lock can be had only if the keeper no longer holds it.
        forsaken = case(
            (tables.c.wake_at < now - OVERDUE_SECONDS, True),
            else_=func.pg_try_advisory_xact_lock_shared(tables.c.keeper),
        )
        free = select(tables.c.code).where(tables.c.wake_at <= before, forsaken)
        take = (
            tables.update()
            .where(tables.c.code.in_(free.with_for_update(key_share=True, skip_locked=True)))
            .values(keeper=self._server, wake_at=func.greatest(tables.c.wake_at, now))
            .returning(tables.c.code)
        )
        return await self._writer.transact(lambda connection: list(connection.scalars(take)))

    async def _keep_lease(self, news: News, seconds: float) -> None:
        while True:
            self._changed.clear()
            codes, self._unsent = self._unsent, set()
            shown = {code: self._here.get(code) for code in codes}
            try:
                if not await self._writer.transact(partial(self._renew, seconds, shown)):
                    # The others gave this server up for dead, and forgot its players.
                    self._unsent |= self._here.keys() - codes
                    self._listed.clear()
                for code in (codes - self._listed) & self._here.keys():
                    # What happened there until now was not sent here.
                    if shown[code] is not None:
                        self._listed.add(code)
                        news.heard(code, None)
            except StorageDown:
                self._unsent |= codes | self._here.keys()
                self._listed.clear()
                await asyncio.sleep(RENEW_SECONDS)
            if not self._unsent:
                with suppress(TimeoutError):
                    async with asyncio.timeout(RENEW_SECONDS):
                        await self._changed.wait()

    def _renew(
        self, seconds: float, shown: dict[str, Set[str] | None], connection: Connection
    ) -> bool:
        """Returns whether the lease still stood."""
        lease = {"id": self._server, "lease_ends": _NOW + seconds}
        renew = servers.update().where(servers.c.id == self._server).values(lease)
        if not (stood := bool(connection.execute(renew).rowcount)):
            connection.execute(servers.insert().values(lease))
        if shown:
            # Whoever writes to one of them either commits first, or sees this server's row.
            held = select(tables.c.code).where(tables.c.code == func.any(list(shown)))
            in_writers_order = held.order_by(tables.c.code.collate("C"))
            connection.execute(in_writers_order.with_for_update(key_share=True))
            mine = presence.delete().where(presence.c.server == self._server)
            connection.execute(mine.where(presence.c.code == func.any(list(shown))))
        if rows := [
            {"code": code, "server": self._server, "devices": " ".join(devices)}
            for code, devices in shown.items()
            if devices is not None
        ]:
            connection.execute(presence.insert(), rows)
        notify(connection, [(code, None) for code in shown], but=self._server)
        notify(connection, [(code, None) for code in _forget_the_dead(connection)])
        return stood

    def _listen(self, loop: asyncio.AbstractEventLoop, news: News, stop: threading.Event) -> None:
        """A thread, because psycopg cannot share the event loop that Windows uses."""
        while not stop.is_set():
            try:
                with ExitStack() as stack:
                    pooled = self._engine.raw_connection()
                    # Closed for good, so that its lock ends with it.
                    stack.callback(pooled.invalidate)
                    connection: Any = pooled.driver_connection
                    connection.autocommit = True
                    connection.execute("SELECT pg_advisory_lock(%s)", [self._server])
                    connection.execute(f"LISTEN {CHANNEL}{self._server}")
                    loop.call_soon_threadsafe(news.heard_nothing)
                    while not stop.is_set():
                        for note in connection.notifies(timeout=RECONNECT_SECONDS):
                            loop.call_soon_threadsafe(news.heard, *read_note(note.payload))
            except Exception as error:
                if not stop.wait(RECONNECT_SECONDS):
                    logger.error("Cannot hear the other servers: %s", cause_of(error))


def _forget_the_dead(connection: Connection) -> list[str]:
    """Returns the tables at which they had players."""
    ended = select(servers.c.id).where(servers.c.lease_ends < _NOW)
    delete = servers.delete().where(servers.c.id.in_(ended.with_for_update(skip_locked=True)))
    if not (dead := list(connection.scalars(delete.returning(servers.c.id)))):
        return []
    theirs = presence.delete().where(presence.c.server.in_(dead))
    return list(connection.scalars(theirs.returning(presence.c.code)))
