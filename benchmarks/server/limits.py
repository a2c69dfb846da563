"""How many tables a core holds, and what happens past that."""

import asyncio
from contextlib import suppress
from functools import partial
from statistics import quantiles
from time import perf_counter

from benchmarks.server.load import Crowd, Load, with_crowd
from benchmarks.server.processes import real_server, relay_server
from benchmarks.server.tables import RelayedTable
from benchmarks.server.verdicts import describe, judge
from benchmarks.server.wire import Busy

SLOW_MS = 100
ARRIVALS_A_SECOND = 25


def capacity(tables: int = 100, seconds: int = 6) -> None:
    with real_server() as server:
        ours = with_crowd([server], Load(3 * tables, seconds), partial(_climb, step=tables))
    with relay_server() as server:
        load = Load(10 * tables, seconds, RelayedTable, head_start=0)
        relay = with_crowd([server], load, partial(_climb, step=5 * tables))
    print(f"The most tables with p99 under {SLOW_MS} ms: {ours:,} here, {relay:,} at the relay")
    judge("the relay's tables against ours", relay / max(ours, 1), 3, "times")


async def _climb(crowd: Crowd, step: int) -> int:
    """A step counts as too slow only if it is so twice, since one hiccup decides a p99."""
    held = 0
    while True:
        async with crowd.playing():
            result = await crowd.watch(crowd.load.seconds)
            if result.latency_ms(99) > SLOW_MS:
                result = await crowd.watch(crowd.load.seconds)
        print(
            f"  {len(crowd.tables):6,} tables: p99 {result.latency_ms(99):6,.0f} ms, "
            f"{result.cpu_seconds / result.seconds:4.0%} of a core; "
            f"the generator {result.own_cpu_seconds / result.seconds:.0%}",
            flush=True,
        )
        if result.latency_ms(99) > SLOW_MS:
            return held
        held = len(crowd.tables)
        try:
            await crowd.grow(held + step)
        except OSError as error:
            print(f"  No more sockets here, so it holds at least this many: {error}")
            return held


def overload(tables: int = 400, seconds: int = 10) -> None:
    with real_server() as server:
        with_crowd([server], Load(tables, seconds), _overload)


async def _overload(crowd: Crowd) -> None:
    """Tables come until twice what fills a core have asked, and then those inside play faster."""
    refusals: list[float] = []

    async def arrive(group: asyncio.TaskGroup) -> None:
        table, asked_at = crowd.new_table(), perf_counter()
        try:
            await table.open()
        except Busy:
            # One that was refused halfway has spent time on the joins before.
            refusals.extend([] if table.stored else [perf_counter() - asked_at])
            return table.close()
        crowd.tables.append(table)
        group.create_task(crowd.play(table))
        return None

    async with crowd.playing() as group:
        full = round(1 / (await crowd.watch(5)).move_cost)
        wanted = max(2 * full - len(crowd.tables), ARRIVALS_A_SECOND)
        watching = group.create_task(crowd.watch(wanted // ARRIVALS_A_SECOND))
        for _ in range(wanted):
            group.create_task(arrive(group))
            await asyncio.sleep(1 / ARRIVALS_A_SECOND)
        describe(f"{full:,} tables fill a core. While twice as many ask", rush := await watching)
        crowd.pause = len(crowd.tables) / (2 * full)
        describe(
            "Those inside try twice that core's moves",
            hurry := await crowd.watch(crowd.load.seconds),
        )
        crowd.pause, eased_at = 1, perf_counter()
        for table in crowd.tables[len(crowd.tables) // 2 :]:
            table.resting = True
        await _until_admitted(crowd)
        recovery = perf_counter() - eased_at
    lost = sum([abs(table.stored - await table.version()) for table in crowd.tables])
    print(f"{len(refusals):,} new tables were refused")
    judge("p99 of a refusal", 1000 * quantiles(refusals, n=100)[-1], 1000, "ms")
    judge("p99 of a move, as tables come", rush.latency_ms(99), 1000, "ms")
    judge("p99 of a move, as tables hurry", hurry.latency_ms(99), 1000, "ms")
    judge("until a table is let in again", recovery, 10, "s")
    judge("changes lost or doubled", lost, 0, "")


async def _until_admitted(crowd: Crowd) -> None:
    table = crowd.new_table()
    while True:
        with suppress(Busy):
            await table.open()
            return table.close()
        await asyncio.sleep(0.1)
