"""What a browser keeps of each club that it has opened, in a cookie a club."""

from contextlib import suppress
from typing import TYPE_CHECKING, Final, NamedTuple

from starlette.requests import HTTPConnection
from starlette.responses import Response

from resistance.storage import StorageDown
from resistance.tables.keys import is_token, key_of
from resistance.web.browser import remember
from resistance.web.site import site_of

if TYPE_CHECKING:
    from resistance.clubs.club import Club

MOST_LISTED: Final = 10
_PREFIX: Final = "resistance_club_"


class Pass(NamedTuple):
    """The link that was opened, the member who was picked, and any organiser's key."""

    code: str = ""
    member: int | None = None
    key: str | None = None


def pass_for(connection: HTTPConnection, club_id: str) -> Pass:
    """It goes by the club, so a name and a key outlast a change of link."""
    return _read(connection.cookies.get(_cookie(club_id), ""))


def keep_pass(connection: HTTPConnection, response: Response, club_id: str, kept: Pass) -> None:
    value = f"{kept.code}.{kept.member or ''}.{kept.key or ''}"
    remember(connection, response, _cookie(club_id), value)


def drop_pass(response: Response, club_id: str) -> None:
    response.delete_cookie(_cookie(club_id))


async def own_clubs(connection: HTTPConnection) -> list[tuple[str, "Club"]]:
    """Each club whose present link this browser has, with its code."""
    values = [value for name, value in connection.cookies.items() if name.startswith(_PREFIX)]
    codes = dict.fromkeys(_read(value).code for value in values[-MOST_LISTED:])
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
    code, member, key, *_ = (*value.split("."), "", "")
    number = int(member) if member.isdecimal() and len(member) < 10 else None
    return Pass(code, number, key if is_token(key) else None) if is_token(code) else Pass()
