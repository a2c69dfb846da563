"""The Defectors in words."""

from typing import Final

from resistance.wording.language import N_, aliased
from resistance.wording.modules.texts import ModuleText, StepText

_ALLEGIANCE: Final = StepText(
    name=aliased(N_("The defectors' card"), N_("The Lancelots' card")),
    status=aliased(
        N_("The defectors' card is turned. What does it say?"),
        N_("The Lancelots' card is turned. What does it say?"),
    ),
    told=aliased(N_("The defectors' card: {option}"), N_("The Lancelots' card: {option}")),
    options={"switch": N_("They change sides"), "blank": N_("No change")},
    stays=True,
)

TEXT: Final = ModuleText(
    name=aliased(N_("Defectors"), N_("The Lancelots")),
    icon="switch",
    rule=N_(
        "A pair, one on each side. Rounds 3, 4 and 5 open with a card, and on a switch the "
        "two change sides."
    ),
    set_up=N_(
        "Shuffle two switch cards with three blanks. Turn one up as rounds 3, 4 and 5 begin."
    ),
    more=(
        N_(
            "Two of the five cards are switches. Mission cards, checks and victory follow the "
            "side that is held now. A switch shows nobody anything new."
        ),
    ),
    steps={"allegiance": _ALLEGIANCE},
    changed_sides=aliased(N_("Defectors have changed sides"), N_("Lancelots have changed sides")),
)
