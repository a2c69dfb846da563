"""What is done for speed changes nothing else, and the benchmark still plays the real pages."""

import gc
import json
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.sync.client import connect

from resistance.web.guards.connections import GuardedSocket
from tests.support.api import Table
from tests.support.servers import eventually


def live(table):
    return connect(f"ws://127.0.0.1:{table.server.port}/t/{table.code}/live", proxy=None)


@pytest.mark.parametrize(("bits", "agreed"), [("0", None), ("10", "server_max_window_bits=10")])
def test_serve_compresses_with_the_window_that_it_is_given(server_process, bits, agreed):
    with live(Table(server_process(RESISTANCE_COMPRESSION=bits), 1)) as socket:
        extension = socket.response.headers.get("sec-websocket-extensions")
        assert agreed in extension if agreed else extension is None
        assert "Ada" in json.loads(socket.recv(10))["regions"]["roster"]


def test_a_window_that_deflate_lacks_is_bad_usage(database):
    command = [sys.executable, "-m", "resistance", "serve", "--compression", "8"]
    command += ["--host", "127.0.0.1", "--port", "0", "--database", database]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 2
    assert "neither" in done.stderr


def test_a_closed_socket_leaves_memory_without_waiting_for_a_full_collection(server):
    table = Table(server, 1)

    def held():
        found = [each for each in gc.get_objects() if GuardedSocket in type(each).__mro__]
        return [each for each in found if table.code in getattr(each, "scope", {}).get("path", "")]

    gc.disable()
    try:
        with live(table) as socket:
            socket.recv(10)
            assert len(held()) == 1
        eventually(lambda: not held())
    finally:
        gc.enable()


def test_the_benchmark_plays_whole_games_by_the_pages_own_buttons():
    command = [sys.executable, "-m", "benchmarks.server", "soak", "--tables=1", "--seconds=2"]
    root = Path(__file__).parents[3]
    done = subprocess.run(command, cwd=root, capture_output=True, errors="replace")
    assert done.returncode == 0, done.stderr
    assert "of CPU a move" in done.stdout
