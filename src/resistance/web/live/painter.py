"""Draws a page's regions, each only when its inputs changed, and once for all who share them."""

from collections.abc import Iterable
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

from markupsafe import Markup
from starlette.requests import HTTPConnection

from resistance.tables.hosting.room import Room
from resistance.tables.view import DeviceView, PublicTable
from resistance.web.browser import device_token, follow_names, reader_words
from resistance.web.live.progress import Progress, progress_between
from resistance.web.live.regions import SCREEN_REGIONS, TABLE_REGIONS, Region, template_of
from resistance.web.live.regions.controls import notices
from resistance.web.live.regions.dock import dock
from resistance.web.live.regions.scene import Inputs, Scene
from resistance.web.render.templating import templates
from resistance.web.site import site_of
from resistance.wording import Words

_VARIANTS_KEPT: Final = 4
_NOTHING: Final[Inputs] = {}


class _Drawing(NamedTuple):
    inputs: Inputs
    html: str


class _SeatPatch(NamedTuple):
    """For the pages that show `before`: the HTML of the seats that make it `after`."""

    words: Words
    before: Inputs
    after: Inputs
    seats: dict[str, str]


class _Easel:
    """What a table's viewers share: its latest progress, and drawings until any other change."""

    def __init__(self) -> None:
        self.progress: Progress | None = None
        self._table: PublicTable | None = None
        self._drawn: dict[tuple[str, Words], list[_Drawing]] = {}
        self._patches: list[_SeatPatch] = []

    def follow(self, table: PublicTable) -> None:
        if table is not self._table:
            self.progress = progress_between(self._table, table) if self._table else None
            self._table = table
            self._patches.clear()
            if self.progress is None:
                self._drawn.clear()

    def draw(self, words: Words, template: str, inputs: Inputs) -> _Drawing:
        variants = self._drawn.setdefault((template, words), [])
        for drawing in variants:
            if drawing.inputs == inputs:
                return drawing
        variants.insert(0, _Drawing(inputs, _render(words, template, inputs)))
        del variants[_VARIANTS_KEPT:]
        return variants[0]

    def patch_seats(self, words: Words, shown: Inputs, progress: Progress) -> _SeatPatch:
        for patch in self._patches:
            if patch.words is words and (patch.before is shown or patch.before == shown):
                return patch
        after = shown | {"waiting_for": progress.game.waiting_for, "draft": progress.draft}
        # The macro alone costs a third of a template that would call it.
        seat = vars(templates(words).get_template("board/seat.html").module)["game_seat"]
        about = {name: value for name, value in after.items() if name != "players"}
        seats = {f"seat-{s}": str(seat(after["players"][s], **about)) for s in progress.touched}
        self._patches.append(_SeatPatch(words, shown, after, seats))
        return self._patches[-1]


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
        self._regions = SCREEN_REGIONS if screen else TABLE_REGIONS
        self._view: DeviceView | None = None
        self._shown: dict[str, Inputs] = {}
        self._easel = _easels.setdefault(room, _Easel())

    def whole(self) -> dict[str, Markup]:
        """Every region, for the page's template. Only in place of the first `changed`."""
        return {name: Markup(html) for name, html in self.changed().items()}

    def changed(self) -> dict[str, str]:
        """New HTML for the elements with these ids, to be put in in this order.

        The first call gives every region.
        """
        before, view = self._view, self._room.view(self.key)
        self._view = view
        avalon = view.table.settings.avalon_names
        if before is None or avalon != before.table.settings.avalon_names:
            follow_names(self._connection, avalon=avalon)
            self._words, self._shown, before = reader_words(self._connection), {}, None
        self._easel.follow(view.table)
        progress = self._easel.progress
        if progress and before and progress.is_all_between(before, view):
            patch = self._easel.patch_seats(self._words, self._shown["seats"], progress)
            self._shown["seats"] = patch.after
            return patch.seats | self._patch_dock(view, progress)
        regions = {}
        for name, inputs in self._news(view, self._regions):
            # The drawing's own inputs, so that a table's pages keep one copy between them.
            self._shown[name], regions[name] = self._easel.draw(self._words, name, inputs)
        return regions

    def _news(self, view: DeviceView, regions: Iterable[Region]) -> list[tuple[str, Inputs]]:
        """The regions whose inputs are not those shown."""
        scene = Scene(self._room.code, view, self._screen, self._site, self._connection)
        news = []
        for region in regions:
            name, inputs = region.__name__, region(scene) or _NOTHING
            if self._shown.get(name) != inputs:
                news.append((name, inputs))
        return news

    def _patch_dock(self, view: DeviceView, progress: Progress) -> dict[str, str]:
        patches = {}
        if not progress.answered.isdisjoint([each.seat for each in view.mine]):
            for name, inputs in self._news(view, [dock, notices]):
                self._shown[name] = inputs
                # Without who is awaited, one drawing serves each player who answers in this phase.
                blank = {"waiting_for": ()} if "waiting_for" in inputs else {}
                patches[name] = self._easel.draw(self._words, name, inputs | blank).html
        if progress.answered and "waiting_for" in self._shown["dock"]:
            now: Inputs = {"board": progress.game.board, "waiting_for": progress.game.waiting_for}
            self._shown["dock"] = self._shown["dock"] | now
            patches["awaited"] = self._easel.draw(self._words, "awaited", now).html
        return patches
