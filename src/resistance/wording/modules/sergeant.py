"""The Sergeant in words."""

from typing import Final

from resistance.wording.language import N_, aliased
from resistance.wording.modules.texts import (
    CARD_NAMES,
    LAST_VOTE,
    NEXT_VOTE,
    ModuleText,
    StepText,
    TokenText,
)

_NAME: Final = aliased(N_("Sergeant"), N_("Excalibur"))
_POWER: Final = N_("May see one other member's card, and turn it into its opposite.")

_APPOINT: Final = StepText(
    name=aliased(N_("Naming the sergeant"), N_("Handing out Excalibur")),
    status=aliased(
        N_("{actor} is naming the team's sergeant."),
        N_("{actor} is choosing who carries Excalibur."),
    ),
    question=aliased(N_("Who is this team's sergeant?"), N_("Who carries Excalibur?")),
    advice=N_("They may turn one other card into its opposite."),
    told=aliased(
        N_("{actor} names the sergeant: {target}"), N_("{actor} gives Excalibur to {target}")
    ),
    note=aliased(
        N_("{actor} names the sergeant. Tap whom."), N_("{actor} hands out Excalibur. Tap to whom.")
    ),
    picture="sergeant",
    legend=_NAME,
    column=NEXT_VOTE,
)
_SWAP: Final = StepText(
    name=aliased(N_("The sergeant's swap"), N_("The use of Excalibur")),
    status=N_("{actor} may turn one card into its opposite."),
    question=N_("Turn someone's card into its opposite?"),
    advice=N_("Only you see what it was, and you may lie."),
    told=N_("{actor} swaps the card of {target}"),
    passed=N_("{actor} leaves the cards as they are."),
    note=N_("{actor} may swap one card. Tap whose."),
    seen=N_("Mission {mission}, the card before your swap: {target} – {option}"),
    options=CARD_NAMES,
    picture="swapped",
    legend=N_("Card swapped"),
    column=LAST_VOTE,
)

TEXT: Final = ModuleText(
    name=_NAME,
    icon="stripes",
    rule=N_(
        "The leader names one member, who may see another's card and turn it into its opposite."
    ),
    set_up=N_("Members lay their cards face down before them, so that one can be swapped."),
    more=(
        N_(
            "Leaders cannot name themselves, and the vote is on both choices. Everyone learns "
            "whose card was swapped. A Reverse card stays as it is."
        ),
    ),
    steps={"appoint": _APPOINT, "swap": _SWAP},
    tokens={"sergeant": TokenText(_NAME, "stripes", _POWER, avalon_picture="sword")},
)
