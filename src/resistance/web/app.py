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
from resistance.web.gate import Gate
from resistance.web.headers import SecurityHeaders
from resistance.web.site import Site


def create_app(site: Site, *, metrics: bool = False) -> Starlette:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with site.hall.running():
            yield

    middleware = [Middleware(SecurityHeaders), Middleware(Gate, site.limits)]
    if metrics:
        from resistance.web.metrics import Metrics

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
            *assets.ROUTES,
            *openapi.ROUTES,
        ],
        middleware=middleware,
        exception_handlers=errors.HANDLERS,
        lifespan=lifespan,
    )
    app.state.site = site
    return app
