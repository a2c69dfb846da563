"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware

from resistance.web import (
    api,
    assets,
    errors,
    home,
    live,
    narrator,
    notebook,
    openapi,
    replay,
    table_page,
)
from resistance.web.headers import SecurityHeaders
from resistance.web.site import Site


def create_app(site: Site) -> Starlette:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with site.hall.running():
            yield

    app = Starlette(
        routes=[
            *table_page.ROUTES,
            *api.ROUTES,
            *live.ROUTES,
            *home.ROUTES,
            *narrator.ROUTES,
            *notebook.ROUTES,
            *replay.ROUTES,
            *assets.ROUTES,
            *openapi.ROUTES,
        ],
        middleware=[Middleware(SecurityHeaders)],
        exception_handlers=errors.HANDLERS,
        lifespan=lifespan,
    )
    app.state.site = site
    return app
