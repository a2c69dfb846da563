"""Takes a browser from today's address to the lasting name, with its cookies.

A QR code holds the address, which every phone can open. Cookies kept there would be lost with it,
so a page that finds that the name works goes there.
"""

import asyncio
from typing import Final
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from resistance.tables.keys import new_token
from resistance.web.browser import remember
from resistance.web.guards.limits import address_of
from resistance.web.site import site_of

_TICKET_SECONDS: Final = 30
_MOST_COOKIES: Final = 60
_LONGEST_COOKIE: Final = 200
_luggage: Final[dict[str, tuple[str, dict[str, str]]]] = {}


async def leave(request: Request) -> Response:
    origin = request.query_params.get("origin")
    if origin not in site_of(request).homes_for(request):
        return RedirectResponse(_path(request), 303)
    ours = [
        (name, value)
        for name, value in request.cookies.items()
        if name.startswith("resistance_") and name.isidentifier() and name.isascii()
        if len(name + value) <= _LONGEST_COOKIE
    ]
    ticket = new_token()
    _luggage[ticket] = _traveller(request), dict(ours[-_MOST_COOKIES:])
    asyncio.get_running_loop().call_later(_TICKET_SECONDS, _luggage.pop, ticket, None)
    query = urlencode({"ticket": ticket, "to": _path(request)})
    return RedirectResponse(f"{origin}/moving/arrive?{query}", 303)


async def arrive(request: Request) -> Response:
    """What the browser already has here stays as it is."""
    owner, cookies = _luggage.pop(request.query_params.get("ticket", ""), ("", {}))
    response = RedirectResponse(_path(request), 303)
    for name in cookies.keys() - request.cookies.keys() if owner == _traveller(request) else ():
        remember(request, response, name, cookies[name])
    return response


def _traveller(request: Request) -> str:
    """A ticket that is sent to someone else must not give them the sender's token to play with."""
    return "host" if site_of(request).is_at_host(request) else address_of(request.scope)


def _path(request: Request) -> str:
    """On this site, whatever was given."""
    return "/" + request.query_params.get("to", "").lstrip("/\\")


ROUTES: Final = [Route("/moving/leave", leave), Route("/moving/arrive", arrive)]
