"""The record's own page, and what can be done there."""

from contextlib import suppress
from typing import Final

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from resistance.clubs.logbook import NOBODY, Logbook
from resistance.standings import PROVISIONAL_GAMES
from resistance.tables.errors import NotFound
from resistance.web import browser
from resistance.web.guards.bodies import read_form
from resistance.web.pages.club.charts import rating_chart
from resistance.web.pages.club.visit import number
from resistance.web.pages.puzzles import progress
from resistance.web.pages.record.device import keeper_of, shown
from resistance.web.pages.replay import thinking
from resistance.web.render.templating import page, render
from resistance.web.site import site_of


async def whole(request: Request) -> Response:
    logbook = await (await keeper_of(request)).settled()
    return page(
        request,
        "record/record.html",
        record=await shown(request, logbook),
        charts={level: rating_chart(each.curve) for level, each in logbook.ratings.items()},
        sharers=await _sharers(request, logbook),
        wiped="wiped" in request.query_params,
        PROVISIONAL_GAMES=PROVISIONAL_GAMES,
    )


async def review_one(request: Request) -> Response:
    """A review takes a while, so a page asks for those that are owed, one by one."""
    browser.check_origin(request)
    logbook = await (await keeper_of(request)).review_one(thinking.reviewed)
    record = await shown(request, logbook)
    return HTMLResponse(render(browser.reader_words(request), "record/mistake.html", record=record))


async def choose(request: Request) -> Response:
    browser.check_origin(request)
    form = await read_form(request)
    game_id, seat = form.get("game", ""), number(form.get("seat"))
    await (await keeper_of(request)).choose(game_id, NOBODY if seat is None else seat)
    return RedirectResponse(f"/record#game-{game_id}", 303)


async def wipe(request: Request) -> Response:
    browser.check_origin(request)
    await (await keeper_of(request)).wipe()
    response = RedirectResponse("/record?wiped", 303)
    progress.keep(request, response, progress.Progress())
    return response


async def _sharers(request: Request, logbook: Logbook) -> dict[str, dict[int, str]]:
    """For each game on a shared phone, its seats with their names, which no logbook holds."""
    found = {}
    for note in (each.note for each in logbook.recent if len(each.note.seats) > 1):
        with suppress(NotFound):
            names = (await site_of(request).hall.finished_game(note.id)).record.players
            found[note.id] = {seat: names[seat] for seat in note.seats}
    return found


ROUTES: Final = [
    Route("/record", whole),
    Route("/record/review", review_one, methods=["POST"]),
    Route("/record/seat", choose, methods=["POST"]),
    Route("/record/wipe", wipe, methods=["POST"]),
]
