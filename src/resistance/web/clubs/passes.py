"""What a browser keeps of each club that it has opened.

The link, the member and the key have a cookie each, set only to what is known. So the answer to a
request that came without them, such as a link's preview, takes nothing away.
"""

from contextlib import suppress
from typing import Final, NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import Response

from resistance.clubs.club import Club
from resistance.storage import StorageDown
from resistance.tables.keys import is_token, key_of
from resistance.web.browser import remember
from resistance.web.site import site_of

MOST_LISTED: Final = 10
_PREFIX: Final = "resistance_club_"
_PARTS: Final = ("", "_link", "_member")


class Pass(NamedTuple):
    """The link that was opened, the member who was picked, and any organiser's key.

    `unpicked` is the member whom "Not me" has just taken back.
    """

    code: str = ""
    member: int | None = None
    key: str | None = None
    unpicked: int | None = None


def pass_for(connection: HTTPConnection, club_id: str) -> Pass:
    """It goes by the club, so a name and a key outlast a change of link."""
    keyed, link, picked = (
        _read(connection.cookies.get(_cookie(club_id) + part, "")) for part in _PARTS
    )
    picked = picked if picked.code else keyed
    return picked._replace(code=link.code or picked.code, key=keyed.key)


def keep_pass(connection: HTTPConnection, response: Response, club_id: str, kept: Pass) -> None:
    name, (code, member, key, unpicked) = _cookie(club_id), kept
    remember(connection, response, f"{name}_link", code)
    if member or unpicked:
        remember(connection, response, f"{name}_member", f"{code}.{member or ''}..{unpicked or ''}")
    if key:
        remember(connection, response, name, f"{code}..{key}")


def drop_pass(response: Response, club_id: str) -> None:
    for part in _PARTS:
        response.delete_cookie(_cookie(club_id) + part)


async def own_clubs(connection: HTTPConnection) -> list[tuple[str, Club]]:
    """Each club whose present link this browser has, with its code."""
    values = [value for name, value in connection.cookies.items() if name.startswith(_PREFIX)]
    codes = [*dict.fromkeys(_read(value).code for value in values)][-MOST_LISTED:]
    with suppress(StorageDown):
        found = [(code, await site_of(connection).clubs.glance(code)) for code in codes if code]
        return [(code, club) for code, club in found if club]
    return []


async def own_club_with(connection: HTTPConnection, game_id: str) -> str | None:
    """The code of the game's club, if this browser has it."""
    if any(name.startswith(_PREFIX) for name in connection.cookies) and (
        club_id := await site_of(connection).hall.store.clubs.holder(game_id)
    ):
        return pass_for(connection, club_id).code or None
    return None


def _cookie(club_id: str) -> str:
    return _PREFIX + key_of("cookie", club_id)[:12]


def _read(value: str) -> Pass:
    code, member, key, unpicked, *_ = (*value.split("."), "", "", "")
    if not is_token(code):
        return Pass()
    return Pass(code, _number(member), key if is_token(key) else None, _number(unpicked))


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 10 else None
