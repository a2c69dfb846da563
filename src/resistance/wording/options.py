"""The presets and options, each named and explained in a sentence."""

from typing import Final, NamedTuple

from resistance.game import Rules
from resistance.game.rules import OPTIONS, SWITCHES
from resistance.wording.language import N_, Words


class OptionText(NamedTuple):
    name: str
    when_on: str
    when_off: str


class PresetText(NamedTuple):
    name: str
    summary: str


PRESET_TEXTS: Final = {
    "basic": PresetText(
        N_("Basic rules"), N_("A tie approves, anyone may sabotage, and one Fail always fails.")
    ),
    "published": PresetText(
        N_("Boxed rules"),
        N_("As in the boxed game: a team needs a majority, and only spies sabotage."),
    ),
}

OPTION_TEXTS: Final = {
    "tie_approves": OptionText(
        N_("A tie approves"),
        N_("Exactly half of the votes is enough to approve a team."),
        N_("A team needs more than half of the votes."),
    ),
    "anyone_may_sabotage": OptionText(
        N_("Anyone may sabotage"),
        N_("A Fail card counts even when a member of the resistance plays it."),
        N_("Only spies can sabotage: a Fail card from the resistance counts as Success."),
    ),
    "two_fails_on_mission_four": OptionText(
        N_("Two Fails on mission 4"),
        N_("With 7 or more players, mission 4 fails only on two Fail cards."),
        N_("One Fail card is enough to fail any mission."),
    ),
    "leader_keeps_role": OptionText(
        N_("The leader stays"),
        N_("The lead passes only when a team is rejected, not after a mission."),
        N_("The lead passes to the next seat after every rejection and every mission."),
    ),
    "targeting": OptionText(
        N_("Targeted attacks"),
        N_("The leader also picks the mission; mission 5 opens after two successes."),
        N_("The missions are played in order, from 1 to 5."),
    ),
    "isolated_spies": OptionText(
        N_("Isolated spies"),
        N_("The spies do not learn who the other spies are."),
        N_("The spies know each other from the start."),
    ),
    "inquisitor": OptionText(
        N_("Inquisitor"),
        N_("After missions 2, 3 and 4, the holder of a token learns one player's side."),
        N_("Nobody gets to check a player's side."),
    ),
}


def rules_in_force(words: Words, rules: Rules) -> list[str]:
    """A sentence for every option, whichever way it is set."""
    return [
        words.gettext(text.when_on if getattr(rules, option) else text.when_off)
        for option, text in OPTION_TEXTS.items()
        if option in OPTIONS or getattr(rules, option)
    ]


def options_on(words: Words, rules: Rules) -> list[str]:
    """The short names of the options that are on."""
    return [words.gettext(OPTION_TEXTS[each].name) for each in SWITCHES if getattr(rules, each)]
