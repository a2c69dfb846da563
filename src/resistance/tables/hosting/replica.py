"""One table in memory: a cache of its log, changed only after each commit."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, Final

from msgspec.structs import replace

from resistance.game import ResistanceError
from resistance.storage import Append, Conflict, StorageDown, Store
from resistance.tables.archive import archive
from resistance.tables.decisions import chores, handover, splitting
from resistance.tables.decisions.situation import Pace, Situation
from resistance.tables.errors import NotFound, TryAgain
from resistance.tables.events import Entry, Parted, Snapshot, Started, TableEvent
from resistance.tables.evolve import evolve, without_downtime
from resistance.tables.hosting import keeper
from resistance.tables.hosting.load import Load
from resistance.tables.hosting.presence import Presence
from resistance.tables.hosting.uptime import Uptime
from resistance.tables.keys import SOUNDING_SCREEN
from resistance.tables.state import Table

logger = logging.getLogger(__name__)

LOBBY_SNAPSHOT_EVERY: Final = 200
PATIENCE_SECONDS: Final = 5.0
REPLAYED_AT_ONCE: Final = 200

Decision = Callable[[Situation], list[TableEvent]]


class Replica:
    """Once `closed`, it only raises the reason, and the table must be loaded anew."""

    def __init__(self, code: str, store: Store, pace: Pace, uptime: Uptime, load: Load) -> None:
        self.code = code
        self.table = Table()
        self.presence = Presence(pace.away_after, uptime.clock, self._presence_changed)
        self.closed: Callable[[], ResistanceError] | None = None
        self._store = store
        self._pace = pace
        self._load = load
        self._uptime, self._clock = uptime, uptime.clock
        self._lock = asyncio.Lock()
        self._changes: set[asyncio.Task[None]] = set()
        self._chores: asyncio.Task[None] | None = None
        self._chores_due: float | None = None
        self._follower: asyncio.Task[None] | None = None
        self._unread: set[Callable[[], Coroutine[Any, Any, None]]] = set()
        self._presence_asked = self._presence_known = 0

    @property
    def may_be_behind(self) -> bool:
        """Another server may have written, or a write that seemed to fail may have been stored."""
        return self._store.peers is not None or self._follower is not None

    @property
    def busy(self) -> bool:
        return bool(self._changes or self._chores)

    async def create(self, events: list[TableEvent]) -> None:
        """Raises Conflict if the code is taken."""
        if self._uptime.stale:
            await self._uptime.beat()
        entry = Entry(self._clock.now(), tuple(events), self._uptime.downtime)
        await self._append(entry, evolve(self.table, 1, entry), None)

    async def load(self) -> None:
        await self._read_presence()
        await self.catch_up()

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
        self._unread |= {self.catch_up} if version else {self.catch_up, self._read_presence}
        self._follower = self._follower or asyncio.create_task(self._follow())

    async def change(self, decision: Decision, command_key: str | None = None) -> None:
        """After TryAgain the change may yet be stored; after any other error it is not."""
        # A task of its own, so that a caller who hangs up cannot leave memory behind the log.
        task = self._begin(decision, command_key)
        over: asyncio.Future[None] = task.get_loop().create_future()
        task.add_done_callback(lambda _: _settle(over))
        patience = task.get_loop().call_later(PATIENCE_SECONDS, _settle, over)
        await over
        patience.cancel()
        if not task.done() or isinstance(task.exception(), StorageDown):
            raise TryAgain("storage_down")
        task.result()

    def give_time_back(self) -> asyncio.Task[None] | None:
        """After an outage, running clocks are put off in the log, for every screen to see."""
        behind = self._uptime.stale or self._uptime.downtime > self.table.downtime
        return self._begin(lambda _: []) if behind and self._chores_due is not None else None

    def take_chores(self) -> None:
        if self._chores is None and self._chores_due is not None and not self.closed:
            self._keep(max(self._chores_due, keeper.put_off(self._pace, self._clock.now())))

    def check_open(self) -> None:
        if self.closed:
            raise self.closed()

    def close(self, why: Callable[[], ResistanceError] = lambda: TryAgain("table_closed")) -> None:
        if self.closed:
            return
        self.closed = why
        self.presence.close()
        for task in (self._chores, self._follower):
            if task:
                task.cancel()
        self._chores = self._follower = None
        self._unread.clear()
        if self._store.peers:
            self._store.peers.let_go(self.code)
        self._changed()

    def _changed(self) -> None:
        """The table, or who is at it, is no longer what it was."""

    def _begin(self, decision: Decision, command_key: str | None = None) -> asyncio.Task[None]:
        task = asyncio.create_task(self._change(decision, command_key, time.monotonic()))
        self._changes.add(task)
        task.add_done_callback(self._forget)
        return task

    async def _change(self, decision: Decision, command_key: str | None, asked_at: float) -> None:
        async with self._lock:
            sure = not self.may_be_behind
            while time.monotonic() - asked_at < PATIENCE_SECONDS:
                self.check_open()
                if self._uptime.stale:
                    await self._uptime.beat()
                    continue
                table, now, refusal = self.table, self._clock.now(), None
                timed = without_downtime(table, self._uptime.downtime, now)
                try:
                    events = decision(Situation(timed, now, self.presence.online, self._pace))
                    if events or command_key or (timed is not table and self._chores_due):
                        entry = Entry(now, tuple(_with_snapshot(timed, events)), timed.downtime)
                        after = evolve(table, table.version + 1, entry)
                        return await self._append(entry, after, command_key)
                except ResistanceError as error:
                    refusal = error
                except Conflict:
                    await self.catch_up()
                    if await self._was_accepted(command_key):
                        return None
                    if self.table is table:
                        break
                    continue
                # A write is checked by the log's key. Doing nothing is checked only here.
                if not sure:
                    sure = True
                    await self.catch_up()
                    if self.table is not table:
                        continue
                if refusal and not await self._was_accepted(command_key):
                    raise refusal
                return None
            raise StorageDown

    def _forget(self, change: asyncio.Task[None]) -> None:
        self._changes.discard(change)
        if not change.cancelled():
            change.exception()  # Its caller may have left, and asyncio would log it.

    async def _was_accepted(self, command_key: str | None) -> bool:
        return command_key is not None and await self._store.has_command(self.code, command_key)

    async def _append(self, entry: Entry, after: Table, command_key: str | None) -> None:
        just_ended = self.table.running and after.game is not None and not after.running
        due = chores.due_at(after, self._pace)
        keeps = due != self._chores_due
        try:
            await self._store.append(
                Append(
                    self.code,
                    after.version,
                    entry.encode(),
                    command_key,
                    is_snapshot=any(isinstance(event, Snapshot) for event in entry.events),
                    wake_at=due,
                    archived=archive(after, self.code) if just_ended else None,
                    keeps=keeps,
                    joins_club=after.club if after.club != self.table.club else None,
                    founds=self._founding(entry),
                )
            )
        except StorageDown:
            if self.table.version:
                self.hear(None)
            raise
        self._become(after, due)
        if keeps and due is not None and due == self._chores_due and self._chores is None:
            self._keep(due)

    def _founding(self, entry: Entry) -> Append | None:
        """The second table's first entry, if this one ends in a split."""
        if not (entry.events and isinstance(parted := entry.events[-1], Parted)):
            return None
        before = evolve(self.table, 0, replace(entry, events=entry.events[:-1]))
        events = splitting.second_table(before, self.code, parted, entry.at)
        body = replace(entry, events=tuple(events)).encode()
        return Append(parted.code, 1, body, is_snapshot=True, joins_club=before.club)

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
            if self._store.peers is None:
                self.take_chores()

    def _become(self, table: Table, due: float | None) -> None:
        """Reads do not wait for the lock, so one may have got here first."""
        if self.closed or table.version <= self.table.version:
            return
        self.table = table
        if table.running:
            self._load.note_move(self.code)
        self._show_presence()
        self._changed()
        if due != self._chores_due:
            if self._chores:
                self._chores.cancel()
            self._chores, self._chores_due = None, due

    def _keep(self, at: float) -> None:
        if not self.closed:
            self._chores = asyncio.create_task(
                keeper.keep(self, self._pace, self._clock, self._load, at)
            )

    async def _follow(self) -> None:
        while self._unread:
            read = self._unread.pop()
            try:
                await read()
            except StorageDown:
                self._unread.add(read)
                await asyncio.sleep(keeper.RETRY_SECONDS)
            except ResistanceError:
                break
        self._follower = None

    async def _read_presence(self) -> None:
        if self._store.peers:
            self._presence_asked = asked = self._presence_asked + 1
            devices = await self._store.peers.devices(self.code)
            if asked > self._presence_known:
                self._presence_known = asked
                self.presence.seen_elsewhere(devices)

    def _presence_changed(self, keys: frozenset[str]) -> None:
        # Any browser that looks on has a key, but its coming and going is no news.
        if SOUNDING_SCREEN in keys or any(person.key in keys for person in self.table.people):
            self._show_presence()
            self._changed()
            if self.table.claims:
                self._begin(handover.recount)

    def _show_presence(self) -> None:
        if self._store.peers:
            keys = [SOUNDING_SCREEN, *(person.key for person in self.table.people)]
            self._store.peers.show(self.code, self.presence.here.intersection(keys))


def _settle(future: asyncio.Future[None]) -> None:
    if not future.done():
        future.set_result(None)


def _with_snapshot(table: Table, events: list[TableEvent]) -> list[TableEvent]:
    if table.game is None and (
        any(isinstance(event, Started) for event in events)
        or table.version % LOBBY_SNAPSHOT_EVERY == 0
    ):
        return [Snapshot.of(table), *events]
    return events
