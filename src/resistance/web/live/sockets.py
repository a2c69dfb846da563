"""What the API's socket and the pages' socket share: pushing the latest state, and leaving."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from resistance.game import ResistanceError
from resistance.tables.hosting.room import Room
from resistance.web.browser import reader_words
from resistance.web.errors import error_json, status_of
from resistance.web.live.outlet import outlet_of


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
    next_frame: Callable[[], bytes | None],
    *,
    answer_pings: bool = False,
) -> None:
    """Send a frame now and after each change, until the other side leaves or `next_frame` raises.

    No frame is made for a stalled reader, so it queues nothing and delays nobody.
    """
    outlet = outlet_of(socket)
    over: asyncio.Future[Exception | None] = asyncio.get_running_loop().create_future()

    def end(error: Exception | None) -> None:
        if not over.done():
            over.set_result(error)

    def push(otherwise: bytes | None = None) -> None:
        try:
            if outlet.ready and not over.done() and (frame := next_frame() or otherwise):
                outlet.send(frame)
        except Exception as error:
            end(error)

    async def listen() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            if answer_pings:
                push(b'{"now":%.3f}' % time.time())

    with room.watch(key, push):
        listener = asyncio.create_task(listen())
        listener.add_done_callback(lambda _: end(None))
        outlet.on_ready = push
        try:
            push()
            if error := await over:
                raise error
        finally:
            outlet.on_ready = None
            listener.cancel()
