"""The list of games, the downloads, and loading a backup."""

import time
from datetime import date
from importlib.resources import files
from typing import TYPE_CHECKING, Final

from jinja2 import PackageLoader
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from resistance.storage import CannotOpen
from resistance.tables.archive import FinishedGame
from resistance.web.browser import check_origin, reader_words
from resistance.web.render.templating import page, templates
from resistance.web.site import site_of
from resistance.wording import N_

if TYPE_CHECKING:
    from resistance.pocket.device import Device

TITLES: Final = {"/pocket": N_("Games on this device")}
BACKUP_PATH: Final = "/pocket/backup"
_LISTED: Final = 30
_SQLITE: Final = "application/vnd.sqlite3"


async def games(request: Request) -> Response:
    words = reader_words(request)
    latest = await site_of(request).hall.store.archive(_LISTED)
    return page(
        request,
        PackageLoader("resistance.pocket", "page").load(
            templates(words), "games.html", templates(words).make_globals(None)
        ),
        games=[
            (id_, date.fromtimestamp(at), FinishedGame.decode(body)) for id_, at, body in latest
        ],
        day=words.day,
        replaced=bool(_device(request).vault.replaced),
        loaded="loaded" in request.query_params,
    )


async def backup(request: Request) -> Response:
    return _file(_device(request).vault.image(), "resistance-{day}.db", _SQLITE)


async def replaced(request: Request) -> Response:
    return _file(_device(request).vault.replaced, "resistance-before-{day}.db", _SQLITE)


async def records(request: Request) -> Response:
    archive = await site_of(request).hall.store.archive()
    lines = [FinishedGame.decode(body).record.to_json() + "\n" for *_, body in reversed(archive)]
    return _file("".join(lines).encode(), "resistance-{day}.json", "application/json")


async def licences(_request: Request) -> Response:
    """The build puts them beside this file."""
    text = (files("resistance.pocket.page") / "licences.txt").read_bytes()
    return _file(text, "resistance-licences.txt", "text/plain")


async def load(request: Request) -> Response:
    check_origin(request)
    try:
        await _device(request).load(await request.body())
    except CannotOpen as error:
        words = reader_words(request)
        if error.code == "database_too_new":
            problem = words.gettext("That backup is from a newer version. Nothing was changed.")
        else:
            problem = words.gettext("That file is no backup, or is damaged. Nothing was changed.")
        return PlainTextResponse(problem, 422)
    return Response(status_code=204)


def _device(request: Request) -> "Device":
    device: Device = request.app.state.device
    return device


def _file(body: bytes, name: str, media_type: str) -> Response:
    disposition = f'attachment; filename="{name.format(day=time.strftime("%Y-%m-%d"))}"'
    return Response(body, headers={"content-disposition": disposition}, media_type=media_type)


ROUTES: Final = [
    Route("/pocket", games),
    Route(BACKUP_PATH, backup),
    Route(BACKUP_PATH, load, methods=["POST"]),
    Route("/pocket/replaced", replaced),
    Route("/pocket/records", records),
    Route("/pocket/licences", licences),
]
