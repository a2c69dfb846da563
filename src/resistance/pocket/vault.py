"""The database lives in memory, and the browser keeps a copy, in blocks that change all at once."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from itertools import count, takewhile
from pathlib import Path
from typing import Final

BLOCK_BYTES: Final = 32 * 1024
GAMES: Final = "games"
REPLACED: Final = "replaced"

# Stores all these blocks or none, and returns once they are on disk. An empty one is deleted.
Keep = Callable[[dict[str, bytes]], Awaitable[object]]


class Vault:
    """`replaced` is the database that the last loaded file took the place of."""

    def __init__(self, path: Path, blocks: Mapping[str, bytes], keep: Keep) -> None:
        self._path, self._keep = path, keep
        self._kept = {name: _joined(blocks, name) for name in (GAMES, REPLACED)}
        self.replaced = self._kept[REPLACED]
        self._saving = asyncio.Lock()
        path.write_bytes(self._kept[GAMES])

    def open(self) -> sqlite3.Connection:
        """Its own connection, beside the application's."""
        self._database = sqlite3.connect(self._path, isolation_level=None)
        self._saved_at: tuple[int, int] | None = None
        return self._database

    def close(self) -> None:
        self._database.close()

    def image(self) -> bytes:
        """The whole database, as the file that a server keeps."""
        return self._database.serialize()

    async def save(self) -> None:
        """Returns once all that has been committed so far is kept."""
        async with self._saving:
            database = self._database
            (by_others,) = database.execute("PRAGMA data_version").fetchone()
            if (state := (by_others, database.total_changes)) == self._saved_at:
                return
            files = {GAMES: self.image(), REPLACED: self.replaced}
            await self._keep(_changes(self._kept, files))
            self._kept = files
            if database is self._database:
                self._saved_at = state


def _joined(blocks: Mapping[str, bytes], name: str) -> bytes:
    keys = takewhile(blocks.__contains__, (f"{name}/{number}" for number in count()))
    return b"".join(blocks[key] for key in keys)


def _changes(before: Mapping[str, bytes], after: Mapping[str, bytes]) -> dict[str, bytes]:
    changes = {}
    for name, new in after.items():
        old = before[name]
        for start in range(0, 0 if new is old else max(len(old), len(new)), BLOCK_BYTES):
            block = slice(start, start + BLOCK_BYTES)
            if new[block] != old[block]:
                changes[f"{name}/{start // BLOCK_BYTES}"] = new[block]
    return changes
