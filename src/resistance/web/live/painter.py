"""Draws a page's regions, each only when its inputs changed, and once for all who share them."""

from collections.abc import Iterable, Set
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from markupsafe import Markup
from starlette.requests import HTTPConnection

from resistance.tables.hosting.room import Room
from resistance.tables.state import Table
from resistance.web.browser import device_token, follow_names, reader_words
from resistance.web.live.marks import Marks, only_marks_differ
from resistance.web.live.regions import SCREEN_REGIONS, TABLE_REGIONS, Region, template_of
from resistance.web.live.scene import Inputs, Scene
from resistance.web.render.templating import templates
from resistance.web.site import site_of
from resistance.wording import Words

_VARIANTS_KEPT: Final = 4
_NOTHING: Final[Inputs] = {}


class _Drawing(NamedTuple):
    inputs: Inputs
    html: str


class _Easel:
    """What a table's viewers share. An `era` lasts until anything but the marks changes."""

    def __init__(self) -> None:
        self.era = 0
        self.marks, self.marks_json = Marks(), "{}"
        self._table = Table()
        self._online: Set[str] = frozenset()
        self._drawn: dict[tuple[str, Words], list[_Drawing]] = {}

    def follow(self, table: Table, online: Set[str]) -> None:
        if table is self._table and online is self._online:
            return
        if online != self._online or not only_marks_differ(self._table, table):
            self.era += 1
            self._drawn.clear()
        self._table, self._online = table, online
        if (marks := Marks.of(table)) != self.marks:
            self.marks, self.marks_json = marks, msgspec.json.encode(marks).decode()

    def draw(self, words: Words, region: str, inputs: Inputs) -> _Drawing:
        variants = self._drawn.setdefault((region, words), [])
        for drawing in variants:
            if drawing.inputs == inputs:
                return drawing
        variants.insert(0, _Drawing(inputs, _render(words, region, inputs)))
        del variants[_VARIANTS_KEPT:]
        return variants[0]


def _render(words: Words, region: str, inputs: Inputs) -> str:
    return (
        templates(words).get_template(template_of(region, inputs)).render(inputs) if inputs else ""
    )


_easels: Final[WeakKeyDictionary[Room, _Easel]] = WeakKeyDictionary()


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
        self._easel = _easels.setdefault(room, _Easel())
        self._era = -1
        self._scene: Scene | None = None
        self._shown: dict[str, Inputs] = {}
        self._following_marks: list[Region] = []

    @property
    def marks(self) -> str:
        """As JSON, and as of the last `changed`."""
        return self._easel.marks_json

    def whole(self) -> dict[str, str]:
        """Every region and the `marks`, for the page's template, in place of a first `changed`."""
        regions = {name: Markup(html) for name, html in self.changed().items()}
        return regions | {"marks": self.marks}

    def changed(self) -> dict[str, str]:
        """New HTML for the elements with these ids. The first call gives every region."""
        room, easel, scene = self._room, self._easel, self._scene
        room.check_open()
        easel.follow(room.table, room.presence.online)
        if scene and self._era == easel.era:
            return self._draw(scene, self._following_marks) if scene.take(easel.marks) else {}
        view = room.view(self.key)
        avalon = view.table.settings.avalon_names
        if scene is None or avalon != scene.table.settings.avalon_names:
            follow_names(self._connection, avalon=avalon)
            self._words, self._shown = reader_words(self._connection), {}
        self._era = easel.era
        self._scene = Scene(room.code, view, self._screen, self._site, self._connection)
        return self._draw(self._scene, SCREEN_REGIONS if self._screen else TABLE_REGIONS)

    def _draw(self, scene: Scene, regions: Iterable[Region]) -> dict[str, str]:
        """Those whose inputs are not the ones shown."""
        drawn, shown = {}, self._shown
        self._following_marks = []
        for region in regions:
            scene.read_marks = False
            name, inputs = region.__name__, region(scene) or _NOTHING
            if scene.read_marks:
                self._following_marks.append(region)
            if shown.get(name) != inputs:
                # The drawing's own inputs, so that a table's pages keep one copy between them.
                shown[name], drawn[name] = self._easel.draw(self._words, name, inputs)
        return drawn
