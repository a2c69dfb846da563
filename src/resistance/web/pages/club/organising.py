"""The organiser's pages. Whatever cannot be undone is asked about first."""

from typing import Any, Final
from urllib.parse import urlencode

import msgspec
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from resistance.clubs import commands as c
from resistance.clubs.club import MOST_GAMES, MOST_MEMBERS
from resistance.game import MalformedInput, ResistanceError
from resistance.tables.errors import NotFound, NotNow
from resistance.tables.keys import is_token, new_token
from resistance.tables.names import LONGEST_CLUB_NAME, alike
from resistance.web import browser
from resistance.web.api.routes import json_response
from resistance.web.clubs import access
from resistance.web.clubs.passes import drop_pass
from resistance.web.guards.bodies import read_form
from resistance.web.pages.club.routes import member_page
from resistance.web.pages.club.visit import Visit, number, secret_in
from resistance.web.site import site_of
from resistance.wording.clubs import load_report

_ASKED_FIRST: Final = (c.MergeMembers, c.DeleteMember, c.ChangeLink, c.ChangeKey, c.DeleteClub)


async def tools(request: Request) -> Response:
    return _tools(await Visit.of(request))


async def take_key(request: Request) -> Response:
    visit, form = await Visit.of(request), await read_form(request)
    key = "".join(form.get("key", "").split())
    try:
        with access.guessing(request):
            visit.club.require_organiser(key)
    except ResistanceError as error:
        return _tools(visit, error)
    visit.kept = visit.kept._replace(key=key)
    return visit.redirect("/organiser?done=take_key")


async def command(request: Request) -> Response:
    browser.check_origin(request)
    form = await read_form(request)
    # The question carries the new link or key. So if the answer is lost, as to a second tap,
    # sending the form again finds what it made, and the club is not lost with it.
    secret = secret_in(form)
    if secret and await site_of(request).clubs.glance(secret):
        return RedirectResponse(f"/c/{secret}?done=change_link", 303)
    try:
        return await _carry_out(await Visit.of(request), form, secret)
    except NotFound as error:
        # Its question carries the id too, which tells a deleted club from a changed link.
        club_id = form.get("club", "") if error.code == "no_such_club" else ""
        if not is_token(club_id) or await site_of(request).clubs.exists(club_id):
            raise
        return _deleted(club_id)


async def _carry_out(visit: Visit, form: dict[str, str], secret: str | None) -> Response:
    request = visit.request
    if secret and visit.club.is_organiser(secret):
        visit.kept = visit.kept._replace(key=secret)
        return visit.redirect("/organiser?done=change_key")
    try:
        visit.club.require_organiser(visit.kept.key)
        asked = _command_in(form)
        strikes = isinstance(asked, c.Strike) and asked.struck
        if (strikes or isinstance(asked, _ASKED_FIRST)) and "confirmed" not in form:
            return await _ask(visit, asked, form)
        if isinstance(asked, c.DeleteClub) and not alike(
            form.get("name", "")[:200], visit.club.name
        ):
            return await _ask(visit, asked, form, NotNow("wrong_club_name"))
        renewed = await access.organise(request, visit.club, visit.kept.key, asked, secret)
    except ResistanceError as error:
        if error.code == "no_such_club":
            raise
        if error.code == "no_such_member" and await _is_done(visit, asked):
            return visit.redirect(_afterwards(asked, form))
        if visit.organising and form.get("type") == "give_seat":
            return await _seats(visit, form.get("game", ""), form, error)
        member = visit.club.find(number(form.get("member")))
        if member and visit.organising:
            typed = form.get("name", "") if form.get("type") == "rename_member" else ""
            return await member_page(visit, member, error, typed)
        return _tools(visit, error)
    if isinstance(asked, c.DeleteClub):
        return _deleted(visit.club.id)
    kept = visit.kept
    visit.kept = kept._replace(code=renewed.code or kept.code, key=renewed.token or kept.key)
    return visit.redirect(_afterwards(asked, form))


async def seats(request: Request) -> Response:
    visit = await Visit.of(request)
    if not visit.organising:
        return visit.redirect("/organiser")
    return await _seats(visit, request.path_params["game"], dict(request.query_params))


async def load(request: Request) -> Response:
    visit = await Visit.of(request)
    loaded = await access.load_records(request, visit.club, visit.kept.key)
    return json_response({"message": load_report(visit.words, **msgspec.structs.asdict(loaded))})


async def _seats(
    visit: Visit, game_id: str, given: dict[str, str], error: ResistanceError | None = None
) -> Response:
    game = await visit.clubs.organiser.game(visit.club, game_id)
    place = {name: number(given.get(name)) or "" for name in ("before", "whose")}
    return visit.page("seats", error, game=game, place=place, back=_place_of(game.id, given))


async def _is_done(visit: Visit, asked: c.ClubCommand) -> bool:
    """By the first of two taps."""
    club = await visit.clubs.settled(visit.club.id)
    if isinstance(asked, c.MergeMembers):
        return club.merged.get(asked.member) == asked.into
    return isinstance(asked, c.DeleteMember) and asked.member in club.former.values()


def _deleted(club_id: str) -> Response:
    response = RedirectResponse("/?club_deleted", 303)
    drop_pass(response, club_id)
    return response


def _tools(visit: Visit, error: ResistanceError | None = None) -> Response:
    key = visit.kept.key if visit.organising else None
    return visit.page(
        "organiser",
        error,
        key=key,
        shows=visit.request.query_params.get("done"),
        longest=LONGEST_CLUB_NAME,
        most_members=MOST_MEMBERS,
        most_games=visit.words.number(MOST_GAMES),
    )


def _command_in(form: dict[str, str]) -> c.ClubCommand:
    try:
        # A form leaves out a field that is empty, which has an error of its own.
        command: c.ClubCommand = msgspec.convert({"name": ""} | form, c.ClubCommand, strict=False)
    except msgspec.ValidationError as error:
        raise MalformedInput("malformed", detail=str(error)) from None
    return command


async def _ask(
    visit: Visit, asked: c.ClubCommand, form: dict[str, str], error: ResistanceError | None = None
) -> Response:
    club, organiser = visit.club, visit.clubs.organiser
    about: dict[str, Any] = {"back": "/organiser"}
    if isinstance(asked, c.MergeMembers | c.DeleteMember):
        about = {"member": club.member(asked.member), "back": f"/members/{asked.member}"}
    if isinstance(asked, c.DeleteMember):
        haunts = await organiser.haunts(club, asked.member)
        about["cleared"] = [each.room.code for each in haunts]
        about["in_play"] = [each.room.code for each in haunts if each.in_play]
    if isinstance(asked, c.MergeMembers):
        await organiser.merged(club, asked)
        about["into"] = club.member(asked.into)
    if isinstance(asked, c.Strike):
        about = {
            "game": await organiser.game(club, asked.game),
            "back": _place_of(asked.game, form),
        }
    fields = {name: value for name, value in form.items() if name not in ("name", "confirmed")}
    if isinstance(asked, c.ChangeLink | c.ChangeKey):
        fields["secret"] = new_token()
    if isinstance(asked, c.DeleteClub):
        fields["club"] = club.id
    return visit.page("confirm", error, kind=form["type"], fields=fields, **about)


def _place_of(game_id: str, form: dict[str, str], done: str = "") -> str:
    """The game, on the page of the history that the form came from."""
    query = {
        "before": number(form.get("before")),
        "member": number(form.get("whose")),
        "done": done,
    }
    return f"/history?{urlencode({k: v for k, v in query.items() if v})}#game-{game_id}"


def _afterwards(done: c.ClubCommand, form: dict[str, str]) -> str:
    said = f"?done={done.__struct_config__.tag}"
    match done:
        case c.RenameMember(member) | c.MergeMembers(into=member):
            return f"/members/{member}{said}"
        case c.ChangeLink():
            return said
        case c.AddAlias(member) | c.RemoveAlias(member):
            return f"/members/{member}{said}&edit"
        case c.GiveSeat(game):
            place = {name: number(form.get(name)) or "" for name in ("before", "whose")}
            return f"/games/{game}/seats{said}&{urlencode(place)}"
        case c.Strike(game, struck):
            return _place_of(game, form, "strike" if struck else "restore")
    return f"/organiser{said}"


ROUTES: Final = [
    Route("/c/{code}/organiser", tools),
    Route("/c/{code}/organiser", command, methods=["POST"]),
    Route("/c/{code}/games/{game}/seats", seats),
    Route("/c/{code}/key", take_key, methods=["POST"]),
    Route("/c/{code}/records", load, methods=["POST"]),
]
