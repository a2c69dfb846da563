"""Opening and closing the tunnel, for someone at the host computer alone."""

from typing import TYPE_CHECKING, Final

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from resistance.game import MalformedInput
from resistance.game.parsing import convert
from resistance.tables.errors import Forbidden
from resistance.tables.keys import is_code
from resistance.web import browser
from resistance.web.errors import status_of
from resistance.web.guards.bodies import read_form
from resistance.web.render.templating import page
from resistance.web.site import site_of
from resistance.web.tunnels.choices import Choice, Way
from resistance.wording.errors.messages import error_message

if TYPE_CHECKING:
    from resistance.web.tunnels.tunnel import Tunnel


async def invite(request: Request) -> Response:
    return _page(request, _tunnel(request).household.remembered.invite)


async def open_tunnel(request: Request) -> Response:
    tunnel, form = _tunnel(request), await read_form(request)
    port = form.get("ssh_port", "8000").strip()
    choice = convert(form | {"ssh_port": int(port[:6]) if port.isdecimal() else 0}, Choice)
    try:
        tunnel.open(choice)
    except MalformedInput as error:
        return _page(request, choice, error)
    return RedirectResponse(f"/invite{_query(request)}", 303)


async def close_tunnel(request: Request) -> Response:
    _tunnel(request).close()
    return RedirectResponse(f"/invite{_query(request)}", 303)


def _tunnel(request: Request) -> "Tunnel":
    site = site_of(request)
    if request.method == "POST":
        browser.check_origin(request)
    if not (site.tunnel and site.is_at_host(request)):
        raise Forbidden("not_at_host")
    return site.tunnel


def _table(request: Request) -> str | None:
    return code if is_code(code := request.query_params.get("table", "")) else None


def _query(request: Request) -> str:
    return f"?table={code}" if (code := _table(request)) else ""


def _page(request: Request, choice: Choice | None, error: MalformedInput | None = None) -> Response:
    words = browser.reader_words(request)
    return page(
        request,
        "invite/invite.html",
        status_of(error) if error else 200,
        status=_tunnel(request).status,
        installed=[way for way in Way if way.installed],
        choice=choice,
        problem=error and error_message(words, error),
        table=_table(request),
        query=_query(request),
    )


ROUTES: Final = [
    Route("/invite", invite),
    Route("/invite", open_tunnel, methods=["POST"]),
    Route("/invite/close", close_tunnel, methods=["POST"]),
]
