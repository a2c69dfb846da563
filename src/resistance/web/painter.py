"""Draws a page's regions, each only when its inputs changed, and once for all who share them."""

from collections import defaultdict, deque
from typing import Final
from weakref import WeakKeyDictionary

from markupsafe import Markup
from starlette.requests import HTTPConnection

from resistance.tables.room import Room
from resistance.web.browser import device_token, reader_words
from resistance.web.regions import SCREEN_REGIONS, TABLE_REGIONS, Inputs, Scene
from resistance.web.site import site_of
from resistance.web.templating import render
from resistance.wording import Words

_VARIANTS_KEPT: Final = 2
_Drawn = defaultdict[tuple[str, Words], deque[tuple[Inputs, Markup]]]
_drawn_at: Final[WeakKeyDictionary[Room, _Drawn]] = WeakKeyDictionary()


class Painter:
    """One viewer's page. The shared screen ignores cookies, so it is always an onlooker's."""

    def __init__(self, connection: HTTPConnection, room: Room, *, screen: bool) -> None:
        token = None if screen else device_token(connection)
        self.key = room.key(token) if token else None
        self._connection = connection
        self._room = room
        self._screen = screen
        self._words = reader_words(connection)
        self._shown: dict[str, Inputs | None] = {}
        self._drawn = _drawn_at.setdefault(room, defaultdict(lambda: deque(maxlen=_VARIANTS_KEPT)))

    def changed(self) -> dict[str, Markup]:
        """The regions that differ from the last call; the first call gives them all."""
        view = self._room.view(self.key)
        scene = Scene(
            self._room.code, view, self._screen, site_of(self._connection), self._connection
        )
        regions = {}
        for region in SCREEN_REGIONS if self._screen else TABLE_REGIONS:
            name, inputs = region.__name__, region(scene)
            if name not in self._shown or self._shown[name] != inputs:
                self._shown[name] = inputs
                regions[name] = Markup() if inputs is None else self._draw(name, inputs)
        return regions

    def _draw(self, name: str, inputs: Inputs) -> Markup:
        variants = self._drawn[name, self._words]
        for drawn_from, html in variants:
            if drawn_from == inputs:
                return html
        html = render(self._words, f"regions/{name}.html", **inputs)
        variants.append((inputs, html))
        return html
