"""A finished game's lasting page: its replay, its analysis and its record."""

from functools import partial
from typing import Any, Final

from msgspec.structs import astuple, replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.game import replay_steps
from resistance.game.phases import Proposing
from resistance.game.records.record import secrets_of
from resistance.tables.archive import FinishedGame
from resistance.web.browser import follow_names, reader_words
from resistance.web.pages.home.routes import own_table
from resistance.web.pages.replay import thinking
from resistance.web.pages.replay.seats import members
from resistance.web.render.assets import packed
from resistance.web.render.templating import page, render
from resistance.web.site import site_of
from resistance.wording.talk import remark


async def game_page(request: Request) -> Response:
    game = await _game(request)
    return page(
        request,
        "replay/replay.html",
        analysis=await thinking.analysis(game.record, reader_words(request)),
        avalon_names=game.avalon_names,
        back_to=await own_table(request, game.code),
        **await _step(request, game),
    )


async def step(request: Request) -> Response:
    """Only the parts of the page that differ from step to step."""
    inputs = await _step(request, await _game(request))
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


async def _step(request: Request, game: FinishedGame) -> dict[str, Any]:
    """A step shows one thing that happened: `kind` is the phase that it closed."""
    boards = list(replay_steps(game.record))
    number = _step_number(request.query_params.get("step", ""), last=len(boards) - 1)
    board, before = boards[number], boards[max(number - 1, 0)]
    kind = before.phase.name if number else "deal"
    proposing = kind == Proposing.name
    proposal = len(board.proposals) + proposing
    return {
        "game_id": request.path_params["id"],
        "number": number,
        "last": len(boards) - 1,
        "kind": kind,
        "board": board,
        "final": boards[-1],
        # The board has moved on to the next leader. The seats stay with the step's own.
        "stage": board if proposing else replace(board, leader=before.leader, phase=before.phase),
        "players": members(board.players, game.bots, game.faces),
        "revealed": secrets_of(game.record),
        "stand_ins": {astuple(each) for each in game.record.stand_in_moves},
        "stood_in": sorted(
            each.seat
            for each in game.record.stand_in_moves
            if (each.proposal, each.phase) == (proposal, kind)
        ),
        "reasons": [
            (seat, each)
            for seat, each in await thinking.explanations(game)
            if (each.proposal, each.phase) == (proposal, kind)
        ],
        "remark": partial(remark, reader_words(request), board.players),
    }


def _step_number(given: str, last: int) -> int:
    """A damaged link still opens the game, at the nearest step."""
    try:
        return min(max(int(given), 0), last)
    except ValueError:
        return 0


ROUTES: Final = [
    Route("/games/{id}", game_page),
    Route("/games/{id}/step", step),
    Route("/games/{id}/record", record, name="finished_record"),
]
