"""The pages' own socket, which pushes the regions that changed, and polling in its place.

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

from resistance.tables.keys import SOUNDING_SCREEN
from resistance.web.browser import check_origin
from resistance.web.guards.table_access import room_of
from resistance.web.live.painter import Painter
from resistance.web.live.sockets import accepted, push_changes
from resistance.web.render.assets import edition, packed

# Less than the time that a stopping server gives its requests.
POLL_SECONDS: Final = 4


@lru_cache(maxsize=16)
def _fields(regions: tuple[tuple[str, str], ...]) -> bytes:
    """A frame from its second field on. Most screens of a table get the same, one after another."""
    return msgspec.json.encode({"edition": edition(), "regions": dict(regions)})[1:]


async def live(socket: WebSocket, *, screen: bool) -> None:
    async with accepted(socket):
        check_origin(socket)
        room = await room_of(socket)
        painter = Painter(socket, room, screen=screen)

        def next_frame() -> bytes | None:
            regions = tuple(painter.changed().items())
            return b'{"now":%.3f,%b' % (time.time(), _fields(regions)) if regions else None

        key = _key(socket, painter, screen=screen)
        try:
            await push_changes(socket, room, key, next_frame, answer_pings=True)
        finally:
            if key == SOUNDING_SCREEN:
                room.presence.forget(key)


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
                fields = _fields(tuple(Painter(request, room, screen=screen).changed().items()))
                seen = hashlib.sha256(fields).hexdigest()[:16]
                if seen != request.query_params.get("seen"):
                    frame = b'{"now":%.3f,"seen":"%b",%b' % (time.time(), seen.encode(), fields)
                    return packed(request, frame, "application/json")
                await news.wait()
    return packed(request, b'{"now":%.3f}' % time.time(), "application/json")


ROUTES: Final = [
    WebSocketRoute("/t/{code}/live", partial(live, screen=False)),
    WebSocketRoute("/t/{code}/screen/live", partial(live, screen=True)),
    Route("/t/{code}/live", partial(poll, screen=False)),
    Route("/t/{code}/screen/live", partial(poll, screen=True)),
]
