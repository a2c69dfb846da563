"""Draws a page's regions, each only when its inputs changed, and once for all who share them."""

from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from markupsafe import Markup
from starlette.requests import HTTPConnection

from resistance.tables.hosting.room import Room
from resistance.tables.state import Table
from resistance.web.browser import device_token, follow_names, reader_words
from resistance.web.live.marks import Marks, only_marks_differ
from resistance.web.live.regions import FOLLOWING_MARKS, SCREEN_REGIONS, TABLE_REGIONS, template_of
from resistance.web.live.scene import Inputs, Scene
from resistance.web.render.templating import render
from resistance.web.site import site_of
from resistance.wording import Words

_VARIANTS_KEPT: Final = 4


class _Drawing(NamedTuple):
    inputs: Inputs
    html: str


class _Easel:
    """The latest drawings of this turn, which a table's viewers share."""

    def __init__(self, turn: int) -> None:
        self.turn = turn
        self._drawn: dict[tuple[str, Words], list[_Drawing]] = {}

    def draw(self, words: Words, region: str, inputs: Inputs) -> _Drawing:
        variants = self._drawn.setdefault((region, words), [])
        for drawing in variants:
            if drawing.inputs == inputs:
                return drawing
        html = render(words, template_of(region, inputs), **inputs) if inputs else Markup()
        variants.insert(0, _Drawing(inputs, str(html)))
        del variants[_VARIANTS_KEPT:]
        return variants[0]


_easels: Final[WeakKeyDictionary[Room, _Easel]] = WeakKeyDictionary()


class Painter:
    """One viewer's page. The shared screen ignores cookies, so it is always an onlooker's."""

    def __init__(self, connection: HTTPConnection, room: Room, *, screen: bool) -> None:
        token = None if screen else device_token(connection)
        self.key = room.key(token) if token else None
        self._connection, self._room, self._screen = connection, room, screen
        self._site, self._words = site_of(connection), reader_words(connection)
        self._regions = SCREEN_REGIONS if screen else TABLE_REGIONS
        self._table: Table | None = None
        self._around: object = None
        self._shown: dict[str, Inputs] = {}

    def whole(self) -> dict[str, str]:
        """Every region and the `marks`, for the page's template, in place of a first `changed`."""
        regions = {name: Markup(html) for name, html in self.changed().items()}
        return regions | {"marks": msgspec.json.encode(Marks.of(self._room.table)).decode()}

    def changed(self) -> dict[str, str]:
        """New HTML for the elements with these ids. The first call gives every region."""
        room, before, regions = self._room, self._table, self._regions
        view, table = room.view(self.key), room.table
        around = room.presence.online, self._site.tunnel_status
        if before is None or before.settings.avalon_names != table.settings.avalon_names:
            follow_names(self._connection, avalon=table.settings.avalon_names)
            self._words, self._shown = reader_words(self._connection), {}
        elif around == self._around and only_marks_differ(before, table):
            regions = FOLLOWING_MARKS
        self._table, self._around = table, around
        if room not in _easels or _easels[room].turn != table.turn:
            _easels[room] = _Easel(table.turn)
        scene, drawn = Scene(room.code, view, self._screen, self._site, self._connection), {}
        for region in regions:
            name, inputs = region.__name__, region(scene) or {}
            if self._shown.get(name) != inputs:
                # The drawing's own inputs, so that a table's pages keep one copy between them.
                self._shown[name], drawn[name] = _easels[room].draw(self._words, name, inputs)
        return drawn
