"""The kinds of refusal that a table adds to the engine's."""

from resistance.game import ResistanceError


class NotFound(ResistanceError):
    """No such table or game."""


class UnknownToken(ResistanceError):
    """The token belongs to nobody at this table."""


class Forbidden(ResistanceError):
    """That is not the caller's to do."""


class NotNow(ResistanceError):
    """The table's state does not allow it."""


class TooFast(ResistanceError):
    """A rate limit was met."""


class TryAgain(ResistanceError):
    """The server cannot do it at the moment."""
