"""Counting clubs' new games while nobody looks."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final

from resistance.storage import StorageDown
from resistance.tables.errors import TryAgain
from resistance.web.site import Site

logger = logging.getLogger(__name__)

CATCH_UP_EVERY_SECONDS: Final = 10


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
