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

    Sending waits for a stalled reader, who then gets the latest state: nothing queues meanwhile.
    """
    news, pinged = asyncio.Event(), False

    async def listen() -> None:
        nonlocal pinged
        while (await socket.receive())["type"] != "websocket.disconnect":
            pinged = answer_pings
            news.set()

    listener = asyncio.create_task(listen())
    listener.add_done_callback(lambda _: news.set())
    try:
        with room.watch(key, news.set):
            while not listener.done():
                news.clear()
                frame = next_frame() or (pinged and b'{"now":%.3f}' % time.time())
                pinged = False
                if frame:
                    # Uvicorn raises this if it has just closed the socket itself.
                    with suppress(RuntimeError):
                        await socket.send_text(frame.decode())
                await news.wait()
    finally:
        listener.cancel()
