"""Seats' tokens, kept between runs in files that only their user can read."""

import os
import tempfile
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Final

import msgspec
import psutil
from msgspec import Struct
from platformdirs import user_data_path

from resistance.client.link import Link

KEPT_FOR_SECONDS: Final = 30 * 24 * 3600


class KeptSeat(Struct, frozen=True):
    """The process that last played it is known by its id and its start, since ids are reused."""

    name: str
    token: str
    process: int
    started: float

    @property
    def in_use(self) -> bool:
        try:
            process = psutil.Process(self.process)
            alive = process.status() != psutil.STATUS_ZOMBIE
            return alive and abs(process.create_time() - self.started) < 2
        except psutil.Error:
            return False


class Keyring:
    """One table's seats. People's and bots' are kept apart, by `holder`."""

    def __init__(self, link: Link, holder: str, folder: Path | None = None) -> None:
        self.folder = folder or user_data_path("resistance", appauthor=False) / "seats"
        self._prefix = _digest(f"{holder} {link}")

    def seats(self) -> list[KeptSeat]:
        """Those that no running program plays, so that two never share one."""
        kept = []
        for path in sorted(self.folder.glob(f"{self._prefix}-*.json")):
            with suppress(OSError, msgspec.MsgspecError):
                kept.append(msgspec.json.decode(path.read_bytes(), type=KeptSeat))
        return [seat for seat in kept if not seat.in_use]

    def keep(self, name: str, token: str) -> None:
        """Raises OSError."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        seat = KeptSeat(name, token, os.getpid(), psutil.Process().create_time())
        # A temporary file is private from its first byte, and the rename is all or nothing.
        with tempfile.NamedTemporaryFile("wb", dir=self.folder, delete=False) as file:
            file.write(msgspec.json.encode(seat))
        Path(file.name).replace(self._path(token))
        for path in self.folder.iterdir():
            with suppress(OSError):
                if path.stat().st_mtime < time.time() - KEPT_FOR_SECONDS:
                    path.unlink()

    def forget(self, token: str) -> None:
        with suppress(OSError):
            self._path(token).unlink()

    def _path(self, token: str) -> Path:
        return self.folder / f"{self._prefix}-{_digest(token)}.json"


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
