"""Spread a tournament over workers, and hand back its reports in the order of its games."""

import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from queue import SimpleQueue
from typing import Final, Protocol

from resistance.arena.tournaments.referee import Report
from resistance.arena.tournaments.tournament import Tournament
from resistance.arena.tournaments.worker import Worker

_SECONDS_A_TASK: Final = 0.25
_MOST_GAMES_A_TASK: Final = 5000
_TASKS_A_WORKER: Final = 4
_SECONDS_BETWEEN_LOOKS: Final = 0.1


class Task(Protocol):
    def result(self, timeout: float, /) -> Report:
        """Raises TimeoutError while the games are still being played."""


class Pool(Protocol):
    @property
    def workers(self) -> int: ...

    def submit(self, numbers: range) -> Task: ...

    def close(self) -> None: ...


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalPool:
    """Worker processes on this machine, each started when it first gets work."""

    def __init__(self, tournament: Tournament, workers: int | None = None) -> None:
        self.workers = workers or usable_cores()
        self._all = [Worker(tournament) for _ in range(self.workers)]
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        for worker in self._all:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(self.workers)

    def submit(self, numbers: range) -> Task:
        return self._threads.submit(self._play, numbers)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        with ThreadPoolExecutor(self.workers) as closers:
            list(closers.map(Worker.close, self._all))
        self._threads.shutdown()

    def _play(self, numbers: range) -> Report:
        worker = self._idle.get()
        try:
            return worker.play(numbers)
        finally:
            self._idle.put(worker)


def reports(
    games: int, pool: Pool, stopped: Callable[[], bool] = lambda: False
) -> Generator[Report, None, None]:
    """Play games 0 to `games`, or until `stopped()`, and close the pool.

    Only a few tasks are out at a time, which keeps memory flat. Their size follows the bots'
    speed, and has no bearing on the results.
    """
    out: deque[Task] = deque()
    start, size = 0, 1
    with closing(pool):
        while (start < games or out) and not stopped():
            workers = max(1, pool.workers)
            while start < games and len(out) < _TASKS_A_WORKER * workers:
                # Smaller towards the end, so that all workers finish together.
                stop = start + max(1, min(size, (games - start) // (2 * workers)))
                out.append(pool.submit(range(start, stop)))
                start = stop
            try:
                report = out[0].result(_SECONDS_BETWEEN_LOOKS)
            except TimeoutError:
                continue
            out.popleft()
            fitting = int(_SECONDS_A_TASK * report.tally.games / max(report.seconds, 1e-6))
            size = max(1, min(fitting, 2 * size, _MOST_GAMES_A_TASK))
            yield report
