"""All the tables of one server: creating, finding, waking, putting away and deleting them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Final

from resistance.game import ResistanceError
from resistance.storage import Conflict, StorageDown, Store
from resistance.tables.archive import FinishedGame
from resistance.tables.decisions import lobby
from resistance.tables.decisions.situation import Pace
from resistance.tables.errors import NotFound, TryAgain
from resistance.tables.hosting.load import Load
from resistance.tables.hosting.room import Room
from resistance.tables.hosting.uptime import Uptime
from resistance.tables.hosting.wall_clock import WallClock
from resistance.tables.keys import is_code, is_token, new_code, tidy_code

logger = logging.getLogger(__name__)

WAKE_EVERY_SECONDS: Final = 0.5
WAKE_AHEAD_SECONDS: Final = 2.0
BEAT_EVERY_SECONDS: Final = 1.0
TIDY_EVERY_SECONDS: Final = 30.0
CODES_TRIED: Final = 20


@dataclass(frozen=True, slots=True)
class Keeping:
    """In seconds: how long an unused table stays in memory, and an unchanged one is stored."""

    in_memory: float = 300
    stored: float | None = 30 * 24 * 3600
    most_in_memory: int = 10_000


class Hall:
    def __init__(
        self, store: Store, pace: Pace, keeping: Keeping = Keeping(), clock: WallClock | None = None
    ) -> None:
        self.pace = pace
        self.store = store
        self._keeping = keeping
        self._rooms: dict[str, Room] = {}
        self.load = Load()
        self.uptime = Uptime(store, pace, clock or WallClock(), self._resume)

    @property
    def tables_in_memory(self) -> int:
        return len(self._rooms)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tidy_every = min(TIDY_EVERY_SECONDS, self._keeping.in_memory)
        async with AsyncExitStack() as stack:
            if self.store.peers:
                await stack.enter_async_context(self.store.peers.joined(self, self.pace.away_after))
            tasks = [
                asyncio.create_task(self.load.watch()),
                asyncio.create_task(_every(WAKE_EVERY_SECONDS, self._wake_due_tables)),
                asyncio.create_task(_every(BEAT_EVERY_SECONDS, self._beat)),
                asyncio.create_task(_every(BEAT_EVERY_SECONDS, self._show_outage)),
                asyncio.create_task(_every(tidy_every, self._tidy)),
            ]
            try:
                yield
            finally:
                for task in tasks:
                    task.cancel()
                await stack.aclose()
                for room in self._rooms.values():
                    room.close()

    async def create(
        self,
        token: str,
        name: str,
        rules: dict[str, Any],
        club: str | None = None,
        face: int | None = None,
    ) -> Room:
        if len(self._rooms) < self._keeping.most_in_memory:
            for _ in range(CODES_TRIED):
                room = Room(new_code(), self.store, self.pace, self.uptime, self.load)
                with suppress(Conflict), _storage():
                    await room.create(lobby.first_events(name, room.key(token), rules, club, face))
                    room.welcome_back()
                    room.used_at = time.monotonic()
                    self._rooms[room.code] = room
                    return room
        raise TryAgain("too_many_tables")

    async def room(self, typed_code: str, *, fresh: bool = True) -> Room:
        """Only a caller who goes straight on to change the table can do without `fresh`."""
        code = typed_code if typed_code in self._rooms else tidy_code(typed_code)
        room = self._rooms.get(code)
        if room is None or room.closed:
            if not is_code(code):
                raise NotFound("no_such_table", code=code[:12])
            # Listed before it is loaded, so that no news is missed in between.
            room = self._rooms[code] = Room(code, self.store, self.pace, self.uptime, self.load)
        room.used_at = time.monotonic()
        if not room.table.version:
            await self._load(room)
        elif fresh and room.may_be_behind:
            with _storage():
                await room.catch_up()
        return room

    async def finished_game(self, game_id: str) -> FinishedGame:
        with _storage():
            body = await self.store.archived(game_id) if is_token(game_id) else None
        if body is None:
            raise NotFound("no_such_game")
        return FinishedGame.decode(body)

    async def check_health(self) -> None:
        with _storage():
            await self.store.ping()

    def heard(self, code: str, version: int | None) -> None:
        if room := self._rooms.get(code):
            room.hear(version)

    def tell_watchers(self) -> None:
        """Something that their pages show has changed, outside any table."""
        for room in self._rooms.values():
            room.tell_watchers()

    def heard_nothing(self) -> None:
        for room in self._rooms.values():
            room.hear(None)

    async def _load(self, room: Room) -> None:
        try:
            with _storage():
                await room.load()
        finally:
            if not room.table.version:
                self._put_away(room)
        if self.uptime.just_resumed:
            room.welcome_back()
        if putting_off := room.give_time_back():
            # So that the first view shows no timer as having run out.
            await asyncio.wait([putting_off], timeout=WAKE_EVERY_SECONDS)

    async def _beat(self) -> None:
        # A lone server with no table in memory runs no clock, and leaves the disk alone.
        if self._rooms or self.store.peers:
            await self.uptime.beat()

    async def _show_outage(self) -> None:
        # Apart from the beat, which may hang with the database.
        for room in self._rooms.values() if self.uptime.stale else ():
            room.show_outage()

    def _resume(self) -> None:
        for room in self._rooms.values():
            if self.uptime.just_resumed:
                room.welcome_back()
            room.give_time_back()

    def _put_away(self, room: Room) -> None:
        room.close()
        if self._rooms.get(room.code) is room:
            del self._rooms[room.code]

    async def _wake_due_tables(self) -> None:
        for code in await self.store.due_tables(self.uptime.clock.now(), WAKE_AHEAD_SECONDS):
            with suppress(ResistanceError):
                (await self.room(code)).keeper.start()

    async def _tidy(self) -> None:
        now = time.monotonic()
        for room in list(self._rooms.values()):
            if room.busy and not room.closed:
                room.used_at = now
            elif room.closed or now - room.used_at >= self._keeping.in_memory:
                self._put_away(room)
        if self._keeping.stored is not None:
            while codes := await self.store.delete_tables(time.time() - self._keeping.stored):
                for code in codes:
                    self.heard(code, None)


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(StorageDown):
                await work()
        except Exception:
            logger.exception("Housekeeping failed.")
        await asyncio.sleep(seconds)


@contextmanager
def _storage() -> Iterator[None]:
    try:
        yield
    except StorageDown:
        raise TryAgain("storage_down") from None
