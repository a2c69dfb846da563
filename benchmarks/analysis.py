"""The speed of deduction: `resistance analyze` on a file, and each call that a table makes.

    python benchmarks/analysis.py FILE

The command is timed beside `resistance check`, which only reads and replays the same games.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from itertools import islice
from time import perf_counter, process_time

from resistance.deduction import believe
from resistance.files import read_records
from resistance.game import Record, replay
from resistance.report import analysis_html, hints_html
from resistance.wording import words_for

TARGET_SECONDS = 30
SAMPLE = 100


def time_command(*arguments: str) -> float:
    """Prints a row, and returns the CPU seconds."""
    before, start = os.times(), perf_counter()
    command = [sys.executable, "-m", "resistance", *arguments]
    lines = subprocess.run(command, capture_output=True, check=True).stdout.count(b"\n")
    wall, after = perf_counter() - start, os.times()
    cpu = sum(after[2:4]) - sum(before[2:4])
    print(f"{' '.join(arguments[:-1]):16}{lines:8,} games{wall:7.1f} s wall{cpu:7.1f} s CPU")
    return cpu


def milliseconds(call: Callable[[Record], object], records: Sequence[Record]) -> float:
    start = process_time()
    for record in records:
        call(record)
    return 1000 * (process_time() - start) / len(records)


def main(file: str) -> None:
    floor = time_command("check", "--json", file)
    cpu = time_command("analyze", "--json", file)
    time_command("analyze", file)
    print(f"analyze --json takes {cpu / floor:.1f} times check's CPU. Target: {TARGET_SECONDS} s.")
    words = words_for("cs")
    calls: dict[str, Callable[[Record], object]] = {
        "replay alone": replay,
        "replay and believe": lambda record: believe(replay(record)),
        "replay and hints_html": lambda record: hints_html(replay(record), words),
        "analysis_html": lambda record: analysis_html(record, words),
    }
    records = [entry.unwrap() for entry in read_records(file)]
    for players in (5, 10):
        # Each call gets games of its own, so that none is answered from the cache.
        games = (record for record in records if len(record.players) == players)
        for label, call in calls.items():
            if len(sample := list(islice(games, SAMPLE + 1))) > 1:
                call(sample.pop())
                print(f"{players:2} players, {label:24}{milliseconds(call, sample):6.2f} ms CPU")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
