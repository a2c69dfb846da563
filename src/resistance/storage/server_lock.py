"""One server to a SQLite file: a second one would not see the first one's moves."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from resistance.storage.database import parse_url
from resistance.storage.errors import CannotOpen, cause_of
from resistance.storage.sqlite import is_busy, place_of


class ServerLock:
    """Held until it is closed or its process ends, however that ends. Raises CannotOpen.

    On PostgreSQL, which servers can share, it does nothing, and has no `path`.
    """

    def __init__(self, url: str, patience: float = 0) -> None:
        self._lock: sqlite3.Connection | None = None
        self.path: Path | None = None
        if (parsed := parse_url(url)).drivername != "sqlite":
            return
        place = place_of(parsed)
        try:
            self.path = path = Path(place).resolve()
            self._link = Path(f"{path}-link")
            path.parent.mkdir(parents=True, exist_ok=True)
            # An empty database, for the sake of its lock, which works on every system.
            self._lock = sqlite3.connect(f"{path}-lock", timeout=0)
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
            self._link.write_bytes(b"")
        except (OSError, sqlite3.Error) as error:
            self.close()
            if not is_busy(error):
                raise CannotOpen("database_unusable", place=place, cause=cause_of(error)) from None
            # The holder may be a server that started a moment ago.
            for _ in range(round(patience * 10) + 1):
                with suppress(OSError):
                    if link := self._link.read_text(encoding="utf-8"):
                        raise CannotOpen("already_serving", place=place, link=link) from None
                time.sleep(0.1)
            raise CannotOpen("database_in_use", place=place) from None

    def publish(self, link: str) -> None:
        """Where whoever is refused can find this server."""
        if self._lock:
            self._link.write_text(link, encoding="utf-8")

    def close(self) -> None:
        if self._lock:
            self._lock.close()
