"""The narrator, which sets up a game with real cards and calls its ceremony."""

from typing import Any, Final
from urllib.parse import urlencode

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from resistance.game import Board, IllegalMove, Rules
from resistance.game.parsing import convert, parse_json
from resistance.game.rules import MIN_PLAYERS, check_player_count
from resistance.game.setups import as_chosen
from resistance.web.browser import reader_words
from resistance.web.render.templating import page
from resistance.wording import Words
from resistance.wording.ceremony import ceremony, duties, showings
from resistance.wording.errors.messages import error_message
from resistance.wording.roles import cards_to_deal


async def narrator(request: Request) -> Response:
    """The whole set-up is in the address: `?players=7&rules={…}&avalon_names=true`.

    `rules_for` is the count at which the rules were chosen, if it has changed since.
    """
    given = request.query_params
    count = convert(parse_json(given.get("players", str(MIN_PLAYERS))), int)
    check_player_count(count)
    rules_for = convert(parse_json(given.get("rules_for", str(count))), int)
    rules = as_chosen(parse_json(given.get("rules", "{}")), rules_for, count)
    avalon = given.get("avalon_names")
    words = reader_words(request, None if avalon is None else convert(parse_json(avalon), bool))
    shown = _set_up(words, rules, count) | {"set_up_query": set_up_query(words, rules, count)}
    return page(request, "narrator/narrator.html", words=words, count=count, rules=rules, **shown)


def set_up_query(words: Words, rules: Rules, count: int) -> str:
    """How the narrator and the notebook hand a set-up to each other."""
    fields = {"players": count, "rules": rules.to_dict(), "avalon_names": words.avalon}
    return urlencode({name: msgspec.json.encode(value) for name, value in fields.items()})


def _set_up(words: Words, rules: Rules, count: int) -> dict[str, Any]:
    try:
        board = Board.start([""] * count, rules)
    except IllegalMove as error:
        return {"misfit": error_message(words, error), "lines": ()}
    return {
        "misfit": None,
        "board": board,
        "cards": cards_to_deal(words, rules, count),
        "duties": duties(words, rules),
        "lines": ceremony(words, rules, count),
        "needless": not showings(rules, count),
    }


ROUTES: Final = [Route("/narrator", narrator)]
