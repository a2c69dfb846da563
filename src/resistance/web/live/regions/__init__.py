"""The regions of a table's page. Each function gives all that its template may show.

A region's element has its function's name as its id, and its template is in the folder that has
its module's name.

None leaves a region empty. No region holds a secret: the role card is fetched apart.
One that shows who is awaited, or the draft, must be known to progress.py.
"""

from collections.abc import Callable
from typing import Final

from resistance.web.live.regions import board, controls, dock, lobby, panels
from resistance.web.live.regions.scene import Inputs, Scene

Region = Callable[[Scene], Inputs | None]

SCREEN_REGIONS: Final[tuple[Region, ...]] = (
    *(lobby.qr, lobby.invite, lobby.roster, lobby.guests, lobby.in_force),
    *(board.board, board.latest, board.seats, board.ending, board.history),
    *(panels.chips, panels.hints, panels.chat),
    *(controls.notices, controls.timer, dock.stage, dock.dock),
)
TABLE_REGIONS: Final[tuple[Region, ...]] = (
    *SCREEN_REGIONS,
    *(lobby.setup, lobby.faces, panels.chat_form, panels.notes),
    *(controls.bar, controls.menu, controls.whose_role, controls.guide),
)


def _template(region: Region) -> str:
    folder = region.__module__.rpartition(".")[2]
    return f"{'' if folder == 'board' else 'table/'}{folder}/{region.__name__}.html"


# With the two parts of regions that are also sent alone.
TEMPLATES: Final = {region.__name__: _template(region) for region in TABLE_REGIONS} | {
    "seat": "board/one_seat.html",
    "awaited": "table/dock/awaited.html",
}
