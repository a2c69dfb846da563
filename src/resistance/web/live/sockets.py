"""What the API's socket and the pages' socket share: pushing the latest state, and leaving."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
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
    next_frame: Callable[[], str | None],
    answer: Callable[[str], Awaitable[str]] | None = None,
) -> None:
    """Send a frame now and after each change, until the other side leaves or `next_frame` raises.

    Sending waits for a stalled reader, who then gets the latest state: nothing queues meanwhile.
    With `answer`, each message gets one, after the frame that shows what it did.
    """
    loop, answering = asyncio.get_running_loop(), False
    news: asyncio.Future[None] = loop.create_future()
    answers: list[str] = []

    def on_change() -> None:
        if not answering and not news.done():
            news.set_result(None)

    async def listen() -> None:
        nonlocal answering
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            if answer:
                answering = True
                # In two steps, since `push` may swap the list meanwhile.
                answered = await answer(message.get("text") or "")
                answers.append(answered)
                answering = False
                on_change()

    async def push() -> None:
        nonlocal answers, news
        while True:
            news = loop.create_future()
            frames, answers = [next_frame(), *answers], []
            for frame in filter(None, frames):
                try:
                    await socket.send({"type": "websocket.send", "text": frame})
                except RuntimeError:
                    return  # Uvicorn has just closed the socket itself.
            await news

    # Tasks of their own, since waking this one would go through every layer of middleware.
    with room.watch(key, on_change):
        tasks = [asyncio.create_task(listen()), asyncio.create_task(push())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
    for error in [task.exception() for task in done]:
        if error:
            raise error
