"""The shared screen, and what it and the phones fetch once a game is over."""

from functools import partial
from typing import Final

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.tables.errors import NotFound
from resistance.tables.score import scores
from resistance.web.browser import follow_names, reader_words
from resistance.web.guards.table_access import room_of
from resistance.web.live.painter import Painter
from resistance.web.pages.replay.moments import told
from resistance.web.render.assets import packed
from resistance.web.render.templating import page, render


async def screen(request: Request) -> Response:
    room = await room_of(request)
    painter = Painter(request, room, screen=True)
    return page(request, "screen/screen.html", code=room.code, regions=painter.whole())


async def afterwards(request: Request, *, template: str) -> Response:
    """It goes by the table, not by the game's id, since only the table has the evening's score."""
    room = await room_of(request)
    table, score = room.view(None).table, scores(room.table)
    if not (table.game and table.game.revealed and (record := table.record())):
        raise NotFound("no_such_game")
    follow_names(request, avalon=table.settings.avalon_names)
    words = reader_words(request)
    story = await told(record, table.players, words)
    html = render(words, template, code=room.code, scores=score, **story)
    return packed(request, html.encode(), "text/html")


ROUTES: Final = [
    Route("/t/{code}/screen", screen),
    Route("/t/{code}/story", partial(afterwards, template="screen/story.html")),
    Route("/t/{code}/awards", partial(afterwards, template="replay/awards.html")),
]
