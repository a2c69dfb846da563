"""What the notebook refuses, in the terms of a real table: names and missions, not seat numbers."""

from typing import Final

from resistance.wording.language import N_

NOTEBOOK_ERRORS: Final = {
    "entries_misfit": N_("This set-up does not fit the game so far, from mission {mission} on."),
    "roles_not_as_dealt": N_("The roles must match the cards in play: {cards}."),
    "roles_against_cards": N_(
        "With these roles, the team of mission {mission} cannot have played its cards."
    ),
    "roles_against_shooter": N_("{name} takes the shot, but this role cannot hold it."),
    "roles_against_shot": N_("These roles do not match how the shot went. Its target: {name}"),
}
