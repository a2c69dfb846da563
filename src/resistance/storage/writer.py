"""One thread writes, and commits together all the appends that waited for it."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from typing import Final, NamedTuple, TypeVar

from sqlalchemy import BigInteger, Connection, Engine, Executable, Integer, bindparam, case, func
from sqlalchemy.exc import IntegrityError, OperationalError

from resistance.storage.errors import Conflict, StorageDown, cause_of
from resistance.storage.postgresql import notify
from resistance.storage.schema import games, log, logbook_games, tables
from resistance.work import Crew

logger = logging.getLogger(__name__)

CLOSE_SECONDS: Final = 5
# A commit costs far more than an entry, so the more tables write, the further apart commits are.
PAUSE_FOR_EACH_TABLE: Final = 0.0002
LONGEST_PAUSE_SECONDS: Final = 0.02

T = TypeVar("T")


class Archived(NamedTuple):
    """A finished game, kept apart from its table. `devices` has the seats that each key held."""

    id: str
    body: str
    club: str | None = None
    devices: Mapping[str, Sequence[int]] = {}


class Append(NamedTuple):
    """One entry of a table's log. Version 1 creates the table.

    With `keeps`, this server takes on whatever is due at `wake_at`. `founds` is the first entry
    of another table, which is stored together with this one or not at all.
    """

    code: str
    version: int
    body: str
    command_key: str | None = None
    is_snapshot: bool = False
    wake_at: float | None = None
    archived: Archived | None = None
    keeps: bool = False
    joins_club: str | None = None
    founds: "Append | None" = None


_NEXT: Final = bindparam("next", type_=Integer)
_TOUCH: Final = (
    tables.update()
    .where(tables.c.code == bindparam("table"))
    .values(
        # Null, and so refused, if it would leave a gap: the database may have been restored.
        version=case((tables.c.version >= _NEXT - 1, _NEXT)),
        snapshot_version=func.coalesce(bindparam("snapshot"), tables.c.snapshot_version),
        keeper=func.coalesce(bindparam("server", type_=BigInteger), tables.c.keeper),
    )
)
_JOIN_CLUB: Final = tables.update().where(tables.c.code == bindparam("table"))
_CREATE: Final = tables.insert()
_ARCHIVE: Final = games.insert()
_LEAVE: Final = logbook_games.insert()
_INSERT: Final = log.insert()


class Writer:
    def __init__(self, engine: Engine, server: int, *, shared: bool) -> None:
        self._engine = engine.execution_options(writing=True)
        self._server = server
        self._shared = shared
        self._crew = Crew("writer", 1)
        self._waiting: SimpleQueue[tuple[Append, Future[None]]] = SimpleQueue()
        self._counted_from, self._crowd, self._writing = 0.0, 0, set[str]()

    async def append(self, entry: Append) -> None:
        done = Future[None]()
        done.set_running_or_notify_cancel()  # It is written even if its caller leaves.
        self._waiting.put((entry, done))
        self._crew.start(self._write_waiting)
        await asyncio.wrap_future(done)

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Any other write, in a transaction of its own."""

        def write() -> T:
            try:
                with self._engine.begin() as connection:
                    return work(connection)
            except Exception as error:
                raise _down(error) from None

        return await self._crew.run(write)

    def close(self) -> None:
        """Returns once all that was queued is written, unless the database hangs."""
        with suppress(RuntimeError):  # It was closed before.
            wait([self._crew.start(lambda: None)], CLOSE_SECONDS)
        self._crew.dismiss()

    def _write_waiting(self) -> None:
        began = time.perf_counter()
        jobs = [self._waiting.get() for _ in range(self._waiting.qsize())]
        if not jobs:
            return
        # In the order of their codes, so that two servers' commits cannot deadlock.
        jobs.sort(key=lambda job: job[0].code)
        for (_, done), error in zip(jobs, self._commit([entry for entry, _ in jobs]), strict=True):
            done.set_exception(error) if error else done.set_result(None)
        if began > self._counted_from + 1:
            self._counted_from, self._crowd, self._writing = began, len(self._writing), set()
        self._writing.update(entry.code for entry, _ in jobs)
        pause = min(self._crowd * PAUSE_FOR_EACH_TABLE, LONGEST_PAUSE_SECONDS)
        time.sleep(max(began + pause - time.perf_counter(), 0))

    def _commit(self, entries: list[Append]) -> list[Exception | None]:
        try:
            with self._engine.begin() as connection:
                stored = self._write(connection, entries)
        except Exception as error:
            if len(entries) > 1 and not isinstance(error, OperationalError):
                # Only the entry at fault should fail, not all that shared its commit.
                half = len(entries) // 2
                return self._commit(entries[:half]) + self._commit(entries[half:])
            return [
                Conflict() if isinstance(error, IntegrityError) else _down(error) for _ in entries
            ]
        return [None if won else Conflict() for won in stored]

    def _write(self, connection: Connection, entries: list[Append]) -> list[bool]:
        now = time.time()
        if created := [entry for entry in entries if entry.version == 1]:
            new = {"version": 1, "snapshot_version": 1, "keeper": self._server, "changed_at": now}
            connection.execute(_CREATE, [{"code": e.code, **new} for e in created])
        stored = self._insert(connection, entries)
        entries = [entry for entry, won in zip(entries, stored, strict=True) if won]
        if touched := [
            {
                "table": entry.code,
                "next": entry.version,
                "snapshot": entry.version if entry.is_snapshot else None,
                "wake_at": entry.wake_at,
                "server": self._server if entry.keeps else None,
                "changed_at": now,
            }
            for entry in entries
        ]:
            connection.execute(_TOUCH, touched)
        if joined := [{"table": e.code, "club": e.joins_club} for e in entries if e.joins_club]:
            connection.execute(_JOIN_CLUB, joined)
        if finished := [entry.archived for entry in entries if entry.archived]:
            rows = [
                {"id": game.id, "body": game.body, "finished_at": now, "awaited_by": game.club}
                for game in finished
            ]
            connection.execute(_ARCHIVE, rows)
        if held := [
            {"holder": key, "game": game.id, "seats": " ".join(map(str, seats))}
            for game in finished
            for key, seats in game.devices.items()
        ]:
            connection.execute(_LEAVE, held)
        if founded := [entry.founds for entry in entries if entry.founds]:
            self._write(connection, founded)
        if self._shared:
            notify(connection, [(each.code, each.version) for each in entries], but=self._server)
        return stored

    def _insert(self, connection: Connection, entries: list[Append]) -> list[bool]:
        rows = [
            {"code": e.code, "version": e.version, "body": e.body, "command_key": e.command_key}
            for e in entries
        ]
        # Servers often race, and a loss should not undo the commit. Within one commit, the
        # returned keys could not tell a table's winner from its loser.
        if self._shared and len({e.code for e in entries}) == len(entries):
            won = set(connection.execute(_insert_winners(), rows).scalars())
            return [entry.code in won for entry in entries]
        connection.execute(_INSERT, rows)
        return [True] * len(entries)


@cache
def _insert_winners() -> Executable:
    from sqlalchemy.dialects.postgresql import insert  # noqa: PLC0415 - for an extra

    return insert(log).on_conflict_do_nothing().returning(log.c.code)


def _down(error: Exception) -> StorageDown:
    logger.error("The database refused a write: %s", cause_of(error))
    return StorageDown()
