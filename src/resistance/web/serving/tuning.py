"""The settings of uvicorn and of the garbage collector that `benchmarks/server` led to."""

import gc
from typing import Any, Final

from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.http11 import Request

from resistance.web.guards.connections import GuardedSocket

WINDOW_BITS: Final = 12
# Longer than most waits between a player's moves, so that a move seldom needs a new connection.
KEEP_SECONDS: Final = 60


def uvicorn_options(window_bits: int = WINDOW_BITS) -> dict[str, Any]:
    """Each socket compresses against its last `2 ** window_bits` bytes; with 0, not at all."""
    deflate = ServerPerMessageDeflateFactory(
        server_max_window_bits=window_bits or None,
        client_max_window_bits=9,
        compress_settings={"level": 3, "memLevel": 4},
    )

    class Protocol(GuardedSocket):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            # Uvicorn has no setting for the window.
            self.conn.available_extensions = [deflate] if window_bits else []

        def handle_connect(self, event: Request) -> None:
            super().handle_connect(event)
            # The scope has its own copy, and this one would take 4 KiB for as long as the socket.
            event.headers.clear()

    return {"ws": Protocol, "ws_per_message_deflate": False, "timeout_keep_alive": KEEP_SECONDS}


def calm_collector() -> None:
    """Call once, when all is imported. Every collection stops every table.

    Young ones are kept frequent, and so short: a higher threshold lets all the sockets' new objects
    pile up for one. Full ones walk every socket and find little, so they are made rare.
    """
    gc.freeze()
    gc.set_threshold(500, 1, 20_000)
