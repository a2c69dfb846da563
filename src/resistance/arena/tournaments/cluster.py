"""The same workers, on the machines of a Dask cluster. Needs the extra `cluster`."""

from contextlib import suppress
from threading import get_ident
from time import monotonic
from typing import Any, Final
from uuid import uuid4

import msgspec
from distributed import Client

from resistance.arena.errors import ArenaError, summary
from resistance.arena.tournaments.referee import Report
from resistance.arena.tournaments.tournament import Tournament
from resistance.arena.tournaments.worker import Worker

_SECONDS_TO_CONNECT: Final = 10
_SECONDS_BETWEEN_COUNTS: Final = 2.0

# On each Dask worker: a process of ours for each run and thread.
_workers: dict[tuple[str, int], Worker] = {}
# So that a task which was already on its way starts no process that nobody would end.
_closed_runs: set[str] = set()


class ClusterPool:
    """When a Dask worker dies, Dask gives its tasks to another, which plays the same games."""

    def __init__(self, tournament: Tournament, address: str) -> None:
        self._address = address
        self._tournament = msgspec.json.encode(tournament)
        self._run = uuid4().hex
        try:
            self._client: Any = Client(  # type: ignore[no-untyped-call]
                address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise ArenaError("cluster_failed", address=address, detail=error) from None
        self._threads, self._counted_at = 0, -_SECONDS_BETWEEN_COUNTS

    @property
    def workers(self) -> int:
        if monotonic() - self._counted_at >= _SECONDS_BETWEEN_COUNTS:
            self._counted_at = monotonic()
            if self._client.status == "running":
                with suppress(OSError):
                    self._threads = sum(self._client.nthreads().values())
        return self._threads

    def submit(self, numbers: range) -> "_Task":
        key = f"games-{self._run}-{numbers.start}"
        try:
            future = self._client.submit(_play, self._run, self._tournament, numbers, key=key)
        except Exception as error:
            raise _lost(self._address, error) from None
        return _Task(future, self._address)

    def close(self) -> None:
        # Workers that are out of reach end our processes by ending themselves.
        with suppress(Exception):
            if self._client.status == "running":
                self._client.run(_close, self._run, on_error="ignore")
        self._client.close()


class _Task:
    def __init__(self, future: Any, address: str) -> None:
        self._future = future
        self._address = address

    def result(self, timeout: float, /) -> Report:
        try:
            return msgspec.json.decode(self._future.result(timeout), type=Report)
        except (TimeoutError, ArenaError):
            raise
        except BaseException as error:
            # Dask tells of a lost scheduler by a CancelledError, which is no Exception.
            if isinstance(error, KeyboardInterrupt):
                raise
            raise _lost(self._address, error) from None


def _lost(address: str, error: BaseException) -> ArenaError:
    return ArenaError("cluster_failed", address=address, detail=summary(error).splitlines()[0])


def _play(run: str, tournament: bytes, numbers: range) -> bytes:
    if run in _closed_runs:
        return b""
    key = run, get_ident()
    if key not in _workers:
        _workers[key] = Worker(msgspec.json.decode(tournament, type=Tournament))
    return msgspec.json.encode(_workers[key].play(numbers))


def _close(run: str) -> None:
    _closed_runs.add(run)
    for key in list(_workers):
        if key[0] == run:
            _workers.pop(key).close()
