"""Most calls in a template, such as `_("Approve")`, give the same every time. Make them once."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import Any, Final

from jinja2 import Environment
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

_PREFIX = "call_"


def add_pure_functions(environment: Environment, **functions: Callable[..., Any]) -> None:
    """Each must give the same for the same arguments, and no macro may have its name."""
    environment.globals.update(functions)
    for name, function in functions.items():
        environment.filters[_PREFIX + name] = _as_filter(function)


def _drawn(macro: Callable[..., str], /, *arguments: Hashable) -> str:
    """What an imported macro draws. It sees only its arguments, so every table can share that."""
    return macro(*arguments)


kept: Final = lru_cache(maxsize=16_384)(_drawn)
kept_large: Final = lru_cache(maxsize=128)(_drawn)


def _as_filter(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda _none, /, *arguments, **named: function(*arguments, **named)


class CallsAsFilters(Extension):
    """Reads `f(…)` as `(none | call_f(…))`, which for constants Jinja works out as it compiles."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        before, closes_a_call = "", []
        for token in stream:
            line, kind, name = token
            called = kind == "name" and stream.current.type == "lparen" and before != "dot"
            if called and _PREFIX + name in self.environment.filters:
                yield from (Token(line, "lparen", "("), Token(line, "name", "none"))
                yield from (Token(line, "pipe", "|"), Token(line, "name", _PREFIX + name))
                yield next(stream)
                closes_a_call.append(True)
            else:
                yield token
                if kind == "lparen":
                    closes_a_call.append(False)
                elif kind == "rparen" and closes_a_call.pop():
                    yield token
            before = kind
