"""What the notebook says of entries that a mended one has put out of place."""

from collections.abc import Mapping, Sequence
from typing import Final

from resistance.wording.language import N_, Words
from resistance.wording.modules import MODULE_TEXTS

_NAMES: Final = {
    "proposal": N_("Team"),
    "vote": N_("Vote"),
    "mission": N_("Mission cards"),
    "over": N_("Roles"),
    **{kind: step.name for text in MODULE_TEXTS.values() for kind, step in text.steps.items()},
}


def left_out_lines(words: Words, phases: Mapping[int | None, Sequence[str]]) -> list[str]:
    """A line for each round, and one for what ends the game."""
    lines = []
    for number, some in phases.items():
        names = ", ".join(
            words.gettext(_NAMES[each]) for each in dict.fromkeys(some) if each in _NAMES
        )
        if number is not None:
            names = words.gettext("Round {number}: {entries}", number=number, entries=names)
        lines.append(names)
    return lines
