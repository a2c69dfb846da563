"""Adding a game from the notebook. Anyone with the link may, and first says who played."""

import time
from base64 import b64decode
from datetime import UTC, datetime
from typing import Final

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.clubs.games import arrival_of
from resistance.clubs.notes import DAY_TURNS_SECONDS, ClubNotes, ended_at
from resistance.game import MalformedInput, Record, ResistanceError
from resistance.game.rules import check_player_count
from resistance.web.clubs import access
from resistance.web.guards.bodies import read_form
from resistance.web.pages.club.visit import Visit, number
from resistance.work import CLUBS

MOST_BYTES: Final = 64 * 1024


async def add_game(request: Request) -> Response:
    visit, form = await Visit.of(request), await read_form(request, MOST_BYTES)
    try:
        record = Record.from_json(b64decode(form.get("record", "")))
    except ValueError:
        raise MalformedInput("game_not_whole") from None
    check_player_count(len(record.players))
    now, error = time.time(), None
    # When the notebook saw the game end, by a clock that may be wrong.
    noted_at = min(number(form.get("noted_at")) or now, now)
    evening = noted_at - DAY_TURNS_SECONDS
    # The page's script puts this into the reader's own time.
    noted_day = form.get("noted_day") or datetime.fromtimestamp(evening, UTC).date().isoformat()
    day = form.get("day", noted_day)
    if "confirmed" not in form:
        known = [visit.club.known_as(name[:200], now) for name in record.players]
        names = [m.name if m else name for m, name in zip(known, record.players, strict=True)]
    else:
        names = [form.get(f"seat{seat}", "") for seat in range(len(record.players))]
        try:
            access.spend(request, "too_many_club_changes")
            named = replace(record, players=tuple(names))
            exact = datetime.fromtimestamp(noted_at, UTC).isoformat()
            notes = ClubNotes(ended=ended_at(exact if day == noted_day else day, now))
            if (arrival := await CLUBS.run(lambda: arrival_of(named, notes, now))) is None:
                raise MalformedInput("game_not_whole")
            loaded = await visit.clubs.load(visit.club, [arrival])
            return visit.redirect(f"/history?done={'add_game' if loaded.added else 'known_game'}")
        except ResistanceError as refusal:
            error = refusal
    seats = [
        (was, name, visit.club.named(name[:200]))
        for was, name in zip(record.players, names, strict=True)
    ]
    when = {"noted_at": int(noted_at), "evening": int(evening), "noted_day": noted_day, "day": day}
    return visit.page("add_game", error, record=form["record"], seats=seats, when=when)


ROUTES: Final = [Route("/c/{code}/games", add_game, methods=["POST"])]
