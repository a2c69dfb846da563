"""Starting a club, from the first page or from a table, and what a table's code shows of one."""

from typing import Any, Final

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from resistance.clubs.at_tables import host_on
from resistance.clubs.club import Club, link_key
from resistance.clubs.clubhouse import ranking
from resistance.game import ResistanceError
from resistance.tables.hosting.room import Room
from resistance.tables.keys import new_token
from resistance.tables.names import LONGEST_CLUB_NAME, clean_name
from resistance.web import browser
from resistance.web.clubs import access
from resistance.web.clubs.passes import Pass, own_clubs, pass_for
from resistance.web.errors import status_of
from resistance.web.guards.bodies import read_form
from resistance.web.pages.club.visit import Visit, secret_in
from resistance.web.render.assets import packed
from resistance.web.render.templating import page, render
from resistance.web.rooms import room_of
from resistance.web.site import site_of
from resistance.wording.errors.messages import error_message

ROWS_ON_A_SCREEN: Final = 10


async def new_club(request: Request) -> Response:
    return _form(request)


async def found(request: Request) -> Response:
    browser.check_origin(request)
    clubs, form = site_of(request).clubs, await read_form(request)
    try:
        name = clean_name(form["name"]) if form.get("name", "").strip() else None
        access.spend(request, "too_many_new_clubs")
        club, code, key = await clubs.found(form.get("club", ""), secret_in(form))
    except ResistanceError as error:
        return _form(request, error, typed=form)
    member = (await clubs.enrol(club, name, secret_in(form))).id if name else None
    return Visit(request, club, Pass(code, member, key)).redirect("?founded")


async def club_of_table(request: Request, error: ResistanceError | None = None) -> Response:
    """Only a browser that has opened the club's link is led there."""
    room = await room_of(request)
    club = await site_of(request).clubs.of_table(room)
    if club and (code := _own_code(request, club)):
        return RedirectResponse(f"/c/{code}", 303)
    hosting = any(each.id == room.table.host for each in room.table.holding(_key(request, room)))
    if club or not hosting:
        return page(request, "club/closed.html", table=room.code, name=club.name if club else None)
    return _form(request, error, table=room.code, clubs=await own_clubs(request))


async def found_at_table(request: Request) -> Response:
    browser.check_origin(request)
    room, form = await room_of(request), await read_form(request)
    seat = _key(request, room)
    try:
        if "into" in form:
            await site_of(request).clubs.adopt(
                await access.club_of(request, form["into"]), room, seat
            )
            return RedirectResponse(f"/c/{form['into']}?done=adopt", 303)
        access.spend(request, "too_many_new_clubs")
        club, code, key = await site_of(request).clubs.found_at(
            room, seat, form.get("club", ""), secret_in(form)
        )
    except ResistanceError as error:
        return await club_of_table(request, error)
    member = club.named(host_on(room, seat).name)
    return Visit(request, club, Pass(code, member.id if member else None, key)).redirect("?founded")


async def on_screen(request: Request) -> Response:
    """For the shared screen. It has no link, and standings only with the link or by leave."""
    room, clubs = await room_of(request), site_of(request).clubs
    club, rows = await clubs.of_table(room), None
    if club and (club.on_screens or _own_code(request, club)):
        club = await clubs.settled(club.id)
        present = {club.named(each.name) for each in room.table.people if not each.bot}
        played = [(n, *row) for n, row in enumerate(ranking(club), 1) if row[1].games]
        # Those at the table, and as many of the best as then fit.
        first = sorted(played, key=lambda row: row[1] not in present)[:ROWS_ON_A_SCREEN]
        rows = [(*row, row[1] in present) for row in played if row in first]
    html = render(browser.reader_words(request), "club/on_screen.html", club=club, rows=rows)
    return packed(request, html.encode(), "text/html")


def _own_code(request: Request, club: Club) -> str | None:
    code = pass_for(request, club.id).code
    return code if link_key(code) == club.link_key else None


def _key(request: Request, room: Room) -> str | None:
    token = browser.device_token(request)
    return room.key(token) if token else None


def _form(request: Request, error: ResistanceError | None = None, **given: Any) -> Response:
    problem = error_message(browser.reader_words(request), error) if error else None
    inputs: dict[str, Any] = {
        "table": None,
        "clubs": (),
        "typed": {},
        "secret": new_token(),
        "problem": problem,
        "longest": LONGEST_CLUB_NAME,
    }
    return page(request, "club/new.html", status_of(error) if error else 200, **inputs | given)


async def names(request: Request) -> Response:
    """The members who are not at this table yet."""
    site, room = site_of(request), await room_of(request)
    club = await site.clubs.of_table(room) if site.offers_names(request) else None
    here = {each.member for each in room.table.people if each.key}
    return JSONResponse(sorted(m.name for m in club.members if m.id not in here) if club else [])


ROUTES: Final = [
    Route("/t/{code}/club/names", names),
    Route("/clubs", new_club),
    Route("/clubs", found, methods=["POST"]),
    Route("/t/{code}/club", club_of_table),
    Route("/t/{code}/club", found_at_table, methods=["POST"]),
    Route("/t/{code}/club/screen", on_screen),
]
