"""A clock for tables that stands still until a test moves it, so that no test races it."""

import asyncio
import threading
import time
from contextlib import suppress

from resistance.tables.hosting.wall_clock import WallClock


class HandClock(WallClock):
    """Several servers, each in its own thread, may share one."""

    def __init__(self):
        # Ahead of the real time at which a test's database is made, however slowly.
        self._now = float(int(time.time()) + 300)
        self._lock = threading.Lock()
        self._sleepers = {}

    def now(self):
        return self._now

    @property
    def alarms(self):
        """The moments that something is waiting for."""
        with self._lock:
            return sorted(moment for moment in self._sleepers.values() if moment > self._now)

    def advance(self, seconds):
        with self._lock:
            self._now += seconds
            for woken, moment in self._sleepers.items():
                if moment <= self._now:
                    with suppress(RuntimeError):  # Its server has stopped.
                        woken.get_loop().call_soon_threadsafe(_wake, woken)

    async def sleep_until(self, moment):
        woken = asyncio.get_running_loop().create_future()
        with self._lock:
            if moment <= self._now:
                return
            self._sleepers[woken] = moment
        try:
            await woken
        finally:
            with self._lock:
                del self._sleepers[woken]


def _wake(woken):
    if not woken.done():
        woken.set_result(None)
