"""Which devices are at a table. It is an expiring lease, and no part of the log."""

import asyncio
from collections import Counter
from collections.abc import Callable


class Presence:
    """A key is online while it has a socket, and for `grace` seconds after any sign of life."""

    def __init__(self, grace: float, on_change: Callable[[], None]) -> None:
        self.online: frozenset[str] = frozenset()
        self._grace = grace
        self._on_change = on_change
        self._sockets: Counter[str] = Counter()
        self._leases: dict[str, float] = {}
        self._timer: asyncio.TimerHandle | None = None

    def connect(self, key: str) -> None:
        self._sockets[key] += 1
        self.touch(key)

    def disconnect(self, key: str) -> None:
        self._sockets -= Counter([key])
        self.touch(key)

    def touch(self, key: str) -> None:
        loop = asyncio.get_running_loop()
        self._leases[key] = loop.time() + self._grace
        self._timer = self._timer or loop.call_later(self._grace, self._expire)
        if key not in self.online:
            self.online |= {key}
            self._on_change()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _expire(self) -> None:
        loop = asyncio.get_running_loop()
        self._leases = {key: end for key, end in self._leases.items() if end > loop.time()}
        soonest = min(self._leases.values(), default=None)
        self._timer = None if soonest is None else loop.call_at(soonest, self._expire)
        online = frozenset(self._leases.keys() | self._sockets.keys())
        if online != self.online:
            self.online = online
            self._on_change()
