"""Many tables, each at its own point of a game and making a move a second, and what that costs."""

import asyncio
import gc
import sys
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter, process_time

import psutil

from benchmarks.server.processes import Server
from benchmarks.server.tables import SEATS, Table, Tally

MOVES_IN_A_GAME = 100
SETTLING_SECONDS = 3
_SET_UP_AT_ONCE = 32


@dataclass
class Load:
    """`head_start` is the most moves that a table makes, unpaced, before measuring begins."""

    tables: int
    seconds: int
    kind: type[Table] = Table
    people: int = SEATS
    head_start: int = MOVES_IN_A_GAME
    database_cpu: Callable[[], float] = float


@dataclass
class Result:
    """`memory` has the servers' bytes after each second; `idle_memory`, before any table."""

    load: Load
    tally: Tally
    seconds: float
    cpu_seconds: float
    own_cpu_seconds: float
    database_cpu_seconds: float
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


def measure(servers: list[Server], load: Load) -> Result:
    # The generator's own pauses would count as the server's latency.
    gc.disable()
    try:
        with asyncio.Runner(loop_factory=_fastest_loop()) as runner:
            return runner.run(_measure(servers, load))
    finally:
        gc.enable()


async def _measure(servers: list[Server], load: Load) -> Result:
    ports = [server.port for server in servers]
    tables = [load.kind(number, ports, load.people) for number in range(load.tables + 2)]
    warm_up = [tables.pop(), tables.pop()]
    try:
        # A stalled table ends the run here, rather than hanging it.
        async with asyncio.timeout(load.seconds + 120 + load.tables / 2):
            # A table in each language first, so that compiled templates count as idle memory.
            for table in warm_up:
                await _set_up(table, load.head_start * 2, asyncio.Semaphore())
                table.close()
            idle_memory = sum(server.memory() for server in servers)
            gate = asyncio.Semaphore(_SET_UP_AT_ONCE)
            await asyncio.gather(
                *(_set_up(each, each.dice.randint(0, load.head_start), gate) for each in tables)
            )
            async with asyncio.TaskGroup() as group:
                players = [group.create_task(_play(table)) for table in tables]
                result = await _watch(servers, load, tables, idle_memory)
                for player in players:
                    player.cancel()
            return result
    finally:
        for table in tables:
            table.close()


async def _set_up(table: Table, moves: int, gate: asyncio.Semaphore) -> None:
    async with gate:
        await table.open()
        for _ in range(moves):
            await table.move()


async def _play(table: Table) -> None:
    """A table that falls behind moves at once, so a slow server is given no less to do."""
    due = perf_counter() + table.dice.random()
    while True:
        await asyncio.sleep(due - perf_counter())
        await table.move()
        due += 1


async def _watch(servers: list[Server], load: Load, tables: list[Table], idle: int) -> Result:
    def clocks() -> tuple[float, ...]:
        served = sum(server.cpu_seconds() for server in servers)
        return perf_counter(), served, process_time(), load.database_cpu()

    await asyncio.sleep(SETTLING_SECONDS)
    pids = ", ".join(str(server.process.pid) for server in servers)
    print(f"Measuring {load.tables} tables for {load.seconds} s (pid {pids})…", file=sys.stderr)
    tally, memory, before = Tally(), [], clocks()
    for table in tables:
        table.tally = tally
    for _ in range(load.seconds):
        await asyncio.sleep(1)
        memory.append(sum(server.memory() for server in servers))
    spent = [now - then for now, then in zip(clocks(), before, strict=True)]
    return Result(load, tally, *spent, psutil.getloadavg()[0], idle, memory)


def _fastest_loop() -> Callable[[], asyncio.AbstractEventLoop]:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop
    return uvloop.new_event_loop
