"""From the command to the first page, against a bare uvicorn that says "ok"."""

import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.server.processes import Server, free_port, serve_command
from benchmarks.server.verdicts import judge
from benchmarks.server.wire import HOST

ROUNDS = 7
_BARE = """
async def app(scope, receive, send):
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": b"ok"})
"""


def start(**_unused: int) -> None:
    times: dict[str, list[tuple[float, float]]] = {}
    with TemporaryDirectory() as folder:
        Path(folder, "bare.py").write_text(_BARE, encoding="utf-8")
        for number in range(ROUNDS):
            port = free_port()
            bare = ["uvicorn", "bare:app", "--host", HOST, "--port", str(port), "--lifespan=off"]
            serve = serve_command(port, f"sqlite:///{Path(folder, f'{number}.db')}")
            for name, command, language in (
                ("a bare uvicorn", bare, "en"),
                ("a new database", serve, "en"),
                ("a used database", serve, "en"),
                ("the same, in Czech", serve, "cs"),
            ):
                times.setdefault(name, []).append(_first_page(command, port, folder, language))
    medians = {name: [*map(median, zip(*each, strict=True))] for name, each in times.items()}
    floor = medians.pop("a bare uvicorn")
    print(f"A bare uvicorn: {floor[0]:.2f} s, {floor[1]:.2f} s of CPU")
    for name, (seconds, cpu) in medians.items():
        print(f"With {name}: {seconds:.2f} s, {cpu:.2f} s of CPU ({cpu / floor[1]:.1f} times)")
        judge("time to the first page", seconds / floor[0], 3, "times")


def _first_page(command: list[str], port: int, folder: str, language: str) -> tuple[float, float]:
    request = f"GET / HTTP/1.1\r\nHost: localhost\r\nAccept-Language: {language}\r\n\r\n".encode()
    began, quiet = time.perf_counter(), subprocess.DEVNULL
    process = psutil.Popen([sys.executable, "-m", *command], cwd=folder, stdout=quiet, stderr=quiet)
    try:
        while process.poll() is None:
            with suppress(OSError), socket.create_connection((HOST, port), 60) as connection:
                connection.sendall(request)
                if connection.recv(12) == b"HTTP/1.1 200":
                    return time.perf_counter() - began, Server(port, process).cpu_seconds()
            time.sleep(0.005)
        sys.exit(f"{command[0]} gave no first page.")
    finally:
        process.kill()
        process.wait()
