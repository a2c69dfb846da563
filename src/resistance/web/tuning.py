"""The settings of uvicorn and of the garbage collector that `benchmarks/server` led to."""

import gc
from typing import Any, Final

from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from resistance.web.protocols import GuardedSocket

WINDOW_BITS: Final = 12


def uvicorn_options(window_bits: int = WINDOW_BITS) -> dict[str, Any]:
    """Each socket compresses against its last `2 ** window_bits` bytes; with 0, not at all."""
    deflate = ServerPerMessageDeflateFactory(
        server_max_window_bits=window_bits or None,
        client_max_window_bits=9,
        compress_settings={"memLevel": 4},
    )

    class Protocol(GuardedSocket):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            # Uvicorn has no setting for the window.
            self.conn.available_extensions = [deflate] if window_bits else []

    return {"ws": Protocol, "ws_per_message_deflate": False, "timeout_keep_alive": 60}


def calm_collector() -> None:
    gc.freeze()
