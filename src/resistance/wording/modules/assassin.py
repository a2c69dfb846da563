"""The final shot in words."""

from typing import Final

from resistance.wording.language import N_, aliased
from resistance.wording.modules.texts import ModuleText, StepText

_SHOT: Final = StepText(
    name=N_("The final shot"),
    status=aliased(
        N_("{actor} is the assassin, and gets one guess at who the {commander} is."),
        N_("{actor} is the Assassin, and gets one guess at who {commander} is."),
    ),
    question=N_("Who is the {commander}?"),
    advice=N_("Talk it over. Guess right, and the spies win."),
    told=N_("{actor} takes the shot at {target}"),
    note=N_("Tap the target. Is it the {commander}?"),
)

TEXT: Final = ModuleText(
    name=_SHOT.name,
    icon="aim",
    rule=N_(
        "After the third success, one spy guesses who the {commander} is. "
        "A right guess wins the game for the spies."
    ),
    steps={"shot": _SHOT},
)
