"""What served tables cost, beside the targets. It loads only servers that it starts, on loopback.

    python -m benchmarks.server COMMAND [--tables N] [--seconds S]

cost        CPU, latency and memory against a bare relay
capacity    the tables at which p99 passes 100 ms, here and at the relay; they come N at a time
overload    twice the load that fills a core, and the way back
soak        memory over ten minutes
page        the bytes of a first visit
start       the time to the first page, against a bare uvicorn
bots        tables of one person and six expert bots
postgresql  two servers on one PostgreSQL, each table's players split between them
news        what moves cost the servers that hold none of the tables
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from statistics import mean
from time import sleep

import psutil

from benchmarks.server.limits import capacity, overload
from benchmarks.server.load import Load, Result, measure
from benchmarks.server.processes import allow_many_sockets, real_server, relay_server
from benchmarks.server.start import start
from benchmarks.server.tables import PostingTable, RelayedTable
from benchmarks.server.verdicts import describe, judge


def cost(tables: int = 300, seconds: int = 20) -> None:
    floors = {}
    for way, kind in (("socket", RelayedTable), ("POST", PostingTable)):
        with relay_server() as server:
            floors[way] = measure([server], Load(tables, seconds, kind, head_start=0))
        describe(f"Bare relay, moves by {way}", floors[way])
    describe("Resistance", real := _measure_real(Load(tables, seconds)))
    for way, floor in floors.items():
        judge(f"CPU against a {way} relay", real.move_cost / floor.move_cost, 3, "times")
    judge("p99 to the last screen", real.latency_ms(99), 100, "ms")
    judge("memory a connection", real.kib_a_connection, 100, "KiB")


def soak(tables: int = 200, seconds: int = 600) -> None:
    describe("Resistance", result := _measure_real(Load(tables, seconds)))
    tenth = seconds // 10 or 1
    means = [mean(result.memory[at : at + tenth]) / 2**20 for at in range(0, seconds, tenth)]
    print("  MiB in each tenth of the run:", *(f"{each:.1f}" for each in means))
    judge("memory a connection", result.kib_a_connection, 100, "KiB")
    judge("growth in the second half", 100 * (means[-1] / means[len(means) // 2] - 1), 1, "%")


def page(**_unused: int) -> None:
    from benchmarks.server.first_page import first_pages

    with real_server() as server:
        for name, size in first_pages(server).items():
            judge(name, size / 1000, 200, "KB")


def bots(tables: int = 50, seconds: int = 60) -> None:
    result = _measure_real(Load(tables, seconds, people=1, head_start=0), "--bot-delay=1")
    describe("One person and six experts, who wait a second; the person's moves", result)
    core = result.cpu_seconds / result.seconds
    print(f"  {1000 * core / tables:.2f} ms of CPU a second for a table, bots' moves included")


def postgresql(tables: int = 200, seconds: int = 30) -> None:
    with (
        _postgresql() as (url, database_cpu),
        real_server(database=url) as one,
        real_server(database=url, core=0) as other,
    ):
        result = measure([one, other], Load(tables, seconds, database_cpu=database_cpu))
    describe("Two servers on PostgreSQL, together", result)
    print(f"  PostgreSQL itself: {1e6 * result.database_cpu_seconds / result.moves:,.0f} µs a move")


def news(tables: int = 100, seconds: int = 10) -> None:
    """One server holds every table, so whatever the moves cost the others is the cost of news."""
    print("| Servers | Each other server, idle | The same, under the moves | PostgreSQL, a move |")
    print("|--:|--:|--:|--:|")
    for count in (2, 4):
        with _postgresql() as (url, database_cpu), ExitStack() as stack:
            busy, *others = [stack.enter_context(real_server(database=url)) for _ in range(count)]

            def others_cpu(others=others) -> float:
                return mean(each.cpu_seconds() for each in others)

            before = others_cpu()
            sleep(seconds)
            idle = (others_cpu() - before) / seconds
            load = Load(
                tables, seconds, head_start=20, database_cpu=database_cpu, others_cpu=others_cpu
            )
            result = measure([busy], load)
        beside = result.others_cpu_seconds / result.seconds
        move = 1e6 * result.database_cpu_seconds / result.moves
        print(f"| {count} | {idle:.2%} of a core | {beside:.2%} | {move:,.0f} µs |", flush=True)


def _measure_real(load: Load, *flags: str) -> Result:
    with real_server(*flags) as server:
        return measure([server], load)


@contextmanager
def _postgresql() -> Iterator[tuple[str, Callable[[], float]]]:
    """A new database, and a clock of all its processes' CPU time."""
    from tests.support.postgres import running_postgres

    def cpu_seconds() -> float:
        seconds = sum(postmaster.cpu_times()[:4])
        for child in postmaster.children():
            with suppress(psutil.NoSuchProcess):
                seconds += sum(child.cpu_times()[:2])
        return seconds

    with running_postgres(durable=True) as cluster:
        pid = (cluster.data / "postmaster.pid").read_text(encoding="utf-8").split()[0]
        postmaster = psutil.Process(int(pid))
        yield cluster.new_database(), cpu_seconds


def _positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


if __name__ == "__main__":
    commands = {
        each.__name__: each
        for each in (cost, capacity, overload, soak, page, start, bots, postgresql, news)
    }
    parser = argparse.ArgumentParser(
        "python -m benchmarks.server",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
    )
    parser.add_argument("command", choices=commands)
    parser.add_argument("--tables", type=_positive)
    parser.add_argument("--seconds", type=_positive)
    options = vars(parser.parse_args())
    allow_many_sockets()
    commands[options.pop("command")](**options)
