"""Whether this server is full, and how all that is not a person's move then gives way."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from statistics import median
from typing import Final, NamedTuple

from resistance.tables.errors import TryAgain

TICK_SECONDS: Final = 0.1
TICKS_JUDGED: Final = 10
FULL_FOR_SECONDS: Final = 3.0
# Short of the whole core, since a table that is let in has yet to start its game.
FULL_SHARE_OF_A_CORE: Final = 0.8
FULL_LAG_SECONDS: Final = 0.05
# A few programs that play flat out use a whole core too, but keep nobody waiting.
TABLES_THAT_CROWD_A_CORE: Final = 200
TABLES_THAT_FEEL_A_LAG: Final = 20
# On a full server: the time between two that give way, and the longest that one waits.
TRICKLE_SECONDS: Final = 0.1
GIVE_WAY_SECONDS: Final = 2.0


class Tick(NamedTuple):
    """The CPU time of a tick, and the tables whose games moved in it."""

    seconds: float
    cpu_seconds: float
    tables: set[str]


class Load:
    def __init__(self) -> None:
        self.refusals = 0
        self._full_until = 0.0
        self._moved: set[str] = set()
        self._ticks: deque[Tick] = deque(maxlen=TICKS_JUDGED)
        self._trickle = asyncio.Lock()

    @property
    def full(self) -> bool:
        return time.monotonic() < self._full_until

    def require_room(self) -> None:
        """For what would add to the load for good. Raises TryAgain."""
        if self.full:
            self.refusals += 1
            raise TryAgain("server_busy")

    async def give_way(self) -> None:
        """For work that can wait. On a full server it takes turns, or raises TryAgain."""
        if self.full:
            with suppress(TimeoutError):
                async with asyncio.timeout(GIVE_WAY_SECONDS), self._trickle:
                    return await asyncio.sleep(TRICKLE_SECONDS)
            self.require_room()
        return None

    def note_move(self, code: str) -> None:
        self._moved.add(code)

    async def watch(self) -> None:
        while True:
            began, cpu = time.monotonic(), time.process_time()
            await asyncio.sleep(TICK_SECONDS)
            moved, self._moved = self._moved, set()
            self.judge(Tick(time.monotonic() - began, time.process_time() - cpu, moved))

    def judge(self, latest: Tick) -> None:
        self._ticks.append(latest)
        seconds, cpu_seconds, moved = zip(*self._ticks, strict=True)
        if median(seconds) >= TICK_SECONDS + FULL_LAG_SECONDS:
            crowd = TABLES_THAT_FEEL_A_LAG
        elif sum(cpu_seconds) >= FULL_SHARE_OF_A_CORE * sum(seconds):
            crowd = TABLES_THAT_CROWD_A_CORE
        else:
            return
        if len(set().union(*moved)) >= crowd:
            self._full_until = time.monotonic() + FULL_FOR_SECONDS
