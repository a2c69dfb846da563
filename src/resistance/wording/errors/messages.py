"""Any error of ours as a sentence."""

from typing import Final

from resistance.game import ResistanceError
from resistance.wording.errors.arena import ARENA_ERRORS
from resistance.wording.errors.files import FILE_ERRORS
from resistance.wording.errors.game import GAME_ERRORS
from resistance.wording.errors.hosting import HOSTING_ERRORS
from resistance.wording.errors.notebook import NOTEBOOK_ERRORS
from resistance.wording.errors.tables import TABLE_ERRORS
from resistance.wording.errors.terminal import TERMINAL_ERRORS
from resistance.wording.language import Words

MESSAGES: Final = {
    **GAME_ERRORS,
    **TABLE_ERRORS,
    **HOSTING_ERRORS,
    **ARENA_ERRORS,
    **FILE_ERRORS,
    **NOTEBOOK_ERRORS,
    **TERMINAL_ERRORS,
}
_LONGEST_QUOTE: Final = 200


def error_message(words: Words, error: ResistanceError) -> str:
    params = {name: _quoted(value) for name, value in error.params.items()}
    message = words.gettext(MESSAGES[error.code], **params)
    if suggestion := error.params.get("suggestion"):
        message += " " + words.gettext("Did you mean “{name}”?", name=suggestion)
    return message


def _quoted(value: object) -> str:
    """Parameters may echo the input, which can be of any length."""
    text = (", ".join(map(str, value)) or "–") if isinstance(value, tuple) else str(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
