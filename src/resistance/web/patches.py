"""Most moves are progress within a phase: a sealed choice, or a tap on the leader's draft.

Those leave most regions alone, and change one element of the others.
"""

from typing import Final

from msgspec.structs import replace

from resistance.tables.state import Draft
from resistance.tables.view import DeviceView
from resistance.web import regions
from resistance.web.regions import Inputs

# These never show who is awaited, or the draft. A region that is left out is only slower.
STEADY_REGIONS: Final = frozenset(
    {
        *(regions.bar, regions.roster, regions.setup, regions.in_force, regions.timer),
        *(regions.latest, regions.history, regions.stage, regions.chat, regions.chat_form),
        *(regions.menu, regions.whose_role, regions.guide),
    }
)

_NO_DRAFT: Final = Draft()

# The id of an element, the template of its contents, and that template's inputs.
Patch = tuple[str, str, Inputs]


def without_progress(view: DeviceView) -> DeviceView:
    """While this stays equal, so do the steady regions."""
    game = view.table.game and replace(view.table.game, waiting_for=())
    return replace(
        view, version=0, table=replace(view.table, version=0, draft=_NO_DRAFT, game=game)
    )


def patches(region: str, shown: Inputs | None, inputs: Inputs) -> list[Patch]:
    """What to draw, to bring a region from the inputs that it shows to the new ones."""
    if shown and "waiting_for" in inputs:
        progressed = shown | {"waiting_for": inputs["waiting_for"]}
        if region == "dock" and progressed == inputs:
            needs = {"board": inputs["board"], "waiting_for": inputs["waiting_for"]}
            return [("awaited", "awaited", needs)]
        if region == "seats" and progressed | {"draft": inputs["draft"]} == inputs:
            seats = {*shown["waiting_for"]} ^ {*inputs["waiting_for"]}
            seats |= {*shown["draft"]} ^ {*inputs["draft"]}
            return [(f"seat-{seat}", "seat", inputs | {"seat": seat}) for seat in sorted(seats)]
    return [(region, region, inputs)]
