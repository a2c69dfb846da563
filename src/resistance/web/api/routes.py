"""The public JSON API. A bearer token says who calls; cookies count for nothing here."""

import asyncio
from contextlib import suppress
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import astuple
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from resistance.game import MalformedInput, Reason, ResistanceError, Side
from resistance.game.parsing import convert, parse_json
from resistance.tables.errors import NotFound, UnknownToken
from resistance.tables.hosting.room import Room
from resistance.tables.keys import new_token, token_from
from resistance.web.api.view import view_json
from resistance.web.browser import reader_words
from resistance.web.clubs.access import club_of
from resistance.web.commands import take_command
from resistance.web.guards import bodies
from resistance.web.guards.bodies import read_json
from resistance.web.live.sockets import accepted, push_changes
from resistance.web.rooms import (
    enter_room,
    new_move_code,
    new_room,
    room_of,
    room_to_sit_at,
)
from resistance.web.site import site_of

HELLO_SECONDS: Final = 10


class Admission(Struct):
    """Send it as `Authorization: Bearer TOKEN`. The server keeps only its hash."""

    token: str


class CreatedTable(Struct):
    code: str
    token: str


class ListedGame(Struct):
    """Its page is `/games/{id}`. `resistance` and `spies` hold people's ids.

    Of a game that an earlier version stored, only the `id` may be known.
    """

    id: str
    number: int | None
    finished_at: float | None
    winner: Side | None
    reason: Reason | None
    resistance: tuple[int, ...]
    spies: tuple[int, ...]


class Health(Struct):
    ok: bool


async def create_table(request: Request) -> Response:
    body, token = await read_json(request, bodies.NewTable), new_token()
    club = None
    if body.club is not None:
        club = await club_of(request, body.club)
    room = await new_room(request, token, body.name, body.rules or {}, club)
    return json_response(CreatedTable(room.code, token), 201)


async def join(request: Request) -> Response:
    room = await room_to_sit_at(request, "too_many_joins")
    body = await read_json(request, bodies.NewPerson)
    token = _token_for(room, body)
    await enter_room(request, room, room.key(token), body.name)
    return json_response(Admission(token), 201)


async def look_on(request: Request) -> Response:
    room = await room_to_sit_at(request, "too_many_joins")
    body = await read_json(request, bodies.NewOnlooker)
    token = _token_for(room, body)
    await enter_room(
        request, room, room.key(token), body.name, seated=False, watching=body.watching
    )
    return json_response(Admission(token), 201)


async def view(request: Request) -> Response:
    room = await room_of(request)
    return _view(request, room, _known(room, _bearer_key(request, room)))


async def command(request: Request) -> Response:
    room = await take_command(request, bearer(request))
    return _view(request, room, _bearer_key(request, room))


async def record(request: Request) -> Response:
    room = await room_of(request)
    _known(room, _bearer_key(request, room))
    latest = room.view(None).table.record()
    if latest is None:
        raise NotFound("no_game_yet")
    return Response(latest.to_json(), media_type="application/json")


async def games(request: Request) -> Response:
    room = await room_of(request)
    _known(room, _bearer_key(request, room))
    listed = []
    for each in room.table.played:
        winner, reason = astuple(each.outcome) if each.outcome else (None, None)
        listed.append(
            ListedGame(each.id, each.number, each.at, winner, reason, each.resistance, each.spies)
        )
    return json_response(listed)


async def claim(request: Request) -> Response:
    room, token = await room_to_sit_at(request, "too_many_claims"), new_token()
    await room.claim(room.key(token), (await read_json(request, bodies.SeatRequest)).player)
    return json_response(Admission(token), 201)


async def cancel_claim(request: Request) -> Response:
    room = await room_of(request)
    await room.cancel_claims(_known(room, _bearer_key(request, room)))
    return _view(request, room, None)


async def offer_seat(request: Request) -> Response:
    room = await room_of(request)
    move_code = await new_move_code(request, room, _bearer_key(request, room), None)
    return json_response(bodies.MoveCode(move_code), 201)


async def accept_offer(request: Request) -> Response:
    room, token = await room_to_sit_at(request, "too_many_move_codes"), new_token()
    await room.accept_offer(room.key(token), (await read_json(request, bodies.MoveCode)).move_code)
    return json_response(Admission(token), 201)


async def health(request: Request) -> Response:
    await site_of(request).hall.check_health()
    return json_response(Health(ok=True))


async def events(socket: WebSocket) -> None:
    async with accepted(socket):
        token = await _hello(socket)
        room, words = await room_of(socket, token=token), reader_words(socket)
        key = _known(room, None if token is None else room.key(token))
        sent_version = None

        def next_frame() -> str | None:
            nonlocal sent_version
            _require_known(room, key)
            version = room.view(key).version
            if version == sent_version:
                return None
            sent_version = version
            return view_json(room, key, words).decode()

        await push_changes(socket, room, key, next_frame)


def json_response(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, media_type="application/json")


async def _hello(socket: WebSocket) -> str | None:
    with suppress(TimeoutError, ResistanceError):
        async with asyncio.timeout(HELLO_SECONDS):
            message = await socket.receive()
        hello = parse_json(message.get("text") or message.get("bytes") or "")
        return None if hello is None else convert(hello, bodies.Hello).token
    raise MalformedInput("hello_expected")


def _token_for(room: Room, body: bodies.NewPerson) -> str:
    return token_from(ascii((room.code, body.name, body.id))) if body.id else new_token()


def _view(request: Request, room: Room, key: str | None) -> Response:
    return Response(view_json(room, key, reader_words(request)), media_type="application/json")


def bearer(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise UnknownToken("unknown_token")
    return token.strip()


def _bearer_key(request: Request, room: Room) -> str | None:
    token = bearer(request)
    return None if token is None else room.key(token)


def _known(room: Room, key: str | None) -> str | None:
    _require_known(room, key)
    if key:
        room.presence.touch(key)
    return key


def _require_known(room: Room, key: str | None) -> None:
    table = room.table
    if not key or table.holding(key) or table.moved_to(key):
        return
    if all(asked.key != key for asked in table.claims):
        raise UnknownToken("unknown_token")


ROUTES: Final[list[BaseRoute]] = [
    Route("/api/tables/{code}/commands", command, methods=["POST"]),
    Route("/api/tables/{code}", view),
    Route("/api/tables", create_table, methods=["POST"]),
    Route("/api/tables/{code}/players", join, methods=["POST"]),
    Route("/api/tables/{code}/onlookers", look_on, methods=["POST"]),
    Route("/api/tables/{code}/record", record),
    Route("/api/tables/{code}/games", games),
    Route("/api/tables/{code}/claims", claim, methods=["POST"]),
    Route("/api/tables/{code}/claims/cancel", cancel_claim, methods=["POST"]),
    Route("/api/tables/{code}/offers", offer_seat, methods=["POST"]),
    Route("/api/tables/{code}/offers/accept", accept_offer, methods=["POST"]),
    WebSocketRoute("/api/tables/{code}/events", events),
    Route("/healthz", health),
]
