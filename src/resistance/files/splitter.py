"""A stream of text cut into games, finding its feet again after one that is not JSON."""

import re
from collections.abc import Iterator
from json import JSONDecodeError
from typing import Final

from resistance.files.text import UnreadableFile
from resistance.game import MalformedInput
from resistance.game.parsing import DECODER

MAX_GAME_LENGTH: Final = 1_000_000
MAX_GAP_MILLIONS: Final = 16

# Enough to see a whole match of the patterns below.
_LOOKAHEAD: Final = 256
# Not spaces, commas, the byte-order marks of joined files, or DOS's end-of-file mark.
_CONTENT: Final = re.compile("[^\\s,\ufeff\x1a]")
_NO_LIST_OF_GAMES: Final = re.compile(r"\[\s*\[|\[[^][{}]*\]")
_RECORD_OPENS: Final = r'\{\s*"(?:format|rules|players|roles|first_leader|proposals|assassin)"'
_PROPOSAL_OPENS: Final = r'\{\s*"(?:leader|mission|team|approve|fails|saboteurs|check)"'


class Splitter:
    """Yields each game's line, with its decoded JSON or a MalformedInput.

    Games may stand one a line, over many lines, back to back or in an array. Only the game at
    hand is kept in memory. Iterating raises UnreadableFile if the text gives out.
    """

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text = ""
        self._at = 0
        self._line = 1
        self._column = 1
        self._gap = 0
        self._in_array = False
        self._failure: UnreadableFile | None = None

    def __iter__(self) -> Iterator[tuple[int, object]]:
        while self._skip_to(_CONTENT, lookahead=0):
            char = self._text[self._at]
            if char == "[" and not self._in_array and self._opens_array():
                self._in_array = True
                self._move_to(self._at + 1)
            elif char == "]" and self._in_array:
                self._in_array = False
                self._move_to(self._at + 1)
            else:
                self._gap = 0
                yield from self._game()
        if self._failure:
            raise self._failure
        if self._in_array:
            raise UnreadableFile("array_unclosed")

    def _opens_array(self) -> bool:
        while len(self._text) - self._at < _LOOKAHEAD and self._read_more():
            pass
        return not _NO_LIST_OF_GAMES.match(self._text, self._at)

    def _game(self) -> Iterator[tuple[int, object]]:
        line = self._line
        try:
            decoded, end = self._decode()
        except MalformedInput as error:
            yield line, error
            self._skip_bad_game()
        else:
            self._move_to(end)
            yield line, decoded

    def _decode(self) -> tuple[object, int]:
        """The value that starts here, and where it ends."""
        while True:
            try:
                decoded, end = DECODER.raw_decode(self._text, self._at)
            except JSONDecodeError as error:
                # No token spans lines, so a fault before a line's end is no matter of more text.
                if self._text.find("\n", error.pos) >= 0:
                    raise self._syntax_error(error) from None
                self._check_length(error.pos if not _cut_in_string(error) else len(self._text))
                if len(self._text) - error.pos > MAX_GAME_LENGTH:
                    raise self._syntax_error(error) from None
                if self._read_more():
                    continue
                if _cut_in_string(error) or error.pos >= len(self._text):
                    raise MalformedInput("game_truncated") from None
                raise self._syntax_error(error) from None
            except RecursionError:
                raise MalformedInput("nested_too_deep") from None
            except ValueError as error:
                raise MalformedInput("invalid_json", detail=str(error)) from None
            self._check_length(end)
            return decoded, end

    def _check_length(self, end: int) -> None:
        if end - self._at > MAX_GAME_LENGTH:
            raise MalformedInput("game_too_large", most=MAX_GAME_LENGTH)

    def _syntax_error(self, error: JSONDecodeError) -> MalformedInput:
        line, column = self._place_of(error.pos)
        detail = error.msg.removesuffix(" at")
        return MalformedInput("json_syntax", line=line, column=column, detail=detail)

    def _skip_bad_game(self) -> None:
        """Go on at a record's first key, or at a line that is indented no deeper than this game."""
        if self._in_array or self._text.startswith("{\n", self._at):
            indent = min(self._column - 1, _LOOKAHEAD // 2)
            next_line = rf"\n[ \t]{{0,{indent}}}(?!{_PROPOSAL_OPENS})(?=\{{)"
        else:
            next_line = rf'\n(?!{_PROPOSAL_OPENS})(?=[^]}}\s",])'
        self._move_to(self._at + 1)
        if not self._skip_to(re.compile(f"{_RECORD_OPENS}|{next_line}"), _LOOKAHEAD):
            # Any closing bracket was skipped with the game.
            self._in_array = False

    def _skip_to(self, pattern: re.Pattern[str], lookahead: int) -> bool:
        while not (found := pattern.search(self._text, self._at)):
            self._move_to(max(self._at, len(self._text) - lookahead))
            if self._gap > MAX_GAP_MILLIONS * 1_000_000:
                raise UnreadableFile("gap_too_large", most=MAX_GAP_MILLIONS)
            if not self._read_more():
                self._move_to(len(self._text))
                return False
        self._move_to(found.start())
        return True

    def _read_more(self) -> bool:
        """Positions in the text hold only if this returns False."""
        try:
            piece = next(self._pieces, None)
        except UnreadableFile as failure:
            # The games that came before it are given first.
            self._failure, piece = failure, None
        if piece is None:
            return False
        self._text, self._at = self._text[self._at :] + piece, 0
        self._gap += len(piece)
        return True

    def _move_to(self, position: int) -> None:
        self._line, self._column = self._place_of(position)
        self._at = position

    def _place_of(self, position: int) -> tuple[int, int]:
        if lines := self._text.count("\n", self._at, position):
            return self._line + lines, position - self._text.rfind("\n", self._at, position)
        return self._line, self._column + position - self._at


def _cut_in_string(error: JSONDecodeError) -> bool:
    return error.msg.startswith("Unterminated string")
