"""Outside JSON into typed values, with every way of failing turned into MalformedInput."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, Final, NoReturn, TypeVar

import msgspec

from resistance.game.errors import MalformedInput

T = TypeVar("T")

MAX_DEPTH: Final = 32
_LONGEST_NAME: Final = 64
_SURROGATE: Final = re.compile("[\ud800-\udfff]")


class _Ambiguous(dict[str, Any]):
    """An object that gives a key twice. Marked, not refused, so that its end is still found."""

    repeated: str


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) == len(pairs):
        return fields
    marked = _Ambiguous(fields)
    marked.repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return marked


def _number(text: str) -> float:
    # Data frames write a column with gaps, such as `fails`, as 1.0.
    number = float(text)
    return int(number) if number.is_integer() else number


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is no JSON value")


# The standard decoder, because msgspec's keeps the last of two equal keys without a word.
DECODER: Final = json.JSONDecoder(
    object_pairs_hook=_object, parse_float=_number, parse_constant=_refuse_constant
)


def parse_json(text: str | bytes) -> Any:
    try:
        if not isinstance(text, str):
            text = text.decode(json.detect_encoding(text))
        parsed = DECODER.decode(text.removeprefix("\ufeff"))
    except RecursionError:
        raise MalformedInput("nested_too_deep") from None
    except ValueError as error:
        raise MalformedInput("invalid_json", detail=str(error)) from None
    check_decoded(parsed)
    return parsed


def check_decoded(parsed: object) -> None:
    """Refuse what DECODER lets through: a repeated key, deep nesting, and broken text."""
    level = [parsed]
    for _ in range(MAX_DEPTH + 1):
        below: list[object] = []
        for value in level:
            if type(value) is int:
                continue
            if isinstance(value, list):
                below += value
            elif isinstance(value, dict):
                if isinstance(value, _Ambiguous):
                    raise MalformedInput("repeated_key", key=ascii(value.repeated)[1:-1])
                below += value.values()
                below.append("".join(value))
            elif isinstance(value, str) and not value.isascii() and _SURROGATE.search(value):
                raise MalformedInput("not_unicode")
        if not below:
            return
        level = below
    raise MalformedInput("nested_too_deep")


def convert(parsed: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(parsed, shape)
    except msgspec.ValidationError as error:
        raise MalformedInput("malformed", detail=str(error)) from None
    except UnicodeError:
        raise MalformedInput("not_unicode") from None


def expect(value: object, kind: type[T], called: str, path: str) -> T:
    """The value, if it is of this kind. The error never quotes it: it may be of any depth."""
    if not isinstance(value, kind):
        detail = f"Expected `{called}`, got `{type(value).__name__}` - at `{path}`"
        raise MalformedInput("malformed", detail=detail)
    return value


def fold(name: str) -> str:
    """A name without its letter case, spaces, hyphens and underscores."""
    return re.sub(r"[\s_-]+", "", name).casefold()


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one most likely misspells, if any."""
    by_fold = {fold(each): each for each in known}
    matches = get_close_matches(fold(name[:_LONGEST_NAME]), by_fold, n=1)
    return by_fold[matches[0]] if matches else None
