"""Uvicorn as we set it up, and the benchmark that loads it."""

import asyncio
import gc
import json
import subprocess
import sys
from asyncio import get_running_loop as running_loop
from contextlib import ExitStack
from pathlib import Path
from socket import create_connection

import pytest
from websockets.sync.client import connect

from resistance.web.guards import connections
from resistance.web.guards.connections import GuardedSocket
from resistance.web.serving import server as serving
from tests.support.api import Table
from tests.support.servers import eventually, server_thread
from tests.support.watching import stalled_reader, view_until, watching


def held(table):
    found = [each for each in gc.get_objects() if GuardedSocket in type(each).__mro__]
    return [each for each in found if table.code in getattr(each, "scope", {}).get("path", "")]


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


def test_windows_gets_the_selector_loop_which_serves_a_game(database, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        options = serving.uvicorn_options(12)
    loops = []
    monkeypatch.setattr(serving, "uvicorn_options", lambda _: options)
    with server_thread(database) as server:
        server.site.hall.check_health = lambda: asyncio.sleep(0, loops.append(running_loop()))
        server.http.get("/healthz")
        table = Table(server, 1, bots=4)
        with watching(table.host) as socket:
            table.start().play_until("over", approve=False)
            view_until(socket, lambda view: view["phase"] == "over")

        monkeypatch.setattr(connections, "MOST_CONNECTIONS", 5)
        with ExitStack() as stack:
            address = ("127.0.0.1", server.port)
            idle = [stack.enter_context(create_connection(address, 20)) for _ in range(6)]
            assert idle[-1].recv(1) == b""
            assert table.host.view()
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


def test_a_stalled_reader_that_answers_no_ping_is_dropped(database, monkeypatch):
    options = serving.uvicorn_options(0) | {"ws_ping_interval": 3600, "ws_ping_timeout": 0.01}
    monkeypatch.setattr(serving, "uvicorn_options", lambda _: options)
    with server_thread(database, rate_limits=False) as server:
        table = Table(server)
        with stalled_reader(table):
            eventually(lambda: server.site.limits.sockets[None] == 1)
            (stalled,) = [each for each in held(table) if each.transport.get_write_buffer_size()]
            stalled.loop.call_soon_threadsafe(stalled.send_keepalive_ping)
            eventually(lambda: not server.site.limits.sockets)


def test_a_closed_socket_leaves_memory_without_waiting_for_a_full_collection(server):
    table = Table(server, 1)
    gc.disable()
    try:
        with live(table) as socket:
            socket.recv(10)
            assert len(held(table)) == 1
        eventually(lambda: not held(table))
    finally:
        gc.enable()


def test_the_benchmark_plays_whole_games_by_the_pages_own_buttons():
    command = [sys.executable, "-m", "benchmarks.server", "soak", "--tables=1", "--seconds=2"]
    root = Path(__file__).parents[3]
    done = subprocess.run(command, cwd=root, capture_output=True, errors="replace")
    assert done.returncode == 0, done.stderr
    assert "of CPU a move" in done.stdout
