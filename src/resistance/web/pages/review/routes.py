"""A seat's review as a fragment, and a new table that plays on from one of its moments."""

from collections.abc import Sequence
from functools import partial
from random import SystemRandom
from typing import Final

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from resistance.game.parsing import convert
from resistance.game.records.record import is_whole
from resistance.game.seats import check_seat
from resistance.review.again import retry
from resistance.tables.archive import FinishedGame
from resistance.tables.decisions.practice import rewind
from resistance.tables.errors import NotFound
from resistance.tables.keys import new_token
from resistance.web import browser
from resistance.web.guards.bodies import read_form
from resistance.web.guards.limits import address_of
from resistance.web.pages.replay import thinking
from resistance.web.render.assets import packed
from resistance.web.render.templating import render
from resistance.web.rooms import new_room, room_of
from resistance.web.site import site_of
from resistance.work import REPLAYS


class _Asked(Struct):
    seat: int
    proposal: int = 1
    kind: str = "proposal"


async def at_the_table(request: Request) -> Response:
    """Of each player on this device. The game is over, so nothing in it is secret."""
    room, token = await room_of(request), browser.device_token(request)
    view = room.view(room.key(token) if token else None)
    if not view.table.game_id:
        raise NotFound("no_such_game")
    game = await site_of(request).hall.finished_game(view.table.game_id)
    seats = [each.seat for each in view.mine if each.seat is not None and view.table.game]
    return await _drawn(request, view.table.game_id, game, seats)


async def of_a_seat(request: Request) -> Response:
    game = await site_of(request).hall.finished_game(request.path_params["id"])
    seat = _asked(dict(request.query_params), game).seat
    return await _drawn(request, request.path_params["id"], game, [seat])


async def try_again(request: Request) -> Response:
    browser.check_origin(request)
    game = await site_of(request).hall.finished_game(request.path_params["id"])
    asked = _asked(dict(await read_form(request)), game)
    record, token = game.record, browser.device_token(request) or new_token()
    site_of(request).limits.spend("too_many_analyses", address_of(request.scope))
    found = await REPLAYS.run(
        partial(retry, record, asked.seat, asked.proposal, asked.kind, SystemRandom())
    )
    room = await new_room(request, token, record.players[asked.seat], {})
    await room.change(lambda now: rewind(now, game, asked.seat, found))
    response = RedirectResponse(f"/t/{room.code}", 303)
    browser.remember(request, response, browser.TOKEN_COOKIE, token)
    return response


def _asked(fields: dict[str, str], game: FinishedGame) -> _Asked:
    numbers = {
        name: int(text) for name, text in fields.items() if text.isdecimal() and len(text) < 4
    }
    asked = convert(fields | numbers, _Asked)
    check_seat(asked.seat, len(game.record.players))
    return asked


async def _drawn(
    request: Request, game_id: str, game: FinishedGame, seats: Sequence[int]
) -> Response:
    browser.follow_names(request, avalon=game.avalon_names)
    reviews = [await thinking.reviewed(game.record, seat) for seat in seats]
    inputs = {"reviews": reviews, "record": game.record, "game_id": game_id}
    inputs["playable"] = is_whole(game.record)
    html = render(browser.reader_words(request), "review/review.html", **inputs)
    return packed(request, html.strip().encode(), "text/html")


ROUTES: Final = [
    Route("/t/{code}/review", at_the_table),
    Route("/games/{id}/review", of_a_seat),
    Route("/games/{id}/again", try_again, methods=["POST"]),
]
