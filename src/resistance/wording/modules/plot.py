"""The plot in words: drawing the cards and handing them out."""

from typing import Final

from resistance.wording.language import N_
from resistance.wording.modules.plot_cards import CARDS, NAMES, STEPS
from resistance.wording.modules.texts import ModuleText, StepText, TokenText

_NAME: Final = N_("Plot cards")

_DRAW: Final = StepText(
    name=_NAME,
    status=N_("{actor} draws a plot card. Which is it?"),
    told=N_("{actor} draws: {option}"),
    options=NAMES,
)
_GIVE: Final = StepText(
    name=_NAME,
    status=N_("{actor} is handing out: {option}"),
    question=N_("Who gets “{option}”?"),
    advice=N_("Give it to someone you trust."),
    told=N_("{actor} gives “{option}” to {target}"),
    note=N_("{actor} hands out “{option}”. Tap to whom."),
    options=NAMES,
)
_SPOTLIT: Final = TokenText(
    NAMES["spotlight"], "beam", N_("Everyone will see the card that they play.")
)

TEXT: Final = ModuleText(
    name=_NAME,
    icon="deck",
    rule=N_("Each round's first leader hands out cards that give other players a power."),
    set_up=N_("Shuffle the plot cards: seven with 5 or 6 players, all fifteen with more."),
    more=(
        N_(
            "The leader draws one card with 5 or 6 players, two with 7 or 8, and three with "
            "more. They lie face up. Holders who compete decide in turn, clockwise from the "
            "leader."
        ),
    ),
    steps={"draw": _DRAW, "give": _GIVE, **STEPS},
    tokens={**CARDS, "spotlit": _SPOTLIT},
)
