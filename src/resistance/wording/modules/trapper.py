"""The Trapper in words."""

from typing import Final

from resistance.wording.language import N_
from resistance.wording.modules.texts import CARD_NAMES, LAST_VOTE, ModuleText, StepText

_TRAP: Final = StepText(
    name=N_("The trap"),
    status=N_("{actor} is choosing whose card to take out."),
    question=N_("Whose card do you take out?"),
    advice=N_("It will not count. Only you see it, and you may lie."),
    told=N_("{actor} takes out the card of {target}"),
    note=N_("{actor} takes out one card. Tap whose."),
    seen=N_("Mission {mission}, the card that you took out: {target} – {option}"),
    options=CARD_NAMES,
    legend=N_("Card taken out"),
    column=LAST_VOTE,
)

TEXT: Final = ModuleText(
    name=N_("Trapper"),
    icon="trap",
    rule=N_("Teams are one larger, and the leader sees one played card and takes it out."),
    set_up=N_(
        "Teams are one larger. Members lay their cards face down before them, for the "
        "leader to pick one."
    ),
    more=(
        N_("The leader must pick a card, and may pick their own. Everyone learns whose it was."),
    ),
    steps={"trap": _TRAP},
)
