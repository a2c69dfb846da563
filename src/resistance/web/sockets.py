"""What the API's socket and the pages' socket share: pushing the latest state, and leaving."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from resistance.game import ResistanceError
from resistance.tables.room import Room
from resistance.web.browser import reader_words
from resistance.web.errors import error_json, status_of


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[None]:
    """A refusal is sent as an error, then the socket closes with 4000 plus its HTTP status."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            yield
        except ResistanceError as error:
            # Starlette raises RuntimeError if the other side has already gone.
            with suppress(RuntimeError):
                await socket.send_text(error_json(reader_words(socket), error).decode())
                await socket.close(4000 + status_of(error))


async def push_changes(
    socket: WebSocket,
    room: Room,
    key: str | None,
    next_frame: Callable[[], str | None],
    *,
    answer_pings: bool = False,
) -> None:
    """Send a frame after each change, until the other side leaves.

    Each frame is made when the last has gone, so a stalled reader holds one and delays nobody.
    """
    with room.watch(key) as changed:
        pinged = False

        async def listen() -> None:
            nonlocal pinged
            while (await socket.receive())["type"] != "websocket.disconnect":
                if answer_pings:
                    pinged = True
                    changed.ring()

        async def push() -> None:
            nonlocal pinged
            while True:
                await changed.rung()
                if listener.done():
                    return
                changed.reset()
                frame = next_frame() or (f'{{"now":{time.time()}}}' if pinged else None)
                pinged = False
                if frame:
                    await socket.send_text(frame)
                del frame  # Or every idle socket would keep its last.

        listener = asyncio.create_task(listen())
        listener.add_done_callback(lambda _: changed.ring())
        try:
            # A task of its own: waking this one would resume every middleware on the way here.
            await asyncio.create_task(push())
        finally:
            listener.cancel()
