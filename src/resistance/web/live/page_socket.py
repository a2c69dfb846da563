"""The pages' own socket, which takes commands and pushes what changed, and polling in its place.

Neither is part of the API.
"""

import asyncio
import hashlib
import time
from contextlib import suppress
from functools import lru_cache, partial
from typing import Final

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from resistance.game import ResistanceError
from resistance.tables.errors import Forbidden
from resistance.tables.hosting.room import Room
from resistance.tables.keys import SOUNDING_SCREEN
from resistance.web.browser import check_origin, device_token, reader_words
from resistance.web.commands import carry_out
from resistance.web.errors import problem_of, status_of
from resistance.web.guards.bodies import command_from, read_message
from resistance.web.guards.limits import address_of
from resistance.web.live.painter import Painter
from resistance.web.live.sockets import accepted, push_changes
from resistance.web.render.assets import edition, packed
from resistance.web.rooms import room_of
from resistance.web.site import site_of

# Less than the time that a stopping server gives its requests.
POLL_SECONDS: Final = 4


@lru_cache(maxsize=16)
def _frame(marks: str, stopped_at: float | None, regions: tuple[tuple[str, str], ...]) -> str:
    """Most screens of a table get the same, one after another."""
    html = f',"regions":{msgspec.json.encode(dict(regions)).decode()}' if regions else ""
    stopped = f',"stopped":{stopped_at:.3f}' if stopped_at else ""
    return f'{{"marks":{marks}{stopped}{html}}}'


def _dated(frame: str) -> str:
    return f'{{"now":{time.time():.3f},"edition":"{edition()}",{frame[1:]}'


async def live(socket: WebSocket, *, screen: bool) -> None:
    async with accepted(socket):
        check_origin(socket)
        room = await room_of(socket)
        painter, sent = Painter(socket, room, screen=screen), None

        def next_frame() -> str | None:
            nonlocal sent
            regions, before, sent = painter.changed(), sent, (painter.marks, room.stopped_at)
            if not regions and sent == before:
                return None
            frame = _frame(*sent, tuple(regions.items()))
            return frame if before else _dated(frame)

        key, token = _key(socket, painter, screen=screen), device_token(socket)
        answer = partial(_answer, socket, room, room.key(token) if token else None)
        try:
            await push_changes(socket, room, key, next_frame, answer)
        finally:
            if key == SOUNDING_SCREEN:
                room.presence.forget(key)


async def _answer(socket: WebSocket, room: Room, key: str | None, text: str) -> str:
    """A refused command leaves the socket open."""
    if text == "ping":
        return f'{{"now":{time.time():.3f}}}'
    number = None
    try:
        await site_of(socket).limits.pace(address_of(socket.scope))
        message = read_message(text)
        number = message.number
        if key is None:
            raise Forbidden("cookies_needed")
        await carry_out(socket, room, key, command_from(message.command), message.player)
    except ResistanceError as error:
        refusal = {"status": status_of(error), "refusal": problem_of(reader_words(socket), error)}
        return msgspec.json.encode({"answers": number, **refusal}).decode()
    return f'{{"answers":{number}}}'


def _key(connection: HTTPConnection, painter: Painter, *, screen: bool) -> str | None:
    """Whose presence this connection is."""
    return SOUNDING_SCREEN if screen and "sounds" in connection.query_params else painter.key


async def poll(request: Request, *, screen: bool) -> Response:
    """Every region, as soon as they are not those whose digest is `seen`. Waiting is presence."""
    check_origin(request)
    room, news = await room_of(request), asyncio.Event()
    key = _key(request, Painter(request, room, screen=screen), screen=screen)
    with room.watch(key, news.set), suppress(TimeoutError):
        async with asyncio.timeout(POLL_SECONDS):
            while True:
                news.clear()
                painter = Painter(request, room, screen=screen)
                regions = tuple(painter.changed().items())
                frame = _frame(painter.marks, room.stopped_at, regions)
                seen = hashlib.sha256(f"{edition()}{frame}".encode()).hexdigest()[:16]
                if seen != request.query_params.get("seen"):
                    frame = _dated(f'{{"seen":"{seen}",{frame[1:]}')
                    return packed(request, frame.encode(), "application/json")
                await news.wait()
    return packed(request, b'{"now":%.3f}' % time.time(), "application/json")


ROUTES: Final = [
    WebSocketRoute("/t/{code}/live", partial(live, screen=False)),
    WebSocketRoute("/t/{code}/screen/live", partial(live, screen=True)),
    Route("/t/{code}/live", partial(poll, screen=False)),
    Route("/t/{code}/screen/live", partial(poll, screen=True)),
]
