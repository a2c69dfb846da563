"""All that a server needs of clubs before somebody asks for one. The rest is imported then."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Final

from starlette.routing import Route, Router
from starlette.types import Receive, Scope, Send

from resistance.storage import StorageDown
from resistance.tables.errors import TryAgain
from resistance.web.site import Site

logger = logging.getLogger(__name__)

CATCH_UP_EVERY_SECONDS: Final = 10


@cache
def router() -> Router:
    from resistance.web.api import clubs as api
    from resistance.web.pages.club import adding, founding, organising, routes

    pages = [*routes.ROUTES, *founding.ROUTES, *organising.ROUTES, *adding.ROUTES]
    return Router([*api.ROUTES, *pages])


class _Door:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not router.cache_info().currsize:
            await asyncio.to_thread(router)
        await router()(scope, receive, send)


@asynccontextmanager
async def counting_games(site: Site) -> AsyncIterator[None]:
    """A club counts its new games when it is opened. This sees to it that they are never many."""

    async def count() -> None:
        while True:
            await asyncio.sleep(CATCH_UP_EVERY_SECONDS)
            try:
                with suppress(StorageDown, TryAgain):
                    for club in await site.hall.store.clubs.awaiting():
                        await site.hall.load.give_way()
                        await site.clubs.catch_up(club)
            except Exception:
                logger.exception("Counting a club's games failed.")

    task = asyncio.create_task(count())
    try:
        yield
    finally:
        task.cancel()


ROUTES: Final = [
    Route(path, _Door())
    for path in (
        "/c/{rest:path}",
        "/clubs",
        "/api/clubs{rest:path}",
        "/t/{code}/club{rest:path}",
        "/api/tables/{code}/club",
    )
]
