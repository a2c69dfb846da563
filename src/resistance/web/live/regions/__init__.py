"""The regions of a table's page. Each function gives all that its template may show.

A region's element has its function's name as its id, and its template is in the folder that has
its module's name.

None leaves a region empty. No region holds a secret: the role card is fetched apart.
Who is awaited or drafted is asked of the `Scene`, never of its game or its table.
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
    *(lobby.setup, lobby.faces, panels.chat_form, panels.stances, panels.notes, panels.cards),
    *(controls.bar, controls.menu, controls.whose_role, controls.secrets, controls.guide),
)


_FOLDERS: Final = {
    region.__name__: region.__module__.rpartition(".")[2] for region in TABLE_REGIONS
}


def template_of(region: str, inputs: Inputs) -> str:
    """A region with several templates names one as its `part`."""
    folder = _FOLDERS[region]
    name = f"{region}_{inputs['part']}" if "part" in inputs else region
    return f"board/{name}.html" if folder == "board" else f"table/{folder}/{name}.html"
