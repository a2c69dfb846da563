"""The one source of a table's time, so that a test can put its own in its place."""

import asyncio
import time


class WallClock:
    def now(self) -> float:
        """Seconds since the epoch."""
        return time.time()

    async def sleep_until(self, moment: float) -> None:
        while (early := moment - self.now()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(early)
