"""Any error of ours as a sentence."""

from typing import Final

from resistance.game import ResistanceError, Role, Side
from resistance.wording.errors.arena import ARENA_ERRORS
from resistance.wording.errors.clubs import CLUB_ERRORS
from resistance.wording.errors.files import FILE_ERRORS
from resistance.wording.errors.game import GAME_ERRORS
from resistance.wording.errors.hosting import HOSTING_ERRORS
from resistance.wording.errors.notebook import NOTEBOOK_ERRORS
from resistance.wording.errors.tables import TABLE_ERRORS
from resistance.wording.errors.terminal import TERMINAL_ERRORS
from resistance.wording.language import Words
from resistance.wording.roles import role_name

MESSAGES: Final = {
    **GAME_ERRORS,
    **TABLE_ERRORS,
    **HOSTING_ERRORS,
    **CLUB_ERRORS,
    **ARENA_ERRORS,
    **FILE_ERRORS,
    **NOTEBOOK_ERRORS,
    **TERMINAL_ERRORS,
}
_LONGEST_QUOTE: Final = 200


def error_message(words: Words, error: ResistanceError) -> str:
    params = {
        # `known` lists what may be typed, so it stays as it is typed.
        name: _quoted(value if name == "known" else _worded(words, value))
        for name, value in error.params.items()
    }
    if isinstance(cause := error.params.get("cause"), ResistanceError):
        params["cause"] = error_message(words, cause)
    message = words.gettext(MESSAGES[error.code], **params)
    if suggestion := error.params.get("suggestion"):
        message += " " + words.gettext("Did you mean “{name}”?", name=suggestion)
    return message


def _worded(words: Words, value: object) -> object:
    if isinstance(value, tuple):
        return tuple(_worded(words, each) for each in value)
    if isinstance(value, Side):
        return words.gettext("Spies") if value is Side.SPIES else words.gettext("Resistance")
    return role_name(words, value) if isinstance(value, Role) else value


def _quoted(value: object) -> str:
    """Parameters may echo the input, which can be of any length."""
    text = (", ".join(map(str, value)) or "–") if isinstance(value, tuple) else str(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
