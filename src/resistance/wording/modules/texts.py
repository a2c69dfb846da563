"""What a module has to say. Each text may use `{actor}`; see the fields for more."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from resistance.wording.language import N_

CARD_NAMES: Final = {"success": N_("Success"), "fail": N_("Fail"), "reverse": N_("Reverse")}

# A step's column in the history: the proposal that was voted on last, or the one to come.
LAST_VOTE, NEXT_VOTE = 0, 1


class StepText(NamedTuple):
    """`name` is a heading. `status` is for those who wait, `question` and `advice` for who is
    asked, and `note` for whoever keeps the notebook: these may use `{mission}`, `{team}` and,
    for the card that the step is about, `{option}`.

    `told` narrates the event, and `passed` a pass, if that is worth a line. `seen` is a private
    event on a role card. These may use `{target}`, `{option}`, `{counts[0]}` and `{mission}`.

    The event is shown with a `picture`, which may be a token; by default, with that of its option
    or its own name. That picture, or else a `mark`, stands at a seat in the history's `column`.
    The history's `legend` explains it, by default with the `name`.
    A card that `stays` lies in the middle of the table for the rest of the game.
    """

    name: str
    status: str
    question: str = ""
    advice: str = ""
    told: str = ""
    note: str = ""
    passed: str = ""
    seen: str = ""
    options: Mapping[str, str] = {}
    picture: str = ""
    mark: str = ""
    legend: str = ""
    column: int | None = None
    stays: bool = False


class TokenText(NamedTuple):
    """`picture` is a card or a piece that `art.css` names."""

    name: str
    picture: str
    rule: str = ""
    avalon_picture: str = ""


class ModuleText(NamedTuple):
    """`rule` is one sentence, for the lobby, which adds the `hint`. The guide adds `more`.

    `set_up` is what a table with real cards must lay out. `changed_sides` shows while any have.
    """

    name: str
    icon: str
    rule: str
    steps: Mapping[str, StepText] = {}
    tokens: Mapping[str, TokenText] = {}
    hint: str = ""
    set_up: str = ""
    more: tuple[str, ...] = ()
    changed_sides: str = ""
