"""From a browser to its logbook. A cookie lists its latest tables, where its games are left."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from time import time
from typing import Any, Final

from babel.dates import format_timedelta
from starlette.requests import Request
from starlette.responses import Response

from resistance.clubs.logbook import Logbook
from resistance.clubs.logbooks import Keeper
from resistance.storage import StorageDown
from resistance.tables.errors import TryAgain
from resistance.tables.hosting.room import Room
from resistance.tables.keys import is_code, new_token
from resistance.web import browser
from resistance.web.site import site_of
from resistance.wording import Words
from resistance.wording.review import SLIPS

_TABLES_COOKIE: Final = "resistance_tables"
_TABLES_KEPT: Final = 20


async def note_table(request: Request, response: Response, room: Room) -> None:
    scopes = [*dict.fromkeys([room.key_scope, *_scopes(request)])]
    if dropped := scopes[_TABLES_KEPT:]:
        with suppress(StorageDown):
            await _keeper(request).claim(dropped)
    browser.remember(request, response, _TABLES_COOKIE, ".".join(scopes[:_TABLES_KEPT]))


async def keeper_of(request: Request) -> Keeper:
    keeper = _keeper(request)
    await keeper.claim(_scopes(request))
    return keeper


async def glance(request: Request) -> dict[str, Any] | None:
    """For the first page, which opens without it rather than not at all."""
    if _scopes(request):
        with suppress(StorageDown, TryAgain):
            logbook = await (await keeper_of(request)).settled()
            return await shown(request, logbook) if logbook.recent else None
    return None


async def shown(request: Request, logbook: Logbook) -> dict[str, Any]:
    """What the macros of parts.html take as `record`."""
    words, store = browser.reader_words(request), site_of(request).hall.store
    names = {slip.value: words.gettext(name) for slip, name in SLIPS.items()}
    return {
        "logbook": logbook,
        "replays": await store.logbooks.still_kept([each.note.id for each in logbook.recent]),
        "slips": [(names[slip], games) for slip, games in logbook.slips.items() if slip in names],
        "ago": partial(_ago, words),
    }


def renew(request: Request, response: Response) -> None:
    """Or the record would be lost with its cookies, a year after they were given."""
    if token := browser.device_token(request):
        browser.remember(request, response, browser.TOKEN_COOKIE, token)
        browser.remember(request, response, _TABLES_COOKIE, ".".join(_scopes(request)))


def _keeper(request: Request) -> Keeper:
    return Keeper(site_of(request).hall, browser.device_token(request) or new_token())


def _scopes(request: Request) -> list[str]:
    return [*filter(is_code, request.cookies.get(_TABLES_COOKIE, "").split("."))][:_TABLES_KEPT]


def _ago(words: Words, at: float) -> str:
    since = timedelta(seconds=-max(time() - at, 60))
    return format_timedelta(since, "minute", add_direction=True, locale=words.facts.locale)
