"""A finished game's lasting page: its replay, its analysis and its record."""

from functools import partial
from typing import Any, Final

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.game.records.story import Happening
from resistance.tables.archive import FinishedGame
from resistance.web.browser import follow_names, reader_words
from resistance.web.clubs.passes import own_club_with
from resistance.web.pages.home.routes import own_table
from resistance.web.pages.replay import thinking
from resistance.web.pages.replay.moments import Told, cards_at, told, told_at
from resistance.web.pages.replay.seats import members
from resistance.web.render.art import face
from resistance.web.render.assets import packed
from resistance.web.render.templating import page, render
from resistance.web.site import site_of
from resistance.wording.talk import remark

_PHASES: Final = {Happening.TEAM: "proposal", Happening.VOTE: "vote", Happening.COUNT: "mission"}


async def game_page(request: Request) -> Response:
    game = await _game(request)
    inputs = await _moment(request, game)
    faces = tuple(map(face, inputs["players"]))
    return page(
        request,
        "replay/replay.html",
        analysis=await thinking.analysis(game.record, reader_words(request), faces),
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


async def _game(request: Request) -> FinishedGame:
    game = await site_of(request).hall.finished_game(request.path_params["id"])
    follow_names(request, avalon=game.avalon_names)
    return game


async def _moment(request: Request, game: FinishedGame) -> dict[str, Any]:
    record, words = game.record, reader_words(request)
    number = _nearest(request.query_params.get("proposal", ""), last=len(record.proposals) + 1)
    happened = told_at(record, number)
    now = [_phase_of(number, each) for each in happened]
    explained = await thinking.explanations(game, frozenset(proposal for proposal, _ in now))
    reasons = [(each.seat, each) for each in explained if (each.proposal, each.phase) in now]
    stand_ins = record.stand_in_moves
    return await told(record, members(record.players, game.bots, game.faces), words) | {
        "game_id": request.path_params["id"],
        "origin": site_of(request).share_origin(request),
        "number": number,
        "happened": happened,
        "cards_at": partial(cards_at, record),
        "stood_in": sorted({each.seat for each in stand_ins if (each.proposal, each.phase) in now}),
        "said": list(dict.fromkeys(each for each in record.statements if each.after == number)),
        "reasons": reasons,
        "remark": partial(remark, words, record.players),
    }


def _phase_of(number: int, each: Told) -> tuple[int, str]:
    """The proposal and the phase under which its moves are filed."""
    if each.happening is Happening.EVENT:
        return each.board.events[-1].after, each.board.events[-1].kind
    return number, _PHASES[each.happening]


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
