"""Listening on a port, and running the application there."""

import os
import socket

import uvicorn

from resistance.web.app import create_app
from resistance.web.bodies import MOST_BYTES
from resistance.web.site import Site
from resistance.web.tuning import WINDOW_BITS, uvicorn_options


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError, before anything is announced, if the port cannot be had."""
    family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # A restart needs this on Unix. On Windows it would let two servers share the port.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def server_for(site: Site, *, compression: int = WINDOW_BITS) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(site),
        **uvicorn_options(compression),
        ws_max_size=MOST_BYTES,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)
