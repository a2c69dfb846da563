"""The ways that storage says no."""


class Conflict(Exception):
    """The log already holds this version, or this command. Nothing was written."""


class StorageDown(Exception):
    """The database cannot be used just now. A write may or may not have been stored."""


class CannotOpen(Exception):
    """The database cannot be opened. `code` says why, and `params` gives the details."""

    def __init__(self, code: str, /, **params: str) -> None:
        super().__init__(code, params)
        self.code = code
        self.params = params


def cause_of(error: BaseException) -> str:
    """The driver's own first line. The rest, and SQLAlchemy's wrapping, may quote stored rows."""
    error = getattr(error, "orig", None) or error
    text = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return " ".join(text.splitlines()[0].split())
