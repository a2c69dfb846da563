"""The servers under load: each a process of its own on loopback, held to one core."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from benchmarks.server.wire import HOST

_CAN_PIN = hasattr(os, "sched_setaffinity")
_CORES = sorted(os.sched_getaffinity(0)) if _CAN_PIN else []


class Server(NamedTuple):
    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        """Of all its threads, the kernel's work for them included."""
        times = self.process.cpu_times()
        return times.user + times.system

    def memory(self) -> int:
        return self.process.memory_info().rss


def allow_many_sockets() -> None:
    """In this process, and in the servers that it starts."""
    with suppress(ImportError, ValueError):
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))


@contextmanager
def real_server(*flags: str, database: str | None = None, core: int = -1) -> Iterator[Server]:
    """With default settings, but for `flags`."""
    with TemporaryDirectory() as folder:
        port = free_port()
        database = database or f"sqlite:///{Path(folder, 'tables.db')}"
        with _running([*serve_command(port, database), *flags], port, core) as server:
            yield server


def serve_command(port: int, database: str) -> list[str]:
    place = ["--host", HOST, "--port", str(port), "--database", database]
    return ["resistance", "serve", *place, "--no-browser"]


@contextmanager
def relay_server() -> Iterator[Server]:
    port = free_port()
    with _running(["benchmarks.server.relay", str(port)], port, -1) as server:
        yield server


@contextmanager
def _running(command: list[str], port: int, core: int) -> Iterator[Server]:
    process = psutil.Popen([sys.executable, "-m", *command], stdout=subprocess.DEVNULL)
    try:
        if _CAN_PIN:
            os.sched_setaffinity(process.pid, [_CORES[core]])
        deadline = time.monotonic() + 60
        while not _answers(port):
            if process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{command[0]} did not start.")
            time.sleep(0.1)
        yield Server(port, process)
    finally:
        process.kill()
        process.wait()


def _answers(port: int) -> bool:
    with suppress(OSError), socket.create_connection((HOST, port), timeout=30) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return bool(connection.recv(1))
    return False


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]
