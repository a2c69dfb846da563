"""The Inquisitor in words."""

from typing import Final

from resistance.wording.language import N_, aliased
from resistance.wording.modules.texts import ModuleText, StepText, TokenText

_NAME: Final = aliased(N_("Inquisitor"), N_("Lady of the Lake"))
_START: Final = aliased(
    N_("The Inquisitor's token starts on the first leader's right."),
    N_("The Lady of the Lake starts on the first leader's right."),
)

_CHECK: Final = StepText(
    name=aliased(N_("The Inquisitor's check"), N_("The Lady of the Lake's check")),
    status=N_("{actor} is choosing whose side to check."),
    question=N_("Whose side do you want to learn?"),
    advice=N_("Only you see the answer, and you may lie about it."),
    told=N_("{actor} checks the side of {target}"),
    note=N_("{actor} checks a player. Tap whom."),
    picture="inquisitor",
)

TEXT: Final = ModuleText(
    name=_NAME,
    icon="lens",
    rule=N_("After missions 2, 3 and 4, the holder of a token learns one player's side."),
    hint=N_("Best with 7 or more."),
    set_up=_START,
    more=(
        _START,
        N_(
            "The holder may lie about the answer. The token goes to the player who was checked, "
            "and nobody who has held it can be checked."
        ),
    ),
    steps={"check": _CHECK},
    tokens={"inquisitor": TokenText(_NAME, "lens")},
)
