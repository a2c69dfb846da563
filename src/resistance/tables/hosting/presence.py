"""Which devices are at a table. It is an expiring lease, and no part of the log."""

import asyncio
from collections import Counter
from collections.abc import Callable

from resistance.tables.hosting.wall_clock import WallClock


class Presence:
    """A key is `here` while it has a socket, and for `grace` seconds after any sign of life.

    It is `online` if it is here, or on another server.
    """

    def __init__(
        self, grace: float, clock: WallClock, on_change: Callable[[frozenset[str]], None]
    ) -> None:
        """`on_change` gets the keys that came or went, here or elsewhere."""
        self.here: frozenset[str] = frozenset()
        self.online: frozenset[str] = frozenset()
        self._elsewhere: frozenset[str] = frozenset()
        self._grace, self._clock = grace, clock
        self._on_change: Callable[[frozenset[str]], None] | None = on_change
        self._sockets: Counter[str] = Counter()
        self._leases: dict[str, float] = {}
        self._expiry: asyncio.Task[None] | None = None

    def connect(self, key: str) -> None:
        self._sockets[key] += 1
        self.touch(key)

    def disconnect(self, key: str) -> None:
        self._sockets -= Counter([key])
        self.touch(key)

    def touch(self, key: str) -> None:
        self._leases[key] = self._clock.now() + self._grace
        if self._expiry is None and self._on_change:
            self._expiry = asyncio.create_task(self._expire())
        if key not in self.here:
            self._become(self.here | {key}, self._elsewhere)

    def forget(self, key: str) -> None:
        """Give no grace: the key stays only if it still has a socket."""
        if key not in self._sockets:
            self._leases.pop(key, None)
            self._become(self.here - {key}, self._elsewhere)

    def seen_elsewhere(self, keys: frozenset[str]) -> None:
        self._become(self.here, keys)

    def close(self) -> None:
        self._on_change = None
        if self._expiry:
            self._expiry.cancel()

    async def _expire(self) -> None:
        while self._leases:
            await self._clock.sleep_until(min(self._leases.values()))
            now = self._clock.now()
            self._leases = {key: end for key, end in self._leases.items() if end > now}
            self._become(frozenset(self._leases.keys() | self._sockets.keys()), self._elsewhere)
        self._expiry = None

    def _become(self, here: frozenset[str], elsewhere: frozenset[str]) -> None:
        changed = (here ^ self.here) | (elsewhere ^ self._elsewhere)
        self.here, self._elsewhere = here, elsewhere
        self.online = here | elsewhere if elsewhere else here
        if changed and self._on_change:
            self._on_change(changed)
