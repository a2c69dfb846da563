"""A table's page, and the requests that the page makes with its cookie."""

from typing import Final

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from resistance.game import MalformedInput
from resistance.game.parsing import convert, parse_json
from resistance.game.sightings import shown_in_secret
from resistance.tables.errors import Forbidden, NotNow
from resistance.tables.hosting.room import Room
from resistance.tables.score import scores
from resistance.tables.view import knowledge
from resistance.web import browser
from resistance.web.commands import take_command
from resistance.web.guards import bodies
from resistance.web.guards.bodies import read_json
from resistance.web.live.painter import Painter
from resistance.web.pages.record.device import note_table
from resistance.web.render.templating import page, render
from resistance.web.rooms import (
    SeatLimit,
    enter_room,
    new_move_code,
    room_of,
    room_to_sit_at,
)
from resistance.web.site import site_of

# Every role card is padded to this size, so that its length on the Wi-Fi tells nothing.
ROLE_CARD_BYTES: Final = 8192


async def table(request: Request) -> Response:
    room = await room_of(request)
    if request.path_params["code"] != room.code:
        return RedirectResponse(f"/t/{room.code}")
    painter = Painter(request, room, screen=False)
    response = page(request, "table/table.html", code=room.code, regions=painter.whole())
    browser.remember(request, response, browser.LAST_TABLE_COOKIE, room.code)
    await note_table(request, response, room)
    return response


async def evening(request: Request) -> Response:
    room = await room_of(request)
    table = room.table
    people = {each.id: each.name for each in table.departed + table.people}
    inputs = {"scores": scores(table), "games": table.played, "people": people}
    return page(request, "table/evening.html", 200, code=room.code, **inputs)


async def role_card(request: Request) -> Response:
    """The only secret that a page ever gets, and only while a finger is on the button."""
    room, key = await _room_and_key(request)
    asked = convert(parse_json(await bodies.read_body(request) or b"{}"), bodies.CardRequest)
    person = room.person(key, _player(request))
    you, game = knowledge(room.table, person), room.view(None).table.game
    if you is None or game is None:
        raise NotNow("not_started")
    browser.follow_names(request, avalon=room.table.settings.avalon_names)
    html = render(
        browser.reader_words(request),
        "table/role_card.html",
        board=game.board,
        you=you,
        learned=shown_in_secret(game.board, you.seat),
        secret=asked.secret,
        players=room.view(None).table.players,
    )
    return HTMLResponse(html.encode().ljust(ROLE_CARD_BYTES))


async def command(request: Request) -> Response:
    await take_command(request, _token(request), _player(request))
    return Response(status_code=204)


async def join(request: Request) -> Response:
    """Whoever finds no seat open, because the game is on or the table full, waits for the next."""
    room, key = await _room_and_key(request, "too_many_joins")
    await enter_room(
        request, room, key, (await read_json(request, bodies.NewPerson)).name, seated=False
    )
    return Response(status_code=204)


async def enter(request: Request) -> Response:
    """A stranger's form. A name that is here already may be their own, so the answer asks."""
    room, key = await _room_and_key(request, "too_many_joins")
    body = await read_json(request, bodies.NewOnlooker)
    try:
        await enter_room(request, room, key, body.name, seated=False, watching=body.watching)
    except NotNow as error:
        table = room.view(None).table
        lost = [p for p in table.players if not p.bot] + [
            p for p in table.onlookers if not p.online
        ]
        for person in lost if error.code == "name_taken" else ():
            if person.name == error.params["name"]:
                words = browser.reader_words(request)
                return HTMLResponse(render(words, "table/controls/namesake.html", person=person))
        raise
    return Response(status_code=204)


async def cancel_claim(request: Request) -> Response:
    room, key = await _room_and_key(request)
    await room.cancel_claims(key)
    return Response(status_code=204)


async def claim(request: Request) -> Response:
    room, key = await _room_and_key(request, "too_many_claims")
    await room.claim(key, (await read_json(request, bodies.SeatRequest)).player)
    return Response(status_code=204)


async def offer_seat(request: Request) -> Response:
    room, key = await _room_and_key(request)
    move_code = await new_move_code(request, room, key, _player(request))
    origin = site_of(request).share_origin(request, room.table.settings.address)
    link = f"{origin}/t/{room.code}"
    words = browser.reader_words(request)
    return HTMLResponse(
        render(words, "table/controls/move_code.html", link=link, move_code=move_code)
    )


async def accept_offer(request: Request) -> Response:
    room, key = await _room_and_key(request, "too_many_move_codes")
    await room.accept_offer(key, (await read_json(request, bodies.MoveCode)).move_code)
    return Response(status_code=204)


async def _room_and_key(request: Request, limit: SeatLimit | None = None) -> tuple[Room, str]:
    token = _token(request)
    room = await (room_to_sit_at(request, limit) if limit else room_of(request))
    return room, room.key(token)


def _token(request: Request) -> str:
    browser.check_origin(request)
    token = browser.device_token(request)
    if token is None:
        raise Forbidden("cookies_needed")
    return token


def _player(request: Request) -> int | None:
    """Which of the device's people acts."""
    given = request.query_params.get("player")
    try:
        return int(given) if given else None
    except ValueError:
        raise MalformedInput("malformed", detail="Expected `int` - at `?player`") from None


ROUTES: Final = [
    Route("/t/{code}/commands", command, methods=["POST"]),
    Route("/t/{code}", table),
    Route("/t/{code}/games", evening),
    Route("/t/{code}/role", role_card, methods=["POST"]),
    Route("/t/{code}/players", join, methods=["POST"]),
    Route("/t/{code}/claims", claim, methods=["POST"]),
    Route("/t/{code}/claims/cancel", cancel_claim, methods=["POST"]),
    Route("/t/{code}/join", enter, methods=["POST"]),
    Route("/t/{code}/offers", offer_seat, methods=["POST"]),
    Route("/t/{code}/offers/accept", accept_offer, methods=["POST"]),
]
