"""Requests' bodies: read up to a limit, and held to a shape."""

from contextlib import suppress
from typing import Annotated, Any, Final, TypeVar
from urllib.parse import parse_qsl

from msgspec import Meta, Struct
from starlette.requests import ClientDisconnect, Request
from starlette.types import Scope

from resistance.game import MalformedInput, ResistanceError
from resistance.game.parsing import convert, parse_json
from resistance.tables.commands import Command, PersonId

MOST_BYTES: Final = 16 * 1024
# In all of a body's lists together, or a head's. The longest game in a notebook has under 500.
MOST_ITEMS: Final = 1000
MOST_PARAMETERS: Final = 100

T = TypeVar("T")


class TooLarge(ResistanceError):
    """The body is past the limit."""


class NewTable(Struct):
    """`rules` is a preset with any options on top, as in a game record. `club` is a code."""

    name: str
    rules: dict[str, Any] | None = None
    club: str | None = None


class NewPerson(Struct):
    """A name of 1 to 20 characters, unlike any other at the table.

    The same name with the same `id` gets the same token again, so draw it at random, like a secret.
    """

    name: str
    id: Annotated[str, Meta(min_length=16, max_length=200)] | None = None


class NewOnlooker(NewPerson):
    """With `watching`, they only look on, and are given no seat."""

    watching: bool = False


class CardRequest(Struct):
    """Which of the things that a seat has been shown its role card is to show alone, from 1."""

    secret: int = 0


class SeatRequest(Struct):
    """The seat that is asked for."""

    player: PersonId


class MoveCode(Struct):
    """Good once, for five minutes."""

    move_code: str


class Hello(Struct):
    """The first message on a socket. A null token looks on."""

    token: str | None


class PageMessage(Struct):
    """A command on a page's socket. Its answer repeats the `number`."""

    number: int
    command: Any
    player: int | None = None


class _OneCommand(Struct, array_like=True):
    """Msgspec works out a struct's fields once, but a bare union at every call: 40 times slower."""

    command: Command


def check_items(count: int, most: int = MOST_ITEMS) -> None:
    if count > most:
        raise TooLarge("too_many_items", most=most)


def check_head(scope: Scope) -> None:
    """Its lists are counted by their separators, before anything parses them."""
    query, values = scope["query_string"], b",".join([value for _, value in scope["headers"]])
    check_items(values.count(b",") + values.count(b";") + query.count(b",") + query.count(b"%"))
    check_items(query.count(b"&"), MOST_PARAMETERS)
    if len(scope["path"]) + len(query) > MOST_BYTES:
        raise TooLarge("body_too_large", most=MOST_BYTES)


async def read_body(request: Request, most: int = MOST_BYTES) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise TooLarge("body_too_large", most=most)
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise TooLarge("body_too_large", most=most)
    except ClientDisconnect:
        raise MalformedInput("invalid_json", detail="Input data was truncated") from None
    check_items(body.count(b",") + body.count(b"&"))
    return body


async def read_json(request: Request, shape: type[T]) -> T:
    return convert(parse_json(await read_body(request)), shape)


def read_message(text: str) -> PageMessage:
    check_items(text.count(",") + text.count("&"))
    return convert(parse_json(text), PageMessage)


async def read_command(request: Request) -> Command:
    return command_from(parse_json(await read_body(request)))


def command_from(parsed: object) -> Command:
    with suppress(MalformedInput):
        return convert([parsed], _OneCommand).command
    # For an error whose path starts at the body.
    command: Command = convert(parsed, Command)  # type: ignore[arg-type]
    return command


async def read_form(request: Request, most: int = MOST_BYTES) -> dict[str, str]:
    return dict(parse_qsl((await read_body(request, most)).decode(errors="replace")))
