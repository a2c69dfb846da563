"""What can go wrong with a bot or a run."""

import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from msgspec import Struct

from resistance.game import ResistanceError

_PACKAGE = Path(__file__).parent.parent
_LONGEST_PARAMETER = 1000


class ArenaError(ResistanceError):
    """A run cannot start or go on. `trace` is a bot's traceback, where there is one."""

    trace = ""

    def traced(self, trace: str) -> Self:
        self.trace = trace
        return self


class BadBot(ArenaError):
    """There is no such bot, or it does not load."""


class BotFailure(ArenaError):
    """A bot crashed, hung, exited, or sent rubbish. An illegal move has the engine's own code."""


class Fault(Struct, frozen=True):
    """An error as plain data, to cross between processes."""

    code: str
    params: dict[str, str] = {}
    trace: str = ""

    @classmethod
    def of(cls, error: ResistanceError) -> Self:
        params = {name: _text(value) for name, value in error.params.items()}
        return cls(error.code, params, _text(getattr(error, "trace", ""), limit=20_000))

    def error(self, kind: type[ArenaError] = BotFailure) -> ArenaError:
        return kind(self.code, **self.params).traced(self.trace)


def install_command(package: str) -> str:
    return f"{sys.executable} -m pip install {package}"


def summary(error: BaseException) -> str:
    return traceback.format_exception_only(error)[-1].strip()


def bots_traceback(error: BaseException) -> str:
    """The traceback from the first frame that is the bot's own, if it adds to the summary."""
    frames = error.__traceback__
    while frames and _is_ours(frames.tb_frame.f_code.co_filename):
        frames = frames.tb_next
    trace = "".join(traceback.format_exception(type(error), error, frames)).rstrip()
    return "" if trace == summary(error) else trace


def hung_traceback(dump: Iterable[str]) -> str:
    """The bot's own frames in the last thread of a `faulthandler` dump, which is the main one."""
    frames: list[str] = []
    for line in dump:
        if not line.startswith(" "):
            frames = ["Traceback (most recent call last):"]
        elif (filename := line.split('"')[1:2]) and not _is_ours(filename[0]):
            frames.insert(1, line.rstrip())
    return "\n".join(frames)


def _is_ours(filename: str) -> bool:
    return (
        Path(filename).is_relative_to(_PACKAGE) or "importlib" in filename or "<frozen" in filename
    )


def _text(value: object, limit: int = _LONGEST_PARAMETER) -> str:
    text = ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    # JSON cannot hold a lone surrogate.
    return text[:limit].encode(errors="replace").decode()
