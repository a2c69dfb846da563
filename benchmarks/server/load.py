"""Many tables, each at its own point of a game and making a move a second, and what that costs."""

import asyncio
import gc
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from itertools import count
from time import perf_counter, process_time
from typing import TypeVar

import psutil

from benchmarks.server.processes import Server
from benchmarks.server.tables import SEATS, Table, Tally
from benchmarks.server.wire import Busy

MOVES_IN_A_GAME = 100
SETTLING_SECONDS = 3
_SET_UP_AT_ONCE = 32

T = TypeVar("T")


@dataclass
class Load:
    """`head_start` is the most moves that a table makes, unpaced, before measuring begins."""

    tables: int
    seconds: int
    kind: type[Table] = Table
    people: int = SEATS
    head_start: int = MOVES_IN_A_GAME
    database_cpu: Callable[[], float] = float
    others_cpu: Callable[[], float] = float


@dataclass
class Result:
    """`memory` has the servers' bytes after each second; `idle_memory`, before any table."""

    load: Load
    tally: Tally
    seconds: float
    cpu_seconds: float
    own_cpu_seconds: float
    database_cpu_seconds: float
    others_cpu_seconds: float
    load_average: float
    idle_memory: int
    memory: list[int]

    @property
    def moves(self) -> int:
        return len(self.tally.latencies)

    @property
    def move_cost(self) -> float:
        return self.cpu_seconds / self.moves

    @property
    def kib_a_connection(self) -> float:
        """All that the servers grew by, tables and idle HTTP connections too, for each socket."""
        return (max(self.memory) - self.idle_memory) / 1024 / (self.load.tables * self.load.people)

    def latency_ms(self, percentile: int) -> float:
        return sorted(self.tally.latencies)[(self.moves - 1) * percentile // 100] * 1000


class Crowd:
    """The tables at some servers. They stand still except while `playing`."""

    def __init__(self, servers: list[Server], load: Load) -> None:
        self.servers, self.load = servers, load
        self.tables: list[Table] = []
        self.pause = 1.0
        self._numbers = count()
        self._idle_memory = 0
        self._stop = False

    def new_table(self) -> Table:
        ports = [server.port for server in self.servers]
        return self.load.kind(next(self._numbers), ports, self.load.people)

    async def warm_up(self) -> None:
        """A table in each language, so that templates count as idle memory."""
        for _ in range(2):
            await _set_up(table := self.new_table(), self.load.head_start * 2, asyncio.Semaphore())
            table.close()
        self._idle_memory = self._memory()

    async def grow(self, size: int) -> None:
        gate = asyncio.Semaphore(_SET_UP_AT_ONCE)
        new = [self.new_table() for _ in range(size - len(self.tables))]
        self.tables += new
        head_start = self.load.head_start
        await asyncio.gather(*(_set_up(t, t.dice.randint(0, head_start), gate) for t in new))

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[asyncio.TaskGroup]:
        self._stop = False
        async with asyncio.TaskGroup() as group:
            for table in self.tables:
                group.create_task(self.play(table))
            await asyncio.sleep(SETTLING_SECONDS)
            yield group
            self._stop = True

    async def play(self, table: Table) -> None:
        """A table that falls behind moves at once, so a slow server is given no less to do.

        It makes up for one move at most, or the load would go on long after it was eased.
        """
        due = perf_counter() + table.dice.random()
        while not (self._stop or table.resting):
            await asyncio.sleep(due - perf_counter())
            await table.move()
            due = max(due + self.pause, perf_counter() - self.pause)

    async def watch(self, seconds: int) -> Result:
        def clocks() -> tuple[float, ...]:
            served = sum(server.cpu_seconds() for server in self.servers)
            beside = self.load.database_cpu(), self.load.others_cpu()
            return perf_counter(), served, process_time(), *beside

        tally, memory, before = Tally(), [], clocks()
        for _ in range(seconds):
            for table in self.tables:
                table.tally = tally
            await asyncio.sleep(1)
            memory.append(self._memory())
        spent = [now - then for now, then in zip(clocks(), before, strict=True)]
        for table in self.tables:
            table.tally = Tally()
        load = replace(self.load, tables=len(self.tables))
        return Result(load, tally, *spent, psutil.getloadavg()[0], self._idle_memory, memory)

    def _memory(self) -> int:
        return sum(server.memory() for server in self.servers)


def with_crowd(servers: list[Server], load: Load, work: Callable[[Crowd], Awaitable[T]]) -> T:
    async def run() -> T:
        crowd = Crowd(servers, load)
        try:
            # A stalled table ends the run here, rather than hanging it.
            async with asyncio.timeout(load.seconds + 900):
                await crowd.warm_up()
                await crowd.grow(load.tables)
                return await work(crowd)
        finally:
            for table in crowd.tables:
                table.close()

    # The generator's own pauses would count as the server's latency.
    gc.disable()
    try:
        with asyncio.Runner(loop_factory=_fastest_loop()) as runner:
            return runner.run(run())
    finally:
        gc.enable()


def measure(servers: list[Server], load: Load) -> Result:
    async def watch(crowd: Crowd) -> Result:
        async with crowd.playing():
            return await crowd.watch(load.seconds)

    return with_crowd(servers, load, watch)


async def _set_up(table: Table, moves: int, gate: asyncio.Semaphore) -> None:
    async with gate:
        while True:
            try:
                await table.open()
                break
            except Busy:
                await asyncio.sleep(1)
        for _ in range(moves):
            await table.move()


def _fastest_loop() -> Callable[[], asyncio.AbstractEventLoop]:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop
    return uvloop.new_event_loop
