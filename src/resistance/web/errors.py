"""Every refusal as a status and the contract's JSON, or as a page for a browser that navigates."""

from typing import Any, Final

import msgspec
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from resistance.game import MalformedInput, ResistanceError
from resistance.storage import StorageDown
from resistance.tables.errors import Forbidden, NotFound, TooFast, TryAgain, UnknownToken
from resistance.web.browser import reader_words
from resistance.web.guards.bodies import TooLarge
from resistance.web.render.templating import page
from resistance.wording import Words
from resistance.wording.errors.messages import error_message

_STATUS_BY_KIND: Final[dict[type, int]] = {
    MalformedInput: 422,
    UnknownToken: 401,
    Forbidden: 403,
    NotFound: 404,
    TooLarge: 413,
    TooFast: 429,
    TryAgain: 503,
}
_STATUS_BY_CODE: Final = {
    "invalid_json": 400,
    "nested_too_deep": 400,
    "not_leader": 403,
    "not_on_team": 403,
    "not_your_choice": 403,
    "method_not_allowed": 405,
    "server_error": 500,
}
_HEADERS_BY_STATUS: Final = {
    401: {"www-authenticate": "Bearer"},
    429: {"retry-after": "5"},
    503: {"retry-after": "1"},
}


class Problem(Struct):
    """`code` is stable. `message` follows Accept-Language, and may be reworded."""

    code: str
    message: str


class Error(Struct):
    error: Problem


def status_of(error: ResistanceError) -> int:
    return _STATUS_BY_CODE.get(error.code) or _STATUS_BY_KIND.get(type(error), 409)


def problem_of(words: Words, error: ResistanceError) -> Problem:
    return Problem(error.code, error_message(words, error))


def error_json(words: Words, error: ResistanceError) -> bytes:
    return msgspec.json.encode(Error(problem_of(words, error)))


async def refused(request: Request, error: ResistanceError) -> Response:
    words, status = reader_words(request), status_of(error)
    navigating = "text/html" in request.headers.get("accept", "")
    if navigating and not request.scope["path"].startswith("/api/"):
        message, again = error_message(words, error), error.code == "server_busy"
        again = again and request.method == "GET"
        return page(request, "common/error.html", status, message=message, again=again)
    headers = _HEADERS_BY_STATUS.get(status)
    if status == 429 and "seconds" in error.params:
        headers = {"retry-after": str(error.params["seconds"])}
    return Response(error_json(words, error), status, headers, "application/json")


async def _unrouted(request: Request, error: HTTPException) -> Response:
    refusal = (
        NotFound("method_not_allowed") if error.status_code == 405 else NotFound("no_such_route")
    )
    response = await refused(request, refusal)
    response.headers.update(error.headers or {})
    return response


async def _storage_down(request: Request, _error: StorageDown) -> Response:
    return await refused(request, TryAgain("storage_down"))


async def _crashed(request: Request, _error: Exception) -> Response:
    return await refused(request, ResistanceError("server_error"))


HANDLERS: Final[dict[Any, Any]] = {
    ResistanceError: refused,
    HTTPException: _unrouted,
    StorageDown: _storage_down,
    Exception: _crashed,
}
