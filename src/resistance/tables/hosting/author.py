"""Changing a table: one decision at a time, and in memory only after its commit."""

import asyncio
import time
from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from resistance.game import ResistanceError
from resistance.storage import Append, Conflict, StorageDown, Store
from resistance.tables.archive import archive
from resistance.tables.decisions import chores, splitting
from resistance.tables.decisions.situation import Pace, Situation
from resistance.tables.errors import TryAgain
from resistance.tables.events import Entry, Parted, Snapshot, Started, TableEvent
from resistance.tables.evolve import evolve, without_downtime
from resistance.tables.hosting import keeper
from resistance.tables.hosting.load import Load
from resistance.tables.hosting.presence import Presence
from resistance.tables.hosting.replica import Replica
from resistance.tables.hosting.uptime import Uptime
from resistance.tables.state import Table

LOBBY_SNAPSHOT_EVERY: Final = 200
PATIENCE_SECONDS: Final = 5.0

Decision = Callable[[Situation], list[TableEvent]]


class Author(Replica):
    def __init__(self, code: str, store: Store, pace: Pace, uptime: Uptime, load: Load) -> None:
        super().__init__(code, store, pace)
        self.presence = Presence(pace.away_after, uptime.clock, self._presence_changed)
        self.keeper = keeper.Keeper(self, pace, uptime.clock, load)
        self._uptime, self._clock = uptime, uptime.clock
        self._lock = asyncio.Lock()
        self._changes: set[asyncio.Task[None]] = set()

    @property
    def busy(self) -> bool:
        return bool(self._changes or self.keeper.task)

    async def create(self, events: list[TableEvent]) -> None:
        """Raises Conflict if the code is taken."""
        if self._uptime.stale:
            await self._uptime.beat()
        entry = Entry(self._clock.now(), tuple(events), self._uptime.downtime)
        await self._append(entry, evolve(self.table, 1, entry), None)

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
        return self._begin(lambda _: []) if behind and self.keeper.due is not None else None

    def _presence_changed(self, keys: frozenset[str]) -> None:
        """These devices have come or gone."""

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
                    if events or command_key or (timed is not table and self.keeper.due):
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
        keeps = due != self.keeper.due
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
        if keeps and due == self.keeper.due and not self.closed:
            self.keeper.start(on_time=True)

    def _founding(self, entry: Entry) -> Append | None:
        """The second table's first entry, if this one ends in a split."""
        if not (entry.events and isinstance(parted := entry.events[-1], Parted)):
            return None
        before = evolve(self.table, 0, replace(entry, events=entry.events[:-1]))
        events = splitting.second_table(before, self.code, parted, entry.at)
        body = replace(entry, events=tuple(events)).encode()
        return Append(parted.code, 1, body, is_snapshot=True, joins_club=before.club)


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
