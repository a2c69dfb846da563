"""The narrator, which sets up a game with real cards and calls its ceremony."""

from collections import Counter
from typing import Any, Final

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.game import Board, IllegalMove, Rules
from resistance.game.parsing import convert, parse_json
from resistance.game.rules import MIN_PLAYERS, check_player_count
from resistance.web.browser import reader_words
from resistance.web.templating import page
from resistance.wording import Words
from resistance.wording.ceremony import ceremony, showings
from resistance.wording.errors import error_message


async def narrator(request: Request) -> Response:
    """The whole set-up is in the address: `?players=7&rules={…}`."""
    query = request.query_params
    count = convert(parse_json(query.get("players", str(MIN_PLAYERS))), int)
    check_player_count(count)
    rules = Rules.from_dict(parse_json(query.get("rules", "{}")))
    shown = _set_up(reader_words(request), rules, count)
    return page(request, "narrator.html", count=count, rules=rules, **shown)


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
