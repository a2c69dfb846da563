"""One table in memory: a cache of its log, changed only after each commit."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from resistance.game import ResistanceError
from resistance.storage import Append, Conflict, StorageDown, Store
from resistance.tables import chores, handover, lobby
from resistance.tables.archive import archive
from resistance.tables.commands import Command
from resistance.tables.decide import decide
from resistance.tables.errors import Forbidden, TryAgain, UnknownToken
from resistance.tables.events import Entry, Event, Snapshot, Started
from resistance.tables.evolve import evolve
from resistance.tables.keys import MOVE_CODE_LENGTH, key_of, new_code, tidy_code
from resistance.tables.moment import Moment, Pace
from resistance.tables.presence import Presence
from resistance.tables.state import Person, Table
from resistance.tables.view import DeviceView, PublicTable, device_view, public_table

logger = logging.getLogger(__name__)

LOBBY_SNAPSHOT_EVERY: Final = 200
RETRY_SECONDS: Final = 1.0

Decision = Callable[[Moment], list[Event]]


class Room:
    """Methods that change the table raise ResistanceError, and then have changed nothing."""

    def __init__(self, code: str, store: Store, pace: Pace) -> None:
        self.code = code
        self.table = Table()
        self.presence = Presence(pace.away_after, self._tell_watchers)
        self._store = store
        self._pace = pace
        self._lock = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()
        self._chores: asyncio.Task[None] | None = None
        self._chores_due: float | None = None
        self._public: PublicTable | None = None

    def key(self, token: str) -> str:
        return key_of(self.code, token)

    def view(self, key: str | None) -> DeviceView:
        if self._public is None:
            self._public = public_table(self.table, self.presence.online)
        return device_view(self.table, self._public, key)

    def person(self, key: str | None, person_id: int | None = None) -> Person:
        """Who acts. A device that holds several seats names one."""
        if key is None:
            raise Forbidden("not_a_player")
        held = self.table.holding(key)
        if not held:
            raise UnknownToken("unknown_token")
        self.presence.touch(key)
        for person in held:
            if person_id in (None, person.id):
                return person
        raise Forbidden("not_your_seat")

    @contextmanager
    def watch(self, key: str | None) -> Iterator[asyncio.Event]:
        """An event that is set on every change. A slow reader skips versions, and queues none."""
        changed = asyncio.Event()
        changed.set()
        self._watchers.add(changed)
        if key:
            self.presence.connect(key)
        try:
            yield changed
        finally:
            self._watchers.discard(changed)
            if key:
                self.presence.disconnect(key)

    async def command(self, key: str | None, command: Command, person: int | None = None) -> None:
        command_key = key_of(key, str(command.id)) if key and command.id is not None else None
        await self.change(lambda now: decide(now, self.person(key, person), command), command_key)

    async def join(self, key: str, name: str, *, seated: bool = True) -> None:
        await self.change(lambda now: lobby.join(now, name, key, seated=seated))
        self.presence.touch(key)

    async def claim(self, key: str, player: int) -> None:
        await self.change(lambda now: handover.claim(now, player, key))

    async def offer_seat(self, key: str | None, person: int | None = None) -> str:
        """A short code that moves this seat to whichever device enters it first."""
        move_code = new_code(MOVE_CODE_LENGTH)
        offer_key = self.key(move_code)
        await self.change(lambda now: handover.offer(now, self.person(key, person), offer_key))
        return move_code

    async def accept_offer(self, key: str, move_code: str) -> None:
        offer_key = self.key(tidy_code(move_code))
        await self.change(lambda now: handover.accept_offer(now, offer_key, key))
        self.presence.touch(key)

    async def change(self, decision: Decision, command_key: str | None = None) -> None:
        try:
            # Shielded, so that a caller who hangs up cannot leave memory behind the log.
            await asyncio.shield(self._change(decision, command_key))
        except StorageDown:
            raise TryAgain("storage_down") from None

    async def load(self) -> None:
        await self._catch_up()
        # Nobody could be connected to a table that was not loaded: give them time to return.
        for key in self.table.devices:
            self.presence.touch(key)

    async def create(self, events: list[Event]) -> None:
        """Raises Conflict if the code is taken."""
        entry = Entry(time.time(), tuple(events))
        await self._append(entry, evolve(self.table, 1, entry), None)
        for key in self.table.devices:
            self.presence.touch(key)

    def close(self) -> None:
        self.presence.close()
        if self._chores:
            self._chores.cancel()

    async def _change(self, decision: Decision, command_key: str | None) -> None:
        async with self._lock:
            while True:
                table, now = self.table, time.time()
                try:
                    events = decision(Moment(table, now, self.presence.online, self._pace))
                    if not events and not command_key:
                        return None
                    entry = Entry(now, tuple(_with_snapshot(table, events)))
                    after = evolve(table, table.version + 1, entry)
                except ResistanceError:
                    if await self._was_accepted(command_key):
                        return None
                    raise
                try:
                    return await self._append(entry, after, command_key)
                except Conflict:
                    await self._catch_up()
                    if await self._was_accepted(command_key):
                        return None
                    if self.table is table:
                        raise StorageDown from None

    async def _was_accepted(self, command_key: str | None) -> bool:
        return command_key is not None and await self._store.has_command(self.code, command_key)

    async def _append(self, entry: Entry, after: Table, command_key: str | None) -> None:
        just_ended = self.table.running and after.game is not None and not after.running
        await self._store.append(
            Append(
                self.code,
                after.version,
                entry.encode(),
                command_key,
                is_snapshot=any(isinstance(event, Snapshot) for event in entry.events),
                wake_at=chores.due_at(after, self._pace),
                archived=archive(after) if just_ended else None,
            )
        )
        self._become(after)

    async def _catch_up(self) -> None:
        table = self.table
        for version, body in await self._store.entries(self.code, after=table.version):
            table = evolve(table, version, Entry.decode(body))
        if table is not self.table:
            self._become(table)

    def _become(self, table: Table) -> None:
        self.table = table
        self._tell_watchers()
        self._schedule_chores()

    def _tell_watchers(self) -> None:
        self._public = None
        for changed in self._watchers:
            changed.set()

    def _schedule_chores(self) -> None:
        due = chores.due_at(self.table, self._pace)
        if due == self._chores_due:
            return
        if self._chores:
            self._chores.cancel()
        self._chores_due = due
        self._chores = None if due is None else asyncio.create_task(self._do_chores(due))

    async def _do_chores(self, due: float) -> None:
        """Runs until a change moves the due time, which cancels it."""
        await asyncio.sleep(due - chores.THINKING_TIME - time.time())
        while True:
            try:
                at = max(due, time.time())
                plan = await asyncio.to_thread(chores.think, self.table, self._pace, at)
                while (early := due - time.time()) > 0:  # noqa: ASYNC110
                    await asyncio.sleep(early)
                await self.change(lambda now: chores.carry_out(now, plan))  # noqa: B023
            except TryAgain:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception as error:
                logger.error("A table's chores failed with %s.", type(error).__name__)
                await asyncio.sleep(RETRY_SECONDS)


def _with_snapshot(table: Table, events: list[Event]) -> list[Event]:
    if table.game is None and (
        any(isinstance(event, Started) for event in events)
        or table.version % LOBBY_SNAPSHOT_EVERY == 0
    ):
        return [Snapshot.of(table), *events]
    return events
