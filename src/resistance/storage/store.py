"""What the rest of the server may ask of the database."""

import asyncio
import secrets
import time
from collections import Counter
from typing import Final, NamedTuple

from sqlalchemy import Connection, Integer, and_, bindparam, case, select

from resistance.storage.clubs import ClubStore
from resistance.storage.database import open_database
from resistance.storage.errors import Conflict, StorageDown
from resistance.storage.logbooks import LogbookStore
from resistance.storage.peers import Peers
from resistance.storage.postgresql import notify
from resistance.storage.reader import PATIENCE_SECONDS, Reader
from resistance.storage.schema import games, heartbeat, log, servers, tables
from resistance.storage.writer import Append, Writer

DELETED_AT_ONCE: Final = 10

_AFTER: Final = bindparam("after", type_=Integer)
_FIRST: Final = case((tables.c.snapshot_version > _AFTER, tables.c.snapshot_version), else_=_AFTER)
_TAIL: Final = (
    select(tables.c.version, tables.c.snapshot_version, log.c.version, log.c.body)
    .outerjoin(
        log, and_(log.c.code == tables.c.code, log.c.version >= _FIRST, log.c.version != _AFTER)
    )
    .where(tables.c.code == bindparam("code"))
    .order_by(log.c.version)
)
_COMMAND: Final = select(log.c.version).where(
    log.c.code == bindparam("code"), log.c.command_key == bindparam("command_key")
)


class Tail(NamedTuple):
    """The end of a log. `version` is its last, or 0 if there is no such table.

    `bodies` lead up to that version, and are None if any is missing.
    """

    version: int
    bodies: list[str] | None


class Beat(NamedTuple):
    """`downtime` sums all the outages so far, and the last of them ended at `resumed_at`."""

    downtime: float
    resumed_at: float


class Store:
    """Opening raises CannotOpen. Every other call may raise StorageDown.

    `peers` is None unless other servers may share the database. `appends` counts how they ended.
    """

    def __init__(self, url: str) -> None:
        self._engine = open_database(url)
        shared, server = self._engine.dialect.name == "postgresql", secrets.randbits(62)
        self._reader = Reader(self._engine, shared=shared)
        self._writer = Writer(self._engine, server, shared=shared)
        self._probe: asyncio.Task[None] | None = None
        self.peers = Peers(server, self._engine, self._reader, self._writer) if shared else None
        self.clubs = ClubStore(self._reader, self._writer, shared=shared)
        self.logbooks = LogbookStore(self._reader, self._writer)
        self.appends = Counter({"stored": 0, "lost_race": 0, "failed": 0})

    def close(self) -> None:
        self._writer.close()
        self._reader.close()
        self._engine.dispose()

    async def append(self, entry: Append) -> None:
        """Returns once the entry is on disk. Raises Conflict."""
        try:
            await self._writer.append(entry)
        except (Conflict, StorageDown) as error:
            self.appends["lost_race" if isinstance(error, Conflict) else "failed"] += 1
            raise
        self.appends["stored"] += 1

    async def tail(self, code: str, after: int = 0) -> Tail:
        """The entries past `after`, but none before the latest snapshot."""
        rows = await self._reader.rows(_TAIL, code=code, after=after)
        if not rows:
            return Tail(0, [])
        last, snapshot = rows[0][:2]
        entries = {version: body for _, _, version, body in rows if version is not None}
        whole = list(entries) == list(range(max(after + 1, snapshot), last + 1))
        return Tail(last, list(entries.values()) if whole else None)

    async def has_command(self, code: str, command_key: str) -> bool:
        return bool(await self._reader.rows(_COMMAND, code=code, command_key=command_key))

    async def beat(self, now: float, outage_after: float) -> Beat:
        """Note that the tables can be reached. A longer gap since the last is an outage."""
        last = heartbeat.c
        outage = last.at < now - outage_after
        update = heartbeat.update().values(
            at=case((last.at < now, now), else_=last.at),
            downtime=last.downtime + case((outage, now - last.at), else_=0.0),
            resumed_at=case((outage, now), else_=last.resumed_at),
        )

        def write(connection: Connection) -> Beat:
            connection.execute(update)
            return Beat(*connection.execute(select(last.downtime, last.resumed_at)).one())

        return await self._writer.transact(write)

    async def due_tables(self, now: float, ahead: float = 0) -> list[str]:
        """The tables with work due within `ahead` seconds that this server should see to."""
        before = now + ahead
        if self.peers:
            return await self.peers.take_over(now, before)
        rows = await self._reader.rows(select(tables.c.code).where(tables.c.wake_at <= before))
        return [code for (code,) in rows]

    async def archived(self, game_id: str) -> str | None:
        rows = await self._reader.rows(select(games.c.body).where(games.c.id == game_id))
        return rows[0][0] if rows else None

    async def archive(self, most: int | None = None) -> list[tuple[str, float, str]]:
        """Finished games, the latest first: the id, the time and the body."""
        query = select(games.c.id, games.c.finished_at, games.c.body).limit(most)
        return list(await self._reader.rows(query.order_by(games.c.finished_at.desc())))

    async def delete_tables(self, unchanged_since: float) -> list[str]:
        """A few at a time, so that moves get their turn: call it until it deletes none."""

        def delete(connection: Connection) -> list[str]:
            old = select(tables.c.code).where(tables.c.changed_at < unchanged_since)
            old = old.limit(DELETED_AT_ONCE).with_for_update(skip_locked=True)
            codes = list(connection.scalars(old))
            connection.execute(tables.delete().where(tables.c.code.in_(codes)))
            if self.peers:
                notify(connection, [(code, None) for code in codes])
            return codes

        return await self._writer.transact(delete)

    async def ping(self) -> None:
        """A real write, since a full or locked database still reads. Callers share one."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._writer.transact(_scribble))
            self._probe.add_done_callback(lambda done: done.cancelled() or done.exception())
        done, _ = await asyncio.wait([self._probe], timeout=PATIENCE_SECONDS)
        if not done:
            raise StorageDown
        done.pop().result()


def _scribble(connection: Connection) -> None:
    row = -secrets.randbits(62)
    connection.execute(servers.insert().values(id=row, lease_ends=time.time()))
    connection.execute(servers.delete().where(servers.c.id == row))
