"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from starlette.applications import Starlette
from starlette.middleware import Middleware

from resistance.web import errors, kept, moving
from resistance.web.api import clubs as clubs_api
from resistance.web.api import openapi
from resistance.web.api import routes as api
from resistance.web.clubs.counting import counting_games
from resistance.web.guards.headers import SecurityHeaders
from resistance.web.guards.pacing import Pacing
from resistance.web.live import page_socket as live
from resistance.web.pages.club import adding, founding, organising
from resistance.web.pages.club import routes as club
from resistance.web.pages.home import routes as home
from resistance.web.pages.invite import routes as invite
from resistance.web.pages.narrator import routes as narrator
from resistance.web.pages.notebook import routes as notebook
from resistance.web.pages.puzzles import routes as puzzles
from resistance.web.pages.record import routes as record
from resistance.web.pages.replay import routes as replay
from resistance.web.pages.review import routes as review
from resistance.web.pages.screen import routes as screen
from resistance.web.pages.table import routes as table_page
from resistance.web.render import assets
from resistance.web.site import Site
from resistance.web.tunnels.status import Status

_PARTS: Final = (
    *(table_page, api, live, home, narrator, notebook, replay, review, screen, assets, kept),
    *(clubs_api, club, founding, organising, adding, openapi, invite, moving, puzzles, record),
)


def _redraw(loop: asyncio.AbstractEventLoop, site: Site, _status: Status) -> None:
    if not loop.is_closed():
        loop.call_soon_threadsafe(site.hall.tell_watchers)


def create_app(site: Site, *, metrics: bool = False) -> Starlette:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        if site.tunnel:
            site.tunnel.listeners.append(partial(_redraw, asyncio.get_running_loop(), site))
        async with site.hall.running(), counting_games(site):
            yield

    middleware = [
        Middleware(SecurityHeaders, site.public_url, site.homes),
        Middleware(Pacing, site.limits, site.hall.load),
    ]
    if metrics:
        from resistance.web.serving.metrics import Metrics  # noqa: PLC0415

        middleware.insert(1, Middleware(Metrics, site))
    app = Starlette(
        routes=[route for part in _PARTS for route in part.ROUTES],
        middleware=middleware,
        exception_handlers=errors.HANDLERS,
        lifespan=lifespan,
    )
    app.state.site = site
    return app
