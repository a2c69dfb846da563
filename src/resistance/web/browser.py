"""What a browser brings with it: its token, its language, and the site that it came from."""

from contextlib import suppress
from functools import lru_cache
from typing import Final

from starlette.requests import HTTPConnection
from starlette.responses import Response

from resistance.tables.errors import Forbidden
from resistance.tables.keys import is_token
from resistance.web.site import site_of
from resistance.wording import LANGUAGES, Words, best_language, words_for

TOKEN_COOKIE: Final = "resistance_device"
LAST_TABLE_COOKIE: Final = "resistance_table"
# Each is chosen by a link such as `?lang=cs`, and then kept in a cookie.
PREFERENCES: Final = {"lang": tuple(LANGUAGES), "names": ("resistance", "avalon", "table")}
_A_YEAR: Final = 365 * 24 * 3600


def device_token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(TOKEN_COOKIE, "")
    return token if is_token(token) else None


def remember(
    connection: HTTPConnection,
    response: Response,
    name: str,
    value: str,
    *,
    path: str = "/",
    hidden: bool = True,
) -> None:
    """Unless it is `hidden`, scripts can read it."""
    secure = site_of(connection).is_secure(connection)
    response.set_cookie(
        name, value, _A_YEAR, path=path, httponly=hidden, samesite="lax", secure=secure
    )


def remember_preferences(connection: HTTPConnection, response: Response) -> None:
    for name, allowed in PREFERENCES.items():
        if (value := connection.query_params.get(name)) and value in allowed:
            remember(connection, response, f"resistance_{name}", value)


def follow_names(connection: HTTPConnection, *, avalon: bool) -> None:
    """From here on the reader gets a table's role names, unless the device has chosen its own."""
    connection.state.table_names = "avalon" if avalon else "resistance"


def chosen_names(connection: HTTPConnection) -> str:
    return _preference(connection, "names") or "table"


def reader_words(connection: HTTPConnection, avalon: bool | None = None) -> Words:
    """`avalon` settles the names, where the set-up is the device's own."""
    accepted = connection.headers.get("accept-language", "")
    language = _preference(connection, "lang") or _accepted_language(accepted)
    names = chosen_names(connection)
    if names == "table":
        names = getattr(connection.state, "table_names", "resistance")
    return words_for(language, names == "avalon" if avalon is None else avalon)


def check_origin(connection: HTTPConnection) -> None:
    """A cookie may authorise only what our own pages ask for."""
    headers, public_url = connection.headers, site_of(connection).public_origin(connection)
    origin = headers.get("origin")
    if origin is None:
        ours = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    elif public_url and public_url.partition("://")[2] == headers.get("host"):
        # The same name over plain HTTP could be anyone on the way.
        ours = origin == public_url
    else:
        ours = origin == public_url or origin.partition("://")[2] == headers.get("host")
    if not ours:
        raise Forbidden("foreign_origin")


def _preference(connection: HTTPConnection, name: str) -> str | None:
    for value in (connection.query_params.get(name), connection.cookies.get(f"resistance_{name}")):
        if value in PREFERENCES[name]:
            return value
    return None


@lru_cache(maxsize=16)
def _accepted_language(header: str) -> str:
    """A page asks several times."""
    weights: dict[str, float] = {}
    for part in header.split(","):
        tag, _, weight = part.replace(" ", "").partition(";q=")
        with suppress(ValueError):
            weights[tag] = float(weight or 1)
    wanted = [tag for tag, weight in weights.items() if weight > 0]
    return best_language(sorted(wanted, key=lambda tag: -weights[tag]))
