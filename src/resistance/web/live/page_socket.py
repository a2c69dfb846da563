"""The pages' own socket, which takes commands and pushes what changed, and polling in its place.

Neither is part of the API.
"""

import asyncio
import hashlib
import time
from contextlib import suppress
from functools import partial
from typing import Final

import msgspec
from msgspec import UNSET, Struct, UnsetType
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
from resistance.web.errors import Problem, problem_of, status_of
from resistance.web.guards.bodies import command_from, read_message
from resistance.web.guards.limits import address_of
from resistance.web.live.marks import Marks
from resistance.web.live.painter import Painter
from resistance.web.live.sockets import accepted, push_changes
from resistance.web.render.assets import edition, packed
from resistance.web.rooms import room_of
from resistance.web.site import site_of

# Less than the time that a stopping server gives its requests.
POLL_SECONDS: Final = 4


class _Frame(Struct, omit_defaults=True):
    """What a page is sent. The first has the server's clock and `edition`; a poll's, its digest."""

    now: float | None = None
    edition: str | None = None
    seen: str | None = None
    marks: Marks | None = None
    stopped: float | None = None
    regions: dict[str, str] = {}
    answers: int | UnsetType | None = UNSET
    status: int | None = None
    refusal: Problem | None = None

    @staticmethod
    def of(room: Room, painter: Painter) -> "_Frame":
        return _Frame(
            regions=painter.changed(), marks=Marks.of(room.table), stopped=room.stopped_at
        )

    def text(self) -> str:
        return msgspec.json.encode(self).decode()


async def live(socket: WebSocket, *, screen: bool) -> None:
    async with accepted(socket):
        check_origin(socket)
        room = await room_of(socket)
        painter, sent = Painter(socket, room, screen=screen), None

        def next_frame() -> str | None:
            nonlocal sent
            frame = _Frame.of(room, painter)
            before, sent = sent, (frame.marks, frame.stopped)
            if before is None:
                frame.now, frame.edition = time.time(), edition()
            return frame.text() if frame.regions or sent != before else None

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
        return _Frame(now=time.time()).text()
    number = None
    try:
        await site_of(socket).limits.pace(address_of(socket.scope))
        message = read_message(text)
        number = message.number
        if key is None:
            raise Forbidden("cookies_needed")
        await carry_out(socket, room, key, command_from(message.command), message.player)
    except ResistanceError as error:
        refusal = problem_of(reader_words(socket), error)
        return _Frame(answers=number, status=status_of(error), refusal=refusal).text()
    return _Frame(answers=number).text()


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
                frame = _Frame.of(room, Painter(request, room, screen=screen))
                frame.edition = edition()
                frame.seen = hashlib.sha256(frame.text().encode()).hexdigest()[:16]
                if frame.seen != request.query_params.get("seen"):
                    frame.now = time.time()
                    return packed(request, frame.text().encode(), "application/json")
                await news.wait()
    return packed(request, _Frame(now=time.time()).text().encode(), "application/json")


ROUTES: Final = [
    WebSocketRoute("/t/{code}/live", partial(live, screen=False)),
    WebSocketRoute("/t/{code}/screen/live", partial(live, screen=True)),
    Route("/t/{code}/live", partial(poll, screen=False)),
    Route("/t/{code}/screen/live", partial(poll, screen=True)),
]
