"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.web import errors, kept
from resistance.web.api import routes as api
from resistance.web.clubs import counting as clubs
from resistance.web.guards.headers import SecurityHeaders
from resistance.web.guards.pacing import Pacing
from resistance.web.live import page_socket as live
from resistance.web.pages.home import routes as home
from resistance.web.pages.narrator import routes as narrator
from resistance.web.pages.notebook import routes as notebook
from resistance.web.pages.replay import routes as replay
from resistance.web.pages.screen import routes as screen
from resistance.web.pages.table import routes as table_page
from resistance.web.render import assets
from resistance.web.site import Site


async def openapi(_request: Request) -> Response:
    # Here, since the document imports all that it describes.
    from resistance.web.api.openapi import document

    return api.json_response(document())


def create_app(site: Site, *, metrics: bool = False) -> Starlette:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with site.hall.running(), clubs.counting_games(site):
            yield

    middleware = [
        Middleware(SecurityHeaders, site.public_url),
        Middleware(Pacing, site.limits, site.hall.load),
    ]
    if metrics:
        from resistance.web.serving.metrics import Metrics

        middleware.insert(1, Middleware(Metrics, site))
    app = Starlette(
        routes=[
            *table_page.ROUTES,
            *api.ROUTES,
            *live.ROUTES,
            *home.ROUTES,
            *narrator.ROUTES,
            *notebook.ROUTES,
            *replay.ROUTES,
            *screen.ROUTES,
            *assets.ROUTES,
            *kept.ROUTES,
            *clubs.ROUTES,
            Route("/openapi.json", openapi),
        ],
        middleware=middleware,
        exception_handlers=errors.HANDLERS,
        lifespan=lifespan,
    )
    app.state.site = site
    return app
