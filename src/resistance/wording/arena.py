"""Sentences and figures that the arena's reports share."""

from resistance.game import ResistanceError
from resistance.wording.errors.arena import ARENA_ERRORS
from resistance.wording.errors.messages import error_message
from resistance.wording.language import Words


def forfeit_reason(words: Words, error: ResistanceError) -> str:
    reason = error_message(words, error)
    if error.code in ARENA_ERRORS:
        return reason
    return words.gettext("The move is illegal. {reason}", reason=reason)


def percent(words: Words, share: float, places: int = 1) -> str:
    number = words.number(100 * share, "0." + "0" * places)
    return words.gettext("{number}%", number=number)


def decimal(words: Words, number: float) -> str:
    return words.number(number, "0.0")
