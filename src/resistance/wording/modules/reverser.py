"""The Reverse card in words."""

from typing import Final

from resistance.wording.language import N_
from resistance.wording.modules.texts import ModuleText

TEXT: Final = ModuleText(
    name=N_("Reverse cards"),
    icon="reverse",
    rule=N_("One Reverse card turns a mission's result round, and two cancel each other."),
    set_up=N_("Give each member a Reverse card too. Only a reverser may play it."),
    more=(
        N_(
            "Fail cards are counted first. Where two are needed, one Fail and one Reverse fail "
            "the mission."
        ),
    ),
)
