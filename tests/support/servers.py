"""Real servers on loopback: in a thread, where a test sets the pace, or as a process of its own."""

import os
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import httpx
import pytest

from resistance.storage import Store
from resistance.tables.decisions.situation import Pace
from resistance.tables.hosting.hall import Hall, Keeping
from resistance.web.guards.limits import Limits
from resistance.web.serving.household import Household
from resistance.web.serving.server import listen, server_for
from resistance.web.site import Site
from resistance.web.tunnels.tunnel import Tunnel


def eventually(condition, seconds=20):
    """The first true value of the condition."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return value


def free_port():
    with listen("127.0.0.1", 0) as listener:
        return listener.getsockname()[1]


class Running:
    def __init__(self, port):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30, verify=False)


@contextmanager
def server_thread(
    database,
    *,
    addresses=(),
    public_url=None,
    port=0,
    keeping=None,
    trusted_proxies=(),
    clock=None,
    name=None,
    patience=None,
    **pace,
):
    """A jump of a test's own `clock` is time in service, unless `outage_after` is given.

    With `patience`, it can open a tunnel.
    """
    usual = {"bot_delay": 0, "away_after": 600} | ({"outage_after": 1e6} if clock else {})
    listener = listen("127.0.0.1", port)
    running = Running(listener.getsockname()[1])
    store = Store(database)
    hall = Hall(store, Pace(**usual | pace), keeping or Keeping(), clock)
    limits = Limits(enforced=hall.pace.rate_limits)
    listeners = [listener, listen("127.0.0.1", 0)] if patience else [listener]
    tunnel = patience and Tunnel(listeners[1].getsockname()[1], Household(), patience)
    running.site = Site(hall, running.port, lambda: addresses, public_url, limits, name, tunnel)
    server = server_for(running.site, trusted_proxies=trusted_proxies)
    thread = threading.Thread(target=server.run, args=[listeners], daemon=True)
    thread.start()
    try:
        eventually(lambda: server.started)
        yield running
    finally:
        running.http.close()
        if tunnel:
            tunnel.close()
        server.should_exit = True
        thread.join()
        store.close()


class ServerProcess(Running):
    """`resistance serve`, which can be killed and started again on the same port."""

    def __init__(self, database, output, *, command=(sys.executable, "-m", "resistance"), **env):
        super().__init__(free_port())
        self.output = output
        self._command = [*command, "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        self._command += ["--database", database, "--no-browser"]
        self._env = os.environ | {"RESISTANCE_BOT_DELAY": "0", "RESISTANCE_LANG": "en"} | env
        self.process = None

    def start(self):
        with self.output.open("ab") as output:
            self.process = subprocess.Popen(
                self._command, env=self._env, cwd=self.output.parent, stdout=output, stderr=output
            )
        eventually(self._healthy, seconds=60)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _running(self):
        return self.process.poll() is None

    def _healthy(self):
        assert self._running(), self.output.read_text(errors="replace", encoding="utf-8")
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that need no settings of their own."""
    with server_thread(f"sqlite:///{tmp_path_factory.mktemp('server') / 'tables.db'}") as running:
        yield running


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path / 'tables.db'}"


@pytest.fixture
def server_process(database, tmp_path):
    """Starts `resistance serve` with the given variables, and kills it after the test."""
    started = []

    def start(database=database, **options):
        started.append(ServerProcess(database, tmp_path / "server.log", **options))
        return started[-1].start()

    yield start
    for each in started:
        each.kill()
        each.http.close()
