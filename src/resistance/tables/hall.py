"""All the tables of one server: creating them, finding them, and waking those with work due."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, Final

from resistance.game import ResistanceError
from resistance.storage import Conflict, StorageDown, Store
from resistance.tables import lobby
from resistance.tables.archive import FinishedGame
from resistance.tables.errors import NotFound, TryAgain
from resistance.tables.keys import is_code, is_token, new_code, tidy_code
from resistance.tables.moment import Pace
from resistance.tables.room import Room

logger = logging.getLogger(__name__)

WAKE_EVERY_SECONDS: Final = 2.0


class Hall:
    def __init__(self, store: Store, pace: Pace) -> None:
        self.pace = pace
        self._store = store
        self._rooms: dict[str, Room] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        waker = asyncio.create_task(self._wake_due_tables())
        try:
            yield
        finally:
            waker.cancel()
            for room in self._rooms.values():
                room.close()

    async def create(self, token: str, name: str, rules: dict[str, Any]) -> Room:
        while True:
            room = Room(new_code(), self._store, self.pace)
            with suppress(Conflict), _storage():
                await room.create(lobby.first_events(name, room.key(token), rules))
                return self._keep(room)

    async def room(self, typed_code: str) -> Room:
        code = tidy_code(typed_code)
        if room := self._rooms.get(code):
            return room
        room = Room(code, self._store, self.pace)
        if is_code(code):
            with _storage():
                await room.load()
        if not room.table.version:
            raise NotFound("no_such_table", code=code[:12])
        return self._keep(room)

    async def finished_game(self, game_id: str) -> FinishedGame:
        with _storage():
            body = await self._store.archived(game_id) if is_token(game_id) else None
        if body is None:
            raise NotFound("no_such_game")
        return FinishedGame.decode(body)

    async def check_health(self) -> None:
        with _storage():
            await self._store.ping()

    def _keep(self, room: Room) -> Room:
        """Two requests may load a table at once; the first to finish wins."""
        kept = self._rooms.setdefault(room.code, room)
        if kept is not room:
            room.close()
        return kept

    async def _wake_due_tables(self) -> None:
        while True:
            with suppress(StorageDown):
                for code in await self._store.due_tables(time.time() + WAKE_EVERY_SECONDS):
                    with suppress(ResistanceError):
                        await self.room(code)
            await asyncio.sleep(WAKE_EVERY_SECONDS)


@contextmanager
def _storage() -> Iterator[None]:
    try:
        yield
    except StorageDown:
        raise TryAgain("storage_down") from None
