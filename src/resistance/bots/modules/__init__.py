"""The built-in bots' answers to the modules' questions, by rules of thumb on their beliefs."""

from typing import Final

from resistance.bots.modules import mission_cards, people, plot
from resistance.bots.modules.viewpoint import Adviser

# By the kind of question. A bot passes any other, or answers it at random.
ADVISERS: Final[dict[str, Adviser]] = {
    "trap": mission_cards.handle_one,
    "swap": mission_cards.handle_one,
    "appoint": people.ally,
    "give": plot.give,
    "strong_leader": plot.strong_leader,
    "no_confidence": plot.no_confidence,
    "spotlight": plot.spotlight,
    "close_eye": plot.close_eye,
    "which_card": plot.which_card,
    "take_responsibility": people.opponent,
    "overheard": people.unknown,
    "open_up": people.ally,
    "establish_confidence": people.ally,
}
