"""The first page, its two forms, and the rules."""

import re
from contextlib import suppress
from typing import Any, Final

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from resistance.game import ResistanceError, Rules
from resistance.tables.keys import new_token
from resistance.web import browser
from resistance.web.clubs.passes import own_clubs
from resistance.web.errors import status_of
from resistance.web.guards.bodies import read_form
from resistance.web.pages.home import against_bots
from resistance.web.pages.home.showcase import showcase
from resistance.web.pages.puzzles.places import days_now
from resistance.web.pages.puzzles.progress import progress_of
from resistance.web.pages.record import device
from resistance.web.render.templating import page
from resistance.web.rooms import new_room, room_of
from resistance.web.site import site_of
from resistance.wording.errors.messages import error_message


async def home(request: Request) -> Response:
    last = request.cookies.get(browser.LAST_TABLE_COOKIE)
    back_to, deleted = await own_table(request, last), "club_deleted" in request.query_params
    clubs, record = await own_clubs(request), await device.glance(request)
    response = _home(request, back_to=back_to, clubs=clubs, club_deleted=deleted, record=record)
    if record:
        device.renew(request, response)
    return response


async def open_table(request: Request) -> Response:
    """With `bots` set, the game starts at once, and a name is optional."""
    browser.check_origin(request)
    form, token = await read_form(request), browser.device_token(request) or new_token()
    words, name = browser.reader_words(request), form.get("name", "")
    chosen = against_bots.chosen(words, form)
    if "bots" in form and not name.strip():
        name = words.gettext("Agent")
    try:
        commands = against_bots.commands(chosen) if "bots" in form else []
    except ResistanceError as error:
        return _refused(request, error, "bots", name=form.get("name", ""), chosen=chosen)
    try:
        room = await new_room(request, token, name, {})
        for command in commands:
            await room.command(room.key(token), command)
    except ResistanceError as error:
        return _refused(request, error, "name", name=form.get("name", ""), chosen=chosen)
    response = RedirectResponse(f"/t/{room.code}", 303)
    browser.remember(request, response, browser.TOKEN_COOKIE, token)
    return response


async def find_table(request: Request) -> Response:
    typed = request.query_params.get("code", "")
    if not typed:
        return await home(request)
    if club := re.search(r"/c/([\w-]{22})", typed, re.ASCII):
        return RedirectResponse(f"/c/{club[1]}", 303)
    try:
        # People paste the whole link, too.
        room = await room_of(request, code=typed.strip().rstrip("/").rpartition("/")[2])
    except ResistanceError as error:
        return _refused(request, error, "code", code=typed)
    return RedirectResponse(f"/t/{room.code}", 303)


async def rules(request: Request) -> Response:
    return page(request, "home/rules.html", rules=Rules())


def _home(request: Request, status: int = 200, **given: Any) -> Response:
    blank: dict[str, Any] = {"name": "", "code": "", "errors": {}, "back_to": None}
    blank |= {"clubs": (), "extras": against_bots.EXTRAS, "club_deleted": False, "record": None}
    shown = blank | {"chosen": against_bots.USUAL} | given | showcase()
    offers = against_bots.offers(browser.reader_words(request))
    shown["more_pages"] = site_of(request).more_pages
    shown["streak"] = progress_of(request).streak(days_now()[0])
    changed = shown["chosen"] != against_bots.USUAL
    return page(request, "home/home.html", status, offers=offers, changed=changed, **shown)


def _refused(request: Request, error: ResistanceError, field: str, **typed: Any) -> Response:
    message = error_message(browser.reader_words(request), error)
    return _home(request, status_of(error), errors={field: message}, **typed)


async def own_table(request: Request, code: str | None) -> str | None:
    """The code, if this browser has a seat at that table."""
    token = browser.device_token(request)
    if code and token:
        with suppress(ResistanceError):
            room = await site_of(request).hall.room(code)
            return room.code if room.table.holding(room.key(token)) else None
    return None


ROUTES: Final = [
    Route("/", home),
    Route("/", open_table, methods=["POST"]),
    Route("/join", find_table),
    Route("/rules", rules),
]
