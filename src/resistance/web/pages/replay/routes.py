"""A finished game's lasting page: its replay, its analysis and its record."""

from functools import partial
from typing import Any, Final

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.game import Kind, Record, Remarked
from resistance.game.records.record import is_whole
from resistance.tables.archive import FinishedGame
from resistance.web.browser import device_token, follow_names, reader_words
from resistance.web.clubs.passes import own_club_with
from resistance.web.pages.home.routes import own_table
from resistance.web.pages.replay import thinking
from resistance.web.pages.replay.moments import ONLOOKER, so_far, whole
from resistance.web.pages.replay.seats import members
from resistance.web.render.art import face
from resistance.web.render.assets import packed
from resistance.web.render.templating import page, render
from resistance.web.site import site_of
from resistance.wording.talk import worded


async def game_page(request: Request) -> Response:
    game = await _game(request)
    inputs = await _moment(request, game)
    if not inputs["watch"]:
        faces = tuple(map(face, inputs["players"]))
        inputs["chart"] = await thinking.chart(game.record, reader_words(request), faces)
        inputs["playable"] = is_whole(game.record)
        inputs["own_seat"] = await _own_seat(request, game)
    return page(
        request,
        "replay/replay.html",
        avalon_names=game.avalon_names,
        back_to=await own_table(request, game.code),
        club_code=await own_club_with(request, request.path_params["id"]),
        **inputs,
    )


async def step(request: Request) -> Response:
    """Only the parts of the page that differ from moment to moment."""
    inputs = await _moment(request, await _game(request))
    html = render(reader_words(request), "replay/replay_step.html", **inputs)
    return packed(request, html.encode(), "text/html")


async def record(request: Request) -> Response:
    game = await _game(request)
    # The id was found, so it is one of ours. No player's name comes near a header.
    name = f"resistance-{request.path_params['id'][:8]}.json"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(game.record.to_json() + "\n", headers=headers, media_type="application/json")


async def _own_seat(request: Request, game: FinishedGame) -> int:
    """The seat in the link, or else this device's, or else the first person's."""
    players, token = game.record.players, device_token(request)
    _, seat = _watcher(request.query_params.get("seat", ""), len(players))
    own = []
    if token and (code := await own_table(request, game.code)):
        room = await site_of(request).hall.room(code)
        own = [each.name for each in room.table.holding(room.key(token))]
    seats = range(len(players))
    return min(seats, key=lambda s: (s != seat, players[s] not in own, bool(game.bots[s])))


async def _game(request: Request) -> FinishedGame:
    game = await site_of(request).hall.finished_game(request.path_params["id"])
    follow_names(request, avalon=game.avalon_names)
    return game


async def _moment(request: Request, game: FinishedGame) -> dict[str, Any]:
    record, words = game.record, reader_words(request)
    last = len(record.proposals) + 1
    number = _nearest(request.query_params.get("proposal", ""), last)
    watch, seat = _watcher(request.query_params.get("watch", ""), len(record.players))
    secret = bool(watch) and number < last
    story = await (so_far(record, words, number, seat) if secret else whole(record, words))
    happened = [beat for beat in story["telling"].beats if beat.moment == number]
    now, stand_ins = {beat.phase for beat in happened}, story["stand_ins"]
    explained = await thinking.explanations(game, frozenset(proposal for proposal, _ in now))
    # A bot's reasons give its role away.
    reasons = [
        (each.seat, each)
        for each in explained
        if (each.proposal, each.phase) in now and (each.seat == seat or not secret)
    ]
    return story | {
        "players": members(record.players, game.bots, game.faces),
        "game_id": request.path_params["id"],
        "origin": site_of(request).share_origin(request),
        "number": number,
        "watch": watch,
        "ended": number == last,
        # How long a game lasts is a spoiler too.
        "reach": number + 1 if secret else last,
        "happened": happened,
        "stood_in": sorted({each.seat for each in stand_ins if (each.proposal, each.phase) in now}),
        "said": list(dict.fromkeys(each for each in record.statements if each.after == number)),
        "remarked": _remarked(record, number),
        "reasons": reasons,
        "remark": partial(worded, words, record.players),
    }


def _watcher(given: str, players: int) -> tuple[str, int | None]:
    """The way to watch, and its seat. A damaged one spoils nothing."""
    if given in map(str, range(players)):
        return given, int(given)
    return given and ONLOOKER, None


def _remarked(record: Record, number: int) -> list[Remarked]:
    """A suggestion and an urge go with the team that they were about."""

    def moment(each: Remarked) -> int:
        return each.after + (each.kind in (Kind.SUGGEST, Kind.URGE))

    return list(dict.fromkeys(each for each in record.remarks if moment(each) == number))


def _nearest(given: str, last: int) -> int:
    """A damaged link still opens the game."""
    try:
        return min(max(int(given), 0), last)
    except ValueError:
        return 0


ROUTES: Final = [
    Route("/games/{id}", game_page),
    Route("/games/{id}/step", step),
    Route("/games/{id}/record", record, name="finished_record"),
]
