"""Printing a result, and a figure beside its target."""

import os

from benchmarks.server.load import Result


def describe(title: str, result: Result) -> None:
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


def judge(what: str, figure: float, most: float, unit: str) -> None:
    verdict = "met" if figure <= most else "MISSED"
    print(f"  {what:32}{figure:9.1f} {unit:6} target {most:<4g} {verdict}", flush=True)
