"""The arena's speed for each kind of bot, its gain from a second core, and its memory.

python benchmarks/arena.py [speed] [scaling] [memory]

Each run is the whole command, start-up included. Scaling means nothing on a busy machine.
"""

import json
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

EXAMPLES = Path(__file__).parents[1] / "examples"
CLASS = f"{EXAMPLES / 'careful.py'}:Careful"
PROGRAM = shlex.join([sys.executable, str(EXAMPLES / "program.py")])
SCALING_TARGET = 1.7


class Run(NamedTuple):
    wall: float
    cpu: float
    peak_mib: float
    result: dict


def arena(games, workers, *arguments):
    flags = ["--games", str(games), "--workers", str(workers), "--seed", "1", "--json"]
    command = [sys.executable, "-m", "resistance", "arena", *flags, *arguments]
    started, cpu, peak = time.perf_counter(), {}, 0
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                cpu |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.1)
        wall, result = time.perf_counter() - started, json.load(process.stdout)
    assert (result["games"], result["forfeits"]) == (games, 0)
    return Run(wall, sum(cpu.values()), peak / 2**20, result | {"seconds": None})


def speed():
    print("| Against `random` | Games | Games a CPU second | Cost against `random` |")
    print("|---|--:|--:|--:|")
    first = None
    for name, games, *arguments in (
        ("`random`", 40_000, "random"),
        ("The example class", 25_000, CLASS),
        ("The same, with `--isolate`", 1500, CLASS, "--isolate"),
        ("The example program", 2500, PROGRAM),
        ("`expert`", 200, "expert"),
    ):
        rate = games / arena(games, 1, "random", *arguments).cpu
        first = first or rate
        print(f"| {name} | {games:,} | {rate:,.0f} | {first / rate:.1f} |", flush=True)


def scaling(games=60_000, rounds=3):
    print(f"Other work takes {psutil.cpu_percent(2):.0f}% of the machine.")
    pairs = [[arena(games, workers, CLASS, "random") for workers in (1, 2)] for _ in range(rounds)]
    assert all(one.result == two.result for one, two in pairs)
    print("| Workers | Wall seconds | CPU seconds | Games a second |\n|--:|--:|--:|--:|")
    for workers, runs in enumerate(zip(*pairs, strict=True), 1):
        wall, cpu = median(each.wall for each in runs), median(each.cpu for each in runs)
        print(f"| {workers} | {wall:.1f} | {cpu:.1f} | {games / wall:,.0f} |")
    gain = median(one.wall / two.wall for one, two in pairs)
    print(f"Two workers are {gain:.2f} times as fast as one. The target is {SCALING_TARGET}.")


def memory():
    print("| Games | Peak memory, with its worker | Against the first |\n|--:|--:|--:|")
    first = None
    for games in (100_000, 1_000_000):
        peak = arena(games, 1, "random", "random").peak_mib
        first = first or peak
        print(f"| {games:,} | {peak:.1f} MiB | {peak / first:.2f} |", flush=True)


PARTS = {"speed": speed, "scaling": scaling, "memory": memory}
for part in sys.argv[1:] or PARTS:
    PARTS[part]()
    print()
