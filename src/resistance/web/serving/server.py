"""Listening on a port, and running the application there."""

import gc
import os
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Final

import uvicorn

from resistance.web.app import create_app
from resistance.web.guards.bodies import MOST_BYTES
from resistance.web.guards.connections import MOST_CONNECTIONS, GuardedHttp, GuardedSocket
from resistance.web.site import Site
from resistance.web.tunnels.entrance import Entrance

if sys.platform != "win32":
    import resource

DRAIN_SECONDS: Final = 6
UNREAD_SECONDS: Final = 60
# Longer than most waits between a player's moves, so that a move seldom needs a new connection.
KEEP_SECONDS: Final = 60
ACCEPTED_AT_ONCE: Final = 1 if sys.platform == "win32" else 16
WINDOW_BITS: Final = 12


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError, before anything is announced, if the port cannot be had."""
    family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # A restart needs this on Unix. On Windows it would let two servers share the port.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # On Linux, this drops any client that leaves what it was sent unread for so long.
        if option := getattr(socket, "TCP_USER_TIMEOUT", None):
            with suppress(OSError):
                listener.setsockopt(socket.IPPROTO_TCP, option, UNREAD_SECONDS * 1000)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def handles_of(listener: socket.socket) -> list[socket.socket]:
    """In each pass, uvloop accepts one connection on each handle, and a full server's are slow."""
    return [listener, *(listener.dup() for _ in range(ACCEPTED_AT_ONCE - 1))]


def room_for_sockets(wanted: int) -> int:
    """Raise the limit on open files. Returns how many sockets fit, beside players' requests."""
    if sys.platform != "win32":
        files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        # MacOS names no ceiling, but may have the last of these.
        for tried in (2 * wanted + 256, ceiling, 10_240):
            with suppress(ValueError, OverflowError, OSError):
                if 0 <= files < tried:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (tried, ceiling))
                    files = tried
                break
        if files >= 0:
            return min(wanted, files * 3 // 4)
    return min(wanted, MOST_CONNECTIONS * 3 // 4)


def calm_collector() -> None:
    """Call once, when all is imported. Every collection stops every table.

    Young ones are kept frequent, and so short. Full ones walk every socket, so they are made rare.
    """
    gc.freeze()
    gc.set_threshold(5000, 1, 2000)


def uvicorn_options(window_bits: int) -> dict[str, Any]:
    """Large messages are compressed in a window of `2 ** window_bits` bytes, or with 0, not."""
    return {
        # Windows' default loop stops listening if a client resets while it is being accepted.
        "loop": "asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        "ws": partial(GuardedSocket, window_bits=window_bits),
        "ws_max_size": MOST_BYTES,
        "timeout_keep_alive": KEEP_SECONDS,
        "log_level": "warning",
        "access_log": False,
        "server_header": False,
    }


def config_for(
    app: Callable[..., Any], compression: int, trusted_proxies: Sequence[str], **more: Any
) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http=GuardedHttp,
        **uvicorn_options(compression),
        log_config=None,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=list(trusted_proxies),
        timeout_graceful_shutdown=DRAIN_SECONDS,
        **more,
    )


def server_for(
    site: Site,
    *,
    compression: int = WINDOW_BITS,
    trusted_proxies: Sequence[str] = (),
    metrics: bool = False,
) -> uvicorn.Server:
    app = create_app(site, metrics=metrics)
    if site.tunnel:
        app.add_middleware(Entrance, site.tunnel)
    return uvicorn.Server(config_for(app, compression, trusted_proxies))
