"""Errors are a code with parameters, so that each edge can word them in its reader's language."""

from typing import Any


class ResistanceError(Exception):
    """Something was refused, and nothing changed. `code` says why; `params` gives the details."""

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    def __str__(self) -> str:
        details = ", ".join(f"{name}={value!r}" for name, value in self.params.items())
        return f"{self.code} ({details})" if details else self.code


class MalformedInput(ResistanceError):
    """The input has the wrong shape: it is no move, rule set or record at all."""


class IllegalMove(ResistanceError):
    """The input is well formed, but the rules forbid it."""


class IllegalRecord(IllegalMove):
    """A record breaks a rule. `proposal` counts from 1, and is None for the set-up or ending."""

    proposal: int | None = None

    def __str__(self) -> str:
        place = f"proposal {self.proposal}: " if self.proposal else ""
        return place + super().__str__()
