"""Turns each proposal or mission that a sentence cites into a link to that moment of a replay."""

import re
from typing import Final

from markupsafe import Markup, escape

from resistance.game import Board
from resistance.wording import Words

# A marked number, with the word before it if it is the first of its list.
_CITATION: Final = re.compile(r"(?:(\w+\s)?\x01)?\x02(\d+):(\d+)\x03")


class Citing(Words):
    """Words that mark what they cite, for `linked`. A mission stands for its last proposal."""

    def __init__(self, words: Words, board: Board) -> None:
        self.language, self.avalon, self._words = words.language, words.avalon, words
        self._moments = {str(each.mission): n for n, each in enumerate(board.proposals, 1)}

    def gettext(self, message: str, /, **params: object) -> str:
        return self._words.gettext(message, **self._marked(message, params))

    def ngettext(self, one: str, many: str, count: int, /, **params: object) -> str:
        return self._words.ngettext(one, many, count, **self._marked(one, params))

    def _marked(self, message: str, params: dict[str, object]) -> dict[str, object]:
        if "{proposal}" in message:
            return params | {"proposal": "\x01\x02{0}:{0}\x03".format(params["proposal"])}
        return params | {
            name: "\x01" + re.sub(r"\d", self._mark_mission, str(params[name]))
            for name in ("mission", "missions")
            if name in params
        }

    def _mark_mission(self, number: re.Match[str]) -> str:
        return f"\x02{self._moments.get(number[0], 0)}:{number[0]}\x03"


def linked(sentence: str) -> Markup:
    return Markup(_CITATION.sub(r'<a href="?proposal=\2">\1\3</a>', str(escape(sentence))))
