"""A stream of text cut into games, by the JSON parser."""

import re
from collections.abc import Iterator
from json import JSONDecodeError
from typing import Final

from resistance.files.text import UnreadableFile
from resistance.game import MalformedInput
from resistance.game.parsing import DECODER

MAX_GAME_LENGTH: Final = 1_000_000
MAX_GAP_MILLIONS: Final = 16

# What may stand between games: commas, the byte-order marks of joined files, DOS's end of file.
_BETWEEN: Final = " \t,\ufeff\x1a"
_CONTENT: Final = re.compile(f"[^\\s{_BETWEEN}]")
_LINE_END: Final = re.compile("\n")


class _Broken(Exception):
    def __init__(self, error: MalformedInput, line: int = 0) -> None:
        self.error, self.line = error, line


class Splitter:
    """Yields each game's line, with its decoded JSON or a MalformedInput.

    Games may stand one a line, over many lines, back to back or in an array. Only the game at
    hand is kept in memory. Iterating raises UnreadableFile if the text gives out, or after
    broken JSON anywhere but in JSON Lines: nothing else tells where the next game starts.
    """

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text = ""
        self._at = 0
        self._line = self._column = 1

    def __iter__(self) -> Iterator[tuple[int, object]]:
        in_array = in_lines = False
        last_line = 0
        while self._skip_to(_CONTENT):
            if self._text[self._at] == ("]" if in_array else "["):
                in_array = not in_array
                self._move_to(self._at + 1)
                continue
            line = self._line
            opens_line = not in_array and line > last_line
            try:
                yield line, self._decode(in_array)
                in_lines, last_line = opens_line and line == self._line, self._line
            except _Broken as broken:
                runs_on = broken.line > line
                follows = opens_line and self._skip_to(_LINE_END) and self._skip_to(_CONTENT)
                next_opens = follows and self._column == 1 and self._text[self._at] == "{"
                cut_short = runs_on and next_opens
                yield line, MalformedInput("game_truncated") if cut_short else broken.error
                in_lines = next_opens or (in_lines and not runs_on)
                if not (opens_line and in_lines):
                    raise UnreadableFile("rest_unread", line=line) from None
        if in_array:
            raise UnreadableFile("array_unclosed")

    def _decode(self, in_array: bool) -> object:
        """The value that starts here. Moves past it, unless it raises _Broken."""
        while True:
            try:
                decoded, end = DECODER.raw_decode(self._text, self._at)
                # Only whole games share a line, so that a broken line gets one verdict.
                after = None if in_array else _CONTENT.search(self._text, end)
                whole = isinstance(decoded, dict) and "proposals" in decoded
                shares = after and "\n" not in self._text[end : after.start()]
                if after and shares and not (whole and after[0] in "{["):
                    raise JSONDecodeError("Extra data", self._text, after.start())
            except JSONDecodeError as error:
                # No token spans lines, so a fault before a line's end is no matter of more text.
                if self._text.find("\n", error.pos) < 0 and self._read_more():
                    continue
                raise self._fault(error) from None
            except RecursionError:
                raise _Broken(MalformedInput("nested_too_deep")) from None
            except ValueError as error:
                raise _Broken(MalformedInput("invalid_json", detail=str(error))) from None
            if end - self._at > MAX_GAME_LENGTH:
                raise _Broken(MalformedInput("game_too_large", most=MAX_GAME_LENGTH))
            self._move_to(end)
            return decoded

    def _fault(self, error: JSONDecodeError) -> _Broken:
        reached = len(self._text) if error.msg.startswith("Unterminated") else error.pos
        if reached - self._at > MAX_GAME_LENGTH:
            return _Broken(MalformedInput("game_too_large", most=MAX_GAME_LENGTH))
        if reached >= len(self._text):
            return _Broken(MalformedInput("game_truncated"))
        line, column = self._place_of(error.pos)
        detail = error.msg.removesuffix(" at")
        return _Broken(MalformedInput("json_syntax", line=line, column=column, detail=detail), line)

    def _skip_to(self, pattern: re.Pattern[str]) -> bool:
        skipped = 0
        while not (found := pattern.search(self._text, self._at)):
            skipped += len(self._text) - self._at
            if skipped > MAX_GAP_MILLIONS * 1_000_000:
                raise UnreadableFile("gap_too_large", most=MAX_GAP_MILLIONS)
            self._move_to(len(self._text))
            if not self._read_more():
                return False
        self._move_to(found.start())
        return True

    def _read_more(self) -> bool:
        """False at the end, or with a whole game's length at hand. Only then do positions hold."""
        if len(self._text) - self._at > MAX_GAME_LENGTH:
            return False
        if (piece := next(self._pieces, None)) is not None:
            self._text, self._at = self._text[self._at :] + piece, 0
        return piece is not None

    def _move_to(self, position: int) -> None:
        self._line, self._column = self._place_of(position)
        self._at = position

    def _place_of(self, position: int) -> tuple[int, int]:
        if lines := self._text.count("\n", self._at, position):
            return self._line + lines, position - self._text.rfind("\n", self._at, position)
        return self._line, self._column + position - self._at
