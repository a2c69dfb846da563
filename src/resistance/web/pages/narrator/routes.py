"""The narrator, which sets up a game with real cards and calls its ceremony."""

from collections import Counter
from typing import Any, Final
from urllib.parse import urlencode

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.game import Board, IllegalMove, Rules
from resistance.game.parsing import convert, parse_json
from resistance.game.rules import MIN_PLAYERS, check_player_count
from resistance.web.browser import reader_words
from resistance.web.render.templating import page
from resistance.wording import Words
from resistance.wording.ceremony import ceremony, showings
from resistance.wording.errors.messages import error_message


async def narrator(request: Request) -> Response:
    """The whole set-up is in the address: `?players=7&rules={…}`."""
    given = request.query_params
    count = convert(parse_json(given.get("players", str(MIN_PLAYERS))), int)
    check_player_count(count)
    rules = Rules.from_dict(parse_json(given.get("rules", "{}")))
    shown = _set_up(reader_words(request), rules, count)
    query = set_up_query(rules, count)
    return page(
        request, "narrator/narrator.html", count=count, rules=rules, set_up_query=query, **shown
    )


def set_up_query(rules: Rules, count: int) -> str:
    """How the narrator and the notebook hand a set-up to each other."""
    return urlencode({"players": count, "rules": msgspec.json.encode(rules.to_dict())})


def _set_up(words: Words, rules: Rules, count: int) -> dict[str, Any]:
    try:
        board = Board.start([""] * count, rules)
    except IllegalMove as error:
        return {"misfit": error_message(words, error), "lines": ()}
    return {
        "misfit": None,
        "board": board,
        "cards": Counter(rules.roles(count)),
        "lines": ceremony(words, rules, count),
        "needless": not showings(rules, count),
    }


ROUTES: Final = [Route("/narrator", narrator)]
