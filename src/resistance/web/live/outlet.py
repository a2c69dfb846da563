"""Writing to a socket at once, so that a move need not wake a task for each of its screens."""

import asyncio
from collections.abc import Callable
from typing import Final

from starlette.websockets import WebSocket
from websockets.protocol import Protocol, State

EXTENSION: Final = "resistance.outlet"


class Outlet:
    """`on_ready` is called when a reader that had stalled has caught up."""

    __slots__ = ("_stalled", "_transport", "_wire", "on_ready")

    def __init__(self, wire: Protocol, transport: asyncio.Transport) -> None:
        self._wire, self._transport = wire, transport
        self._stalled = False
        self.on_ready: Callable[[], None] | None = None

    @property
    def ready(self) -> bool:
        is_open = self._wire.state is State.OPEN and not self._transport.is_closing()
        return is_open and not self._stalled

    def send(self, text: bytes) -> None:
        """Only while it is `ready`."""
        self._wire.send_text(text)
        self._transport.write(b"".join(self._wire.data_to_send()))

    def stall(self) -> None:
        self._stalled = True

    def resume(self) -> None:
        self._stalled = False
        if self.on_ready:
            self.on_ready()


def outlet_of(socket: WebSocket) -> Outlet:
    outlet: Outlet = socket.scope["extensions"][EXTENSION]
    return outlet
