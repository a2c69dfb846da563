"""The shared screen, and what it and the phones fetch once a game is over."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, Final

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.game import Record
from resistance.tables.errors import NotFound
from resistance.tables.hosting.room import Room
from resistance.tables.score import scores
from resistance.web.browser import follow_names, reader_words
from resistance.web.live.painter import Painter
from resistance.web.pages.replay.moments import awarded, whole
from resistance.web.render.assets import packed
from resistance.web.render.templating import page, render
from resistance.web.rooms import room_of
from resistance.web.site import site_of
from resistance.wording import Words

TELLING_KEPT_SECONDS: Final = 2

_Told = Callable[[Record, Words], Awaitable[dict[str, Any]]]
_tellings: Final[dict[Hashable, asyncio.Task[bytes]]] = {}


async def screen(request: Request) -> Response:
    room = await room_of(request)
    painter = Painter(request, room, screen=True)
    return page(request, "screen/screen.html", code=room.code, regions=painter.whole())


async def afterwards(request: Request, *, template: str, told: _Told) -> Response:
    """It goes by the table, not by the game's id, since only the table has the evening's score."""
    room = await room_of(request)
    follow_names(request, avalon=room.table.settings.avalon_names)
    # Every phone asks at the same moment, and one telling serves them all.
    key = room, room.table.version, template, reader_words(request)
    if (telling := _tellings.get(key)) is None:
        telling = _tellings[key] = asyncio.create_task(_tell(request, room, template, told))
        telling.add_done_callback(partial(_forget_soon, key))
    return packed(request, await asyncio.shield(telling), "text/html")


async def _tell(request: Request, room: Room, template: str, told: _Told) -> bytes:
    table, score, words = room.view(None).table, scores(room.table), reader_words(request)
    if not (table.game and table.game.revealed and (record := table.record())):
        raise NotFound("no_such_game")
    await site_of(request).hall.load.give_way()
    story = await told(record, words) | {"players": table.players}
    return render(
        words, template, code=room.code, scores=score, in_club=table.in_club, **story
    ).encode()


def _forget_soon(key: Hashable, telling: asyncio.Task[bytes]) -> None:
    failed = telling.cancelled() or telling.exception()
    telling.get_loop().call_later(0 if failed else TELLING_KEPT_SECONDS, _tellings.pop, key)


ROUTES: Final = [
    Route("/t/{code}/screen", screen),
    Route("/t/{code}/story", partial(afterwards, template="screen/story.html", told=whole)),
    Route("/t/{code}/awards", partial(afterwards, template="replay/awards.html", told=awarded)),
]
