"""Each mission's name, and its line of story."""

from typing import Final

from resistance.game.rules import MISSIONS, SUCCESSES_TO_TARGET_LAST
from resistance.wording.language import N_, Words

_STORIES: Final = (
    (N_("The Print Shop"), N_("Ten thousand leaflets must hit the streets by dawn.")),
    (N_("The Night Train"), N_("A wagon of seized radios stops for only four minutes.")),
    (N_("The Archive"), N_("The secret police keep a file on each of you. Burn them.")),
    (N_("The Prison Gate"), N_("The guard is paid to look away for one minute.")),
    (N_("The Transmitter"), N_("One free broadcast, and the whole city will rise.")),
)


def mission_name(words: Words, mission: int) -> str:
    return words.gettext(_STORIES[mission - 1][0])


def mission_story(words: Words, mission: int) -> str:
    return words.gettext(_STORIES[mission - 1][1])


def lock_reason(words: Words) -> str:
    return words.gettext(
        "Mission {mission} opens after {count} successes.",
        mission=MISSIONS[-1],
        count=SUCCESSES_TO_TARGET_LAST,
    )
