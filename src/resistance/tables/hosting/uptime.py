"""For how long the tables could not be reached, so that none of their clocks counts that time.

Each server writes a heartbeat. A gap in all of them is an outage, whether the
servers were stopped, the database was down or the laptop slept. One server's death is none.
"""

import asyncio
from collections.abc import Callable

from resistance.storage import Store
from resistance.tables.decisions.situation import Pace
from resistance.tables.hosting.wall_clock import WallClock


class Uptime:
    """`downtime` is the sum of all the outages, and is to be trusted only while not `stale`."""

    def __init__(
        self, store: Store, pace: Pace, clock: WallClock, on_resumed: Callable[[], None]
    ) -> None:
        self.clock = clock
        self.downtime = 0.0
        self._store, self._pace, self._on_resumed = store, pace, on_resumed
        self._beat_at = 0.0
        self._beating: asyncio.Task[None] | None = None
        # Even the quickest restart drops every socket. Among peers, the old lease covers that.
        self._resumed_at = 0.0 if store.peers else clock.now()

    @property
    def stale(self) -> bool:
        return self.clock.now() - self._beat_at > self._pace.outage_after

    @property
    def just_resumed(self) -> bool:
        """Whether players may still be on their way back."""
        return self.clock.now() < self._resumed_at + self._pace.away_after

    def stopped_at(self, downtime: float) -> float | None:
        """Since when the clocks stand still at a table that knows of so much downtime."""
        lost = self.downtime - downtime
        return self._beat_at - lost if self._beat_at and (self.stale or lost > 0) else None

    async def beat(self) -> None:
        """Raises StorageDown. Callers share one write."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
            self._beating.add_done_callback(lambda done: done.cancelled() or done.exception())
        await asyncio.shield(self._beating)

    async def _beat(self) -> None:
        now, known = self.clock.now(), self.downtime
        self.downtime, resumed_at = await self._store.beat(now, self._pace.outage_after)
        self._beat_at, self._resumed_at = now, max(resumed_at, self._resumed_at)
        if self.downtime > known:
            self._on_resumed()
