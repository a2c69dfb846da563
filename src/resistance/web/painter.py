"""Draws a page's regions, each only when its inputs changed, and once for all who share them."""

from typing import Final
from weakref import WeakKeyDictionary

from markupsafe import Markup
from starlette.requests import HTTPConnection

from resistance.tables.room import Room
from resistance.tables.view import DeviceView, PublicTable
from resistance.web.browser import device_token, reader_words
from resistance.web.patches import STEADY_REGIONS, patches, without_progress
from resistance.web.regions import SCREEN_REGIONS, TABLE_REGIONS, Inputs, Scene
from resistance.web.site import site_of
from resistance.web.templating import render
from resistance.wording import Words

_VARIANTS_KEPT: Final = 3


class _Drawings:
    """What has been drawn of a table as it is now. The next change drops it all."""

    def __init__(self) -> None:
        self._table: PublicTable | None = None
        self._variants: dict[tuple[str, Words], list[tuple[Inputs, Markup]]] = {}

    def follow(self, table: PublicTable) -> None:
        if table is not self._table:
            self._table = table
            self._variants.clear()

    def draw(self, words: Words, element: str, template: str, inputs: Inputs) -> Markup:
        variants = self._variants.setdefault((element, words), [])
        for drawn_from, html in variants:
            if drawn_from == inputs:
                return html
        html = render(words, f"regions/{template}.html", **inputs)
        variants.insert(0, (inputs, html))
        del variants[_VARIANTS_KEPT:]
        return html


_drawings_at: Final[WeakKeyDictionary[Room, _Drawings]] = WeakKeyDictionary()


class Painter:
    """One viewer's page. The shared screen ignores cookies, so it is always an onlooker's."""

    def __init__(self, connection: HTTPConnection, room: Room, *, screen: bool) -> None:
        token = None if screen else device_token(connection)
        self.key = room.key(token) if token else None
        self._connection = connection
        self._site = site_of(connection)
        self._room = room
        self._screen = screen
        self._words = reader_words(connection)
        self._regions = SCREEN_REGIONS if screen else TABLE_REGIONS
        self._unsteady = [each for each in self._regions if each not in STEADY_REGIONS]
        self._steady_view: DeviceView | None = None
        self._shown: dict[str, Inputs | None] = {}
        self._drawings = _drawings_at.setdefault(room, _Drawings())

    def changed(self) -> dict[str, Markup]:
        """New contents for the elements with these ids. The first call gives every region."""
        view = self._room.view(self.key)
        scene = Scene(self._room.code, view, self._screen, self._site, self._connection)
        before, self._steady_view = self._steady_view, without_progress(view)
        self._drawings.follow(view.table)
        contents = {}
        for region in self._unsteady if before == self._steady_view else self._regions:
            name, inputs = region.__name__, region(scene)
            shown = self._shown.get(name)
            if shown == inputs and before is not None:
                continue
            self._shown[name] = inputs
            if inputs is None:
                contents[name] = Markup()
                continue
            for element, template, needs in patches(name, shown, inputs):
                contents[element] = self._drawings.draw(self._words, element, template, needs)
        return contents
