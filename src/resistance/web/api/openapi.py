"""The OpenAPI document, built from the types that the routes really read and write."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from typing import Any, Final, NamedTuple

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.clubs.commands import ClubCommand, Renewed
from resistance.clubs.transfer import Loaded
from resistance.game import Rules
from resistance.game.records.record import RecordJson
from resistance.tables.api_view import TableView
from resistance.tables.commands import Command
from resistance.web.api import clubs
from resistance.web.api import routes as api
from resistance.web.errors import Error
from resistance.web.guards import bodies
from resistance.web.pages.replay import routes as replay


class _Operation(NamedTuple):
    summary: str
    body: Any
    status: int
    answer: Any
    takes_token: bool = False


class _File(NamedTuple):
    media_type: str


_RECORDS: Final = _File("application/x-ndjson")


_OPERATIONS: Final[dict[Callable[..., Any], _Operation]] = {
    api.create_table: _Operation(
        "Open a table, as its host", bodies.NewTable, 201, api.CreatedTable
    ),
    api.join: _Operation("Take a seat in the lobby", bodies.NewPerson, 201, api.Admission),
    api.look_on: _Operation(
        "Look on, and join the next game", bodies.NewOnlooker, 201, api.Admission
    ),
    api.view: _Operation("The caller's view", None, 200, TableView, True),
    api.command: _Operation("Do something; answered once stored", Command, 200, TableView, True),
    api.record: _Operation("The latest game's record", None, 200, RecordJson, True),
    api.games: _Operation("The finished games", None, 200, list[api.ListedGame], True),
    api.claim: _Operation("Ask the table for a lost seat", bodies.SeatRequest, 201, api.Admission),
    api.cancel_claim: _Operation("Take back a request for a seat", None, 200, TableView, True),
    api.offer_seat: _Operation("Get a code that moves your seat", None, 201, bodies.MoveCode, True),
    api.accept_offer: _Operation(
        "Take a seat by its move code", bodies.MoveCode, 201, api.Admission
    ),
    replay.record: _Operation("A finished game's record, by its `game_id`", None, 200, RecordJson),
    clubs.create_club: _Operation("Start a club", clubs.NewClub, 201, clubs.CreatedClub),
    clubs.club_from_table: _Operation(
        "Turn a table into a club, as its host", clubs.NewClub, 201, clubs.CreatedClub, True
    ),
    clubs.club_view: _Operation("A club's members and standings", None, 200, clubs.ClubView),
    clubs.club_records: _Operation("A club's games, a record a line", None, 200, _RECORDS),
    clubs.load_club_records: _Operation(
        "Load games, as the organiser", _RECORDS, 200, Loaded, True
    ),
    clubs.club_standings: _Operation("A club's standings", None, 200, _File("text/csv")),
    clubs.club_command: _Operation(
        "Do something, as the organiser", ClubCommand, 200, Renewed, True
    ),
    api.health: _Operation("Whether the server can serve", None, 200, api.Health),
}
_ERRORS: Final = {
    400: "Not JSON",
    401: "Unknown token",
    403: "Not yours to do",
    404: "No such table, game or club",
    409: "Not now, or against the rules",
    413: "Too large",
    422: "Malformed",
    429: "Too fast",
    503: "Try again",
}
_ABOUT: Final = (
    "Seats count from 0 in the order that the lead passes, missions from 1. With no token, the "
    "caller is an onlooker.\n\nThe WebSocket `/api/tables/{code}/events` takes a `Hello` first. It "
    "then sends a `TableView` at once and after changes, and an `Error` before it closes."
)
_IN_PATH: Final = {"in": "path", "required": True, "schema": {"type": "string"}}


@cache
def document() -> dict[str, Any]:
    used = [kind for each in _OPERATIONS.values() for kind in (each.body, each.answer) if kind]
    used = [kind for kind in used if not isinstance(kind, _File)]
    kinds = list(dict.fromkeys([Error, Rules, bodies.Hello, *used]))
    schemas, components = msgspec.json.schema_components(kinds, ref_template=_ref("{name}"))
    schema_of = dict(zip(kinds, schemas, strict=True))
    _name_loose_objects(components)
    routes = [
        *api.ROUTES,
        *clubs.ROUTES,
        *(each for each in replay.ROUTES if each.endpoint in _OPERATIONS),
    ]
    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        if isinstance(route, Route):
            item = _path_item(route, _OPERATIONS[route.endpoint], schema_of)
            paths.setdefault(route.path, {}).update(item)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Resistance", "version": version("resistance"), "description": _ABOUT},
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _path_item(route: Route, about: _Operation, schema_of: dict[Any, Any]) -> dict[str, Any]:
    def content(kind: Any) -> dict[str, Any]:
        if isinstance(kind, _File):
            return {"content": {kind.media_type: {"schema": {"type": "string"}}}}
        return {"content": {"application/json": {"schema": schema_of[kind]}}}

    responses = {str(about.status): {"description": about.summary, **content(about.answer)}}
    responses |= {str(n): {"description": text, **content(Error)} for n, text in _ERRORS.items()}
    operation: dict[str, Any] = {
        "operationId": route.name,
        "summary": about.summary,
        "parameters": [{"name": name, **_IN_PATH} for name in route.param_convertors],
        "responses": responses,
    }
    if about.body:
        operation["requestBody"] = {"required": True, **content(about.body)}
    if about.takes_token:
        operation["security"] = [{"token": []}, {}]
    return {"post" if "POST" in (route.methods or ()) else "get": operation}


def _name_loose_objects(components: dict[str, Any]) -> None:
    """The engine checks these objects itself, so their Python types say only `dict`."""
    rules = components["Rules"]
    rules["description"] = "A preset with any options on top. One left out is as in the preset."
    rules["additionalProperties"] = False
    for option in rules["properties"].values():
        option.pop("default", None)
    for owner, field, shape, nullable in (
        ("NewTable", "rules", "Rules", True),
        ("Configure", "rules", "Rules", False),
        ("RecordJson", "rules", "Rules", False),
        ("TableView", "record", "RecordJson", True),
    ):
        named = {"$ref": _ref(shape)}
        either = {"anyOf": [named, {"type": "null"}]}
        components[owner]["properties"][field] = either if nullable else named


def _ref(name: str) -> str:
    return f"#/components/schemas/{name}"


async def serve(_request: Request) -> Response:
    return api.json_response(document())


ROUTES: Final = [Route("/openapi.json", serve)]
