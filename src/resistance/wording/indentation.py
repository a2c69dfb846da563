"""A template is indented for its reader, and none of that is sent."""

import re
from collections.abc import Iterator

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream


class Unindented(Extension):
    """Drops the indentation before a tag. A line of attributes or text follows after one space."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +(?=[<{])", "", source)

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for line, kind, value in stream:
            yield Token(line, kind, re.sub(r"\s* {2,}", " ", value) if kind == "data" else value)
