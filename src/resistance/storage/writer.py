"""One thread writes, and commits together all the appends that waited for it."""

import asyncio
import logging
import threading
import time
from queue import SimpleQueue
from typing import NamedTuple

from sqlalchemy import Connection, Engine, bindparam, func
from sqlalchemy.exc import IntegrityError

from resistance.storage.errors import Conflict, StorageDown
from resistance.storage.schema import games, log, tables

logger = logging.getLogger(__name__)


class Archived(NamedTuple):
    """A finished game, kept apart from its table."""

    id: str
    body: str


class Append(NamedTuple):
    """One entry of a table's log. Version 1 creates the table."""

    code: str
    version: int
    body: str
    command_key: str | None = None
    is_snapshot: bool = False
    wake_at: float | None = None
    archived: Archived | None = None


_Job = tuple[Append, asyncio.Future[None]]

_TOUCH = (
    tables.update()
    .where(tables.c.code == bindparam("table"))
    .values(snapshot_version=func.coalesce(bindparam("snapshot"), tables.c.snapshot_version))
)


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine.execution_options(writing=True)
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    async def append(self, entry: Append) -> None:
        done = asyncio.get_running_loop().create_future()
        self._jobs.put((entry, done))
        await done

    def close(self) -> None:
        """Returns once all that was queued is written."""
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            while not self._jobs.empty():
                waiting.append(self._jobs.get())
            if jobs := [job for job in waiting if job]:
                errors = self._commit([entry for entry, _ in jobs])
                loop = jobs[0][1].get_loop()
                if not loop.is_closed():
                    loop.call_soon_threadsafe(_answer, jobs, errors)
            if None in waiting:
                return

    def _commit(self, entries: list[Append]) -> list[Exception | None]:
        try:
            with self._engine.begin() as connection:
                _write(connection, entries)
        except IntegrityError:
            if len(entries) == 1:
                return [Conflict()]
            # Only the loser of a race should fail, not all that shared its commit.
            return [error for entry in entries for error in self._commit([entry])]
        except Exception as error:
            logger.error("The database refused a write: %s", getattr(error, "orig", error))
            return [StorageDown() for _ in entries]
        return [None] * len(entries)


def _write(connection: Connection, entries: list[Append]) -> None:
    now = time.time()
    connection.execute(
        log.insert(),
        [
            {"code": e.code, "version": e.version, "body": e.body, "command_key": e.command_key}
            for e in entries
        ],
    )
    if created := [entry for entry in entries if entry.version == 1]:
        rows = [{"code": e.code, "snapshot_version": 1, "changed_at": now} for e in created]
        connection.execute(tables.insert(), rows)
    connection.execute(
        _TOUCH,
        [
            {
                "table": entry.code,
                "snapshot": entry.version if entry.is_snapshot else None,
                "wake_at": entry.wake_at,
                "changed_at": now,
            }
            for entry in entries
        ],
    )
    if finished := [entry.archived for entry in entries if entry.archived]:
        rows = [{"id": game.id, "body": game.body, "finished_at": now} for game in finished]
        connection.execute(games.insert(), rows)


def _answer(jobs: list[_Job], errors: list[Exception | None]) -> None:
    for (_, done), error in zip(jobs, errors, strict=True):
        if done.cancelled():
            continue
        if error:
            done.set_exception(error)
        else:
            done.set_result(None)
