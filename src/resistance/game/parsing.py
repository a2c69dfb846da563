"""Outside JSON into typed values, with every way of failing turned into MalformedInput."""

from typing import Any, TypeVar

import msgspec

from resistance.game.errors import MalformedInput

T = TypeVar("T")


def parse_json(text: str | bytes) -> Any:
    try:
        return msgspec.json.decode(text)
    except RecursionError:
        raise MalformedInput("nested_too_deep") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise MalformedInput("invalid_json", detail=str(error)) from None


def convert(parsed: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(parsed, shape)
    except msgspec.ValidationError as error:
        raise MalformedInput("malformed", detail=str(error)) from None
