"""What anyone with a club's link sees and does."""

import time
from contextlib import suppress
from typing import Any, Final

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from resistance.clubs.club import Member
from resistance.clubs.clubhouse import ranking, roles_played
from resistance.clubs.games import evenings
from resistance.game import MalformedInput, ResistanceError
from resistance.standings.tells import LEAST_GAMES_A_SIDE
from resistance.tables.errors import NotFound, NotNow
from resistance.tables.faces import PEOPLE_FACES
from resistance.tables.keys import new_token
from resistance.tables.names import alike, clean_name
from resistance.web import browser
from resistance.web.clubs import access
from resistance.web.guards.bodies import read_form
from resistance.web.pages.club.charts import rating_chart
from resistance.web.pages.club.visit import Visit, number, secret_in
from resistance.web.render.templating import render
from resistance.web.rooms import enter_room, new_room, room_to_sit_at
from resistance.wording.clubs import tell_sentence

LATEST_GAMES: Final = 5
GAMES_A_PAGE: Final = 40


async def front(request: Request) -> Response:
    return await _front(await Visit.of(request))


async def open_tables(request: Request) -> Response:
    """The part of the first page that it keeps fresh."""
    visit = await Visit.of(request)
    inputs = {"base": f"/c/{visit.kept.code}", "me": visit.me, "tables": await _tables(visit)}
    # No cookie: a late answer would undo a name or a key that was entered meanwhile.
    return HTMLResponse(render(visit.words, "club/tables.html", **inputs))


async def history(request: Request) -> Response:
    visit, query = await Visit.of(request), request.query_params
    before, whose = number(query.get("before")), visit.club.find(number(query.get("member")))
    games = await visit.clubs.history(
        visit.club, GAMES_A_PAGE + 1, before=before, member=whose.id if whose else None
    )
    shown, older = list(evenings(games)), None
    if len(games) > GAMES_A_PAGE:
        # The last evening may go on past this page, and then waits for the next.
        shown = shown[:-1] or [games[:-1]]
        older = shown[-1][-1].position
    return visit.page("history", evenings=shown, older=older, before=before, whose=whose)


async def member(request: Request) -> Response:
    visit = await Visit.of(request)
    return await member_page(visit, visit.club.member(number(request.path_params["member"])))


async def member_page(
    visit: Visit, member: Member, error: ResistanceError | None = None, typed: str = ""
) -> Response:
    profile = await visit.clubs.profile(visit.club, member)
    games = await visit.clubs.history(visit.club, LATEST_GAMES, member=member.id)
    ranked = [each.id for each, standing in ranking(visit.club) if not standing.provisional]
    return visit.page(
        "member",
        error,
        member=member,
        aliases=member.other_names(time.time()),
        profile=profile,
        place=ranked.index(member.id) + 1 if member.id in ranked else None,
        chart=rating_chart(profile.curve),
        tells=[(each, tell_sentence(visit.words, each)) for each in profile.tells],
        LEAST_GAMES_A_SIDE=LEAST_GAMES_A_SIDE,
        evenings=list(evenings(games)),
        unfolded=visit.request.query_params,
        typed=typed,
    )


async def pick(request: Request) -> Response:
    """A member from the roster, a new name, or with neither nobody."""
    visit, form = await Visit.of(request), await read_form(request)
    try:
        picked = None
        if "member" in form:
            picked = visit.club.member(number(form["member"]))
        elif "nobody" not in form:
            name = clean_name(form.get("name", ""))
            access.spend(request, "too_many_club_changes")
            picked = visit.me if visit.me and visit.me.name == name else None
            picked = picked or await visit.clubs.enrol(visit.club, name, secret_in(form))
    except ResistanceError as error:
        return await _front(visit, error, form.get("name", ""))
    before = visit.kept.member or visit.kept.unpicked
    wrong, token = visit.club.current(before), browser.device_token(request)
    if picked and wrong and token and wrong != picked:
        await visit.clubs.repick(visit.club, token, wrong, picked)
    visit.kept = visit.kept._replace(
        member=picked.id if picked else None, unpicked=None if picked else before
    )
    return visit.redirect()


async def set_face(request: Request) -> Response:
    visit, face = await Visit.of(request), number((await read_form(request)).get("face"))
    if face is None or face >= PEOPLE_FACES:
        raise MalformedInput("malformed", detail="Expected a face's number")
    access.spend(request, "too_many_club_changes")
    await visit.clubs.set_face(visit.club, _me(visit).id, face)
    return visit.redirect()


async def sit(request: Request) -> Response:
    """At the open table that the form names, or else at a new one."""
    visit, code = await Visit.of(request), (await read_form(request)).get("table")
    token = browser.device_token(request) or new_token()
    try:
        me, rooms = _me(visit), await visit.clubs.open_tables(visit.club)
        if code is None:
            # A second tap, or Back and a tap, finds the table that the first one opened.
            alone = [each for each in rooms if each.table.devices == {each.key(token)}]
            unused = [each for each in alone if not each.table.games_begun]
            room = unused[0] if unused else await new_room(request, token, me.name, {}, visit.club)
        elif any(each.code == code for each in rooms):
            room = await room_to_sit_at(request, "too_many_joins", code)
            # The table's own page offers what fits: a lost seat back, or word of its lock.
            with suppress(NotNow):
                if not room.table.holding(room.key(token)):
                    await enter_room(request, room, room.key(token), me.name, seated=False)
        else:
            raise NotFound("no_such_table", code=code[:12])
    except ResistanceError as error:
        return await _front(visit, error)
    response = visit.leave_for(f"/t/{room.code}")
    browser.remember(request, response, browser.TOKEN_COOKIE, token)
    return response


async def standings_file(request: Request) -> Response:
    return access.standings_csv(await access.club_of(request), browser.reader_words(request))


def _me(visit: Visit) -> Member:
    if visit.me is None:
        raise NotNow("pick_a_member")
    return visit.me


async def _front(visit: Visit, error: ResistanceError | None = None, typed: str = "") -> Response:
    return visit.page(
        "front",
        error,
        ranking=ranking(visit.club),
        roles=roles_played(visit.club),
        tables=await _tables(visit),
        evenings=list(evenings(await visit.clubs.history(visit.club, LATEST_GAMES))),
        founded=visit.organising and "founded" in visit.request.query_params,
        typed=typed,
    )


async def _tables(visit: Visit) -> list[dict[str, Any]]:
    """The one at which the reader sits comes first, even if that is on another device."""
    token, me = browser.device_token(visit.request), visit.me
    tables = [
        {
            "code": room.code,
            "players": room.view(None).table.players,
            "running": room.table.running,
            "mine": bool(token and room.table.holding(room.key(token))),
            "has_my_name": me is not None
            and any(each.key and alike(each.name, me.name) for each in room.table.people),
        }
        for room in await visit.clubs.open_tables(visit.club)
    ]
    return sorted(tables, key=lambda each: (not each["mine"], not each["has_my_name"]))


ROUTES: Final = [
    Route("/c/{code}", front),
    Route("/c/{code}", pick, methods=["POST"]),
    Route("/c/{code}/face", set_face, methods=["POST"]),
    Route("/c/{code}/tables", open_tables),
    Route("/c/{code}/tables", sit, methods=["POST"]),
    Route("/c/{code}/history", history),
    Route("/c/{code}/members/{member}", member),
    Route("/c/{code}/games.json", access.records_for_browser),
    Route("/c/{code}/games.jsonl", access.records),
    Route("/c/{code}/standings.csv", standings_file),
]
