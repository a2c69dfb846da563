"""A seat's socket on the public API."""

import json
import socket
from contextlib import contextmanager

from websockets.sync.client import connect

LONG_LINES = 120


@contextmanager
def watching(seat):
    """The socket, once it has sent its first view."""
    with seat.socket() as opened:
        opened.send(json.dumps({"token": seat.token}))
        first = json.loads(opened.recv(20))
        assert "version" in first, first
        yield opened


def view_until(opened, condition):
    while not condition(view := json.loads(opened.recv(20))):
        pass
    return view


@contextmanager
def stalled_reader(table):
    """A socket that has been sent far more than fits on the way, while another got every view."""
    port, raw = table.server.port, socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    raw.connect(("127.0.0.1", port))
    address = f"ws://127.0.0.1:{port}{table.host.path}/events"
    with connect(address, sock=raw, compression=None, max_queue=1, close_timeout=0) as stalled:
        stalled.send('{"token": null}')
        with watching(table.host) as player:
            for _ in range(LONG_LINES):
                version = table.host.send("say", text="🂡" * 300)["version"]
                assert json.loads(player.recv(20))["version"] == version
        yield stalled
