"""What served tables cost, beside the targets. It loads only servers that it starts, on loopback.

    python -m benchmarks.server COMMAND [--tables N] [--seconds S] [--compression BITS]

cost        CPU, latency and memory against a bare relay, with and without compression
growth      the cost of a move at a tenth of the tables, and at all
soak        memory over ten minutes
page        the bytes of a first visit
bots        tables of one person and six expert bots
postgresql  two servers on one PostgreSQL, each table's players split between them
"""

import argparse
import os
from contextlib import suppress
from statistics import mean

import psutil

from benchmarks.server.load import Load, Result, measure
from benchmarks.server.processes import allow_many_sockets, real_server, relay_server
from benchmarks.server.tables import RelayedTable
from resistance.web.serving.server import WINDOW_BITS


def cost(tables: int = 1000, seconds: int = 30, compression: int = WINDOW_BITS) -> None:
    for bits in dict.fromkeys((0, compression)):
        with relay_server(bits) as server:
            floor = measure([server], Load(tables, seconds, RelayedTable, head_start=0))
        real = _measure_real(Load(tables, seconds), bits)
        _describe(f"Bare relay, {_compression(bits)}", floor)
        _describe(f"Resistance, {_compression(bits)}", real)
        _judge("CPU against the relay", real.move_cost / floor.move_cost, 5 if bits else 4, "times")
        _judge("p50 to the last screen", real.latency_ms(50), 10, "ms")
        _judge("p99 to the last screen", real.latency_ms(99), 100, "ms")
        _judge("memory a connection", real.kib_a_connection, 110 if bits else 55, "KiB")


def growth(tables: int = 1000, seconds: int = 30, compression: int = WINDOW_BITS) -> None:
    few, many = (_measure_real(Load(n, seconds), compression) for n in (tables // 10 or 1, tables))
    for result in (few, many):
        _describe(f"Resistance, {_compression(compression)}", result)
    _judge("growth of a move's cost", many.move_cost / few.move_cost, 1.5, "times")


def soak(tables: int = 200, seconds: int = 600, compression: int = WINDOW_BITS) -> None:
    result = _measure_real(Load(tables, seconds), compression)
    _describe(f"Resistance, {_compression(compression)}", result)
    tenth = seconds // 10 or 1
    means = [mean(result.memory[at : at + tenth]) / 2**20 for at in range(0, seconds, tenth)]
    print("  MiB in each tenth of the run:", *(f"{each:.1f}" for each in means))
    _judge("memory a connection", result.kib_a_connection, 110 if compression else 55, "KiB")
    _judge("growth in the second half", 100 * (means[-1] / means[len(means) // 2] - 1), 1, "%")


def page(compression: int = WINDOW_BITS, **_unused: int) -> None:
    from benchmarks.server.first_page import first_pages

    with real_server(compression) as server:
        for name, size in first_pages(server).items():
            _judge(name, size / 1000, 200, "KB")


def bots(tables: int = 50, seconds: int = 60, compression: int = WINDOW_BITS) -> None:
    result = _measure_real(Load(tables, seconds, people=1, head_start=0), compression)
    _describe("One person and six experts, who wait a second; the person's moves", result)
    core = result.cpu_seconds / result.seconds
    print(f"  {1000 * core / tables:.2f} ms of CPU a second for a table, bots' moves included")


def postgresql(tables: int = 200, seconds: int = 30, compression: int = WINDOW_BITS) -> None:
    from tests.support.postgres import running_postgres

    with running_postgres(durable=True) as cluster:
        url = cluster.new_database()
        postmaster = int((cluster.data / "postmaster.pid").read_text(encoding="utf-8").split()[0])
        with real_server(compression, url) as one, real_server(compression, url, core=0) as other:
            load = Load(tables, seconds, database_cpu=lambda: _cpu_with_children(postmaster))
            result = measure([one, other], load)
    _describe("Two servers on PostgreSQL, together", result)
    print(f"  PostgreSQL itself: {1e6 * result.database_cpu_seconds / result.moves:,.0f} µs a move")


def _measure_real(load: Load, compression: int) -> Result:
    with real_server(compression) as server:
        return measure([server], load)


def _cpu_with_children(pid: int) -> float:
    parent = psutil.Process(pid)
    seconds = sum(parent.cpu_times()[:4])
    for child in parent.children():
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:2])
    return seconds


def _compression(bits: int) -> str:
    return f"a compression window of {bits} bits" if bits else "no compression"


def _describe(title: str, result: Result) -> None:
    tally, seconds = result.tally, result.seconds
    print(
        f"{title}: {result.load.tables:,} tables\n"
        f"  {result.moves / seconds:,.0f} moves a second, {tally.games:,} games ended, "
        f"{tally.wire_bytes / tally.frames:,.0f} bytes a frame\n"
        f"  {1e6 * result.move_cost:,.0f} µs of CPU a move, {result.cpu_seconds / seconds:.0%} of "
        f"a core, {max(result.memory) / 2**20:,.0f} MiB, {result.kib_a_connection:.0f} KiB "
        "a connection\n"
        f"  p50 {result.latency_ms(50):,.1f} ms, p99 {result.latency_ms(99):,.1f} ms, "
        f"slowest {result.latency_ms(100):,.0f} ms\n"
        f"  the generator took {result.own_cpu_seconds / seconds:.0%} of a core; "
        f"load average {result.load_average:.1f} on {os.cpu_count()} cores",
        flush=True,
    )


def _judge(what: str, figure: float, most: float, unit: str) -> None:
    verdict = "met" if figure <= most else "MISSED"
    print(f"  {what:26}{figure:9.1f} {unit:6} target {most:<4g} {verdict}", flush=True)


def _positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


if __name__ == "__main__":
    commands = {each.__name__: each for each in (cost, growth, soak, page, bots, postgresql)}
    parser = argparse.ArgumentParser(
        "python -m benchmarks.server",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
    )
    parser.add_argument("command", choices=commands)
    parser.add_argument("--tables", type=_positive)
    parser.add_argument("--seconds", type=_positive)
    parser.add_argument("--compression", type=int, choices=[0, *range(9, 16)])
    options = vars(parser.parse_args())
    allow_many_sockets()
    commands[options.pop("command")](**options)
