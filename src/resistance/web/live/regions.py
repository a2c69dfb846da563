"""The regions of a table's page. Each function gives all that its template may show.

A region's element has its function's name as its id, and its template has that name beside it.

None leaves a region empty. No region holds a secret: the role card is fetched apart.
"""

from collections.abc import Callable
from typing import Final

from resistance.web.live.scene import Inputs, Scene
from resistance.web.pages.board import regions as board
from resistance.web.pages.table.controls import regions as controls
from resistance.web.pages.table.dock import regions as dock
from resistance.web.pages.table.lobby import regions as lobby
from resistance.web.pages.table.panels import regions as panels

Region = Callable[[Scene], Inputs | None]

SCREEN_REGIONS: Final[tuple[Region, ...]] = (
    *(lobby.qr, lobby.invite, lobby.roster, lobby.guests, lobby.in_force),
    *(board.board, board.latest, board.seats, board.ending, board.history),
    *(panels.chips, panels.hints, panels.chat),
    *(controls.notices, controls.timer, dock.stage, dock.dock),
)
TABLE_REGIONS: Final[tuple[Region, ...]] = (
    *SCREEN_REGIONS,
    *(lobby.setup, lobby.faces, panels.chat_form, panels.stances, panels.notes, panels.cards),
    *(
        panels.recap,
        controls.bar,
        controls.menu,
        controls.whose_role,
        controls.secrets,
        controls.guide,
    ),
)
# Those that depend on who is awaited or drafted. A move that changes only marks asks no other.
FOLLOWING_MARKS: Final[tuple[Region, ...]] = (
    board.seats,
    panels.hints,
    controls.notices,
    dock.dock,
)

_FOLDERS: Final = {
    region.__name__: "/".join(region.__module__.split(".")[3:-1]) for region in TABLE_REGIONS
}


def template_of(region: str, inputs: Inputs) -> str:
    """A region with several templates names one as its `part`."""
    name = f"{region}_{inputs['part']}" if "part" in inputs else region
    return f"{_FOLDERS[region]}/{name}.html"
