"""A seat's socket on the public API."""

import json
from contextlib import contextmanager


@contextmanager
def watching(seat):
    """The socket, once it has sent its first view."""
    with seat.socket() as socket:
        socket.send(json.dumps({"token": seat.token}))
        first = json.loads(socket.recv(20))
        assert "version" in first, first
        yield socket


def view_until(socket, condition):
    while not condition(view := json.loads(socket.recv(20))):
        pass
    return view
