"""Which devices are at a table. It is an expiring lease, and no part of the log."""

import asyncio
from collections import Counter
from collections.abc import Callable


class Presence:
    """A key is `here` while it has a socket, and for `grace` seconds after any sign of life.

    It is `online` if it is here, or on another server.
    """

    def __init__(self, grace: float, on_change: Callable[[frozenset[str]], None]) -> None:
        """`on_change` gets the keys that came or went, here or elsewhere."""
        self.here: frozenset[str] = frozenset()
        self.online: frozenset[str] = frozenset()
        self._elsewhere: frozenset[str] = frozenset()
        self._grace = grace
        self._on_change: Callable[[frozenset[str]], None] | None = on_change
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
        if key not in self.here:
            self._become(self.here | {key}, self._elsewhere)

    def seen_elsewhere(self, keys: frozenset[str]) -> None:
        self._become(self.here, keys)

    def close(self) -> None:
        self._on_change = None
        if self._timer:
            self._timer.cancel()

    def _expire(self) -> None:
        loop = asyncio.get_running_loop()
        self._leases = {key: end for key, end in self._leases.items() if end > loop.time()}
        soonest = min(self._leases.values(), default=None)
        self._timer = None if soonest is None else loop.call_at(soonest, self._expire)
        self._become(frozenset(self._leases.keys() | self._sockets.keys()), self._elsewhere)

    def _become(self, here: frozenset[str], elsewhere: frozenset[str]) -> None:
        changed = (here ^ self.here) | (elsewhere ^ self._elsewhere)
        self.here, self._elsewhere = here, elsewhere
        self.online = here | elsewhere if elsewhere else here
        if changed and self._on_change:
            self._on_change(changed)
