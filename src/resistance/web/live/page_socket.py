"""The pages' own socket: it pushes the HTML of the regions that changed. No part of the API."""

import time
from functools import lru_cache, partial
from typing import Final

import msgspec
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from resistance.web.browser import check_origin
from resistance.web.guards.table_access import room_of
from resistance.web.live.painter import Painter
from resistance.web.live.sockets import accepted, push_changes
from resistance.web.render.assets import edition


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

        await push_changes(socket, room, painter.key, next_frame, answer_pings=True)


ROUTES: Final = [
    WebSocketRoute("/t/{code}/live", partial(live, screen=False)),
    WebSocketRoute("/t/{code}/screen/live", partial(live, screen=True)),
]
