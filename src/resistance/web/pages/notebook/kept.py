"""A copy of the notes in a cookie, since Safari clears what scripts store after a week away."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Final

import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from resistance.web.browser import remember
from resistance.web.guards.bodies import MOST_BYTES
from resistance.web.pages.notebook.entries import Notes

_COOKIE: Final = "resistance_notebook"
# Browsers take 4,096 bytes, with the name and the attributes.
_LONGEST: Final = 3900


def keep(request: Request, response: Response, notes: Notes) -> None:
    """No real game is too long. Past that, the names and rules are still worth keeping."""
    for some in notes, replace(notes, started=False, entries=(), undone=()):
        value = urlsafe_b64encode(zlib.compress(msgspec.json.encode(some))).decode().rstrip("=")
        if len(value) <= _LONGEST:
            remember(request, response, _COOKIE, value, path="/notebook")
            return


def kept(request: Request) -> str:
    """Their JSON, or "" if there is none."""
    try:
        packed = urlsafe_b64decode(request.cookies.get(_COOKIE, "") + "==")
        return zlib.decompressobj().decompress(packed, MOST_BYTES).decode()
    except (ValueError, zlib.error):
        return ""
