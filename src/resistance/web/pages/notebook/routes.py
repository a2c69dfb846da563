"""The notebook. The server keeps nothing: the browser posts all its notes, and gets them drawn."""

from base64 import b64encode
from typing import Any, Final

import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.game import IllegalMove
from resistance.game.records.record import secrets_of
from resistance.game.rules import check_player_count
from resistance.web.browser import check_origin, reader_words
from resistance.web.clubs.passes import own_clubs
from resistance.web.guards.bodies import read_json
from resistance.web.guards.limits import address_of
from resistance.web.pages.narrator.routes import set_up_query
from resistance.web.pages.notebook.entries import Notes, play, rules_of, stock_name
from resistance.web.pages.notebook.kept import keep, kept
from resistance.web.pages.notebook.mending import mended
from resistance.web.pages.replay import thinking
from resistance.web.pages.replay.seats import members
from resistance.web.render.assets import packed
from resistance.web.render.templating import page, render
from resistance.web.site import site_of
from resistance.wording import Words
from resistance.wording.errors.messages import error_message
from resistance.wording.notebook import left_out_lines


async def notebook(request: Request) -> Response:
    return page(request, "notebook/notebook.html", kept=kept(request))


async def draw(request: Request) -> Response:
    check_origin(request)
    notes = await read_json(request, Notes)
    words = reader_words(request, notes.avalon_names)
    if notes.started:
        mending = None
        if notes.mend:
            notes, count, left_out = mended(words, notes, notes.mend)
            lists = msgspec.json.encode({"entries": notes.entries, "undone": notes.undone}).decode()
            mending = {"lists": lists, "kept": count, "left_out": left_out_lines(words, left_out)}
        game = _game(words, notes)
        clubs = await own_clubs(request) if game["board"].outcome else []
        html = render(words, "notebook/notebook_game.html", clubs=clubs, mending=mending, **game)
    else:
        html = render(words, "notebook/notebook_setup.html", **_set_up(words, notes))
    response = packed(request, html.encode(), "text/html")
    keep(request, response, notes)
    return response


async def analysis(request: Request) -> Response:
    site_of(request).limits.spend("too_many_analyses", address_of(request.scope))
    notes = await read_json(request, Notes)
    words = reader_words(request, notes.avalon_names)
    _, record = play(words, notes)
    return packed(request, (await thinking.analysis(record, words)).encode(), "text/html")


def _set_up(words: Words, notes: Notes) -> dict[str, Any]:
    rules, count = rules_of(notes), len(notes.players)
    check_player_count(count)
    misfit = None
    try:
        # The names are still being typed.
        play(words, replace(notes, players=("",) * count))
    except IllegalMove as error:
        misfit = error_message(words, error)
    stock_names = [stock_name(words, seat) for seat in range(count)]
    return {"notes": notes, "rules": rules, "misfit": misfit, "stock_names": stock_names}


def _game(words: Words, notes: Notes) -> dict[str, Any]:
    board, record = play(words, notes)
    count = len(board.players)
    return {
        "entries": len(notes.entries),
        "undone": notes.undone,
        "noted_at": notes.noted_at,
        "board": board,
        "players": members(board.players, [None] * count),
        "revealed": secrets_of(record),
        "set_up_query": set_up_query(words, board.rules, count),
        # The file is in its link, so it can be saved with no connection.
        "record_base64": b64encode(f"{record.to_json()}\n".encode()).decode(),
    }


ROUTES: Final = [
    Route("/notebook", notebook),
    Route("/notebook", draw, methods=["POST"]),
    Route("/notebook/analysis", analysis, methods=["POST"]),
]
