"""The server's log: troubles only, each told once in a while, and never a value from a game."""

import logging
import time
import traceback
from typing import Final

REPEAT_AFTER_SECONDS: Final = 30
_MOST_REMEMBERED: Final = 1000


class Discreet(logging.Formatter):
    """An error's kind and place, without its text, which could quote a token or a role."""

    def format(self, record: logging.LogRecord) -> str:
        # Asyncio's later lines show tasks and their arguments.
        message = record.getMessage().partition("\n")[0]
        if record.name == "asyncio":
            message = message.partition("(")[0]
        lines = [f"{self.formatTime(record)} {record.levelname} {message}\n"]
        if record.exc_info and (error := record.exc_info[1]):
            lines += [*traceback.format_tb(error.__traceback__), type(error).__name__]
        return "".join(lines).rstrip()


class Unrepeated(logging.Filter):
    """A database that is down fails every request, and anyone can send bad ones."""

    def __init__(self) -> None:
        super().__init__()
        self._told_at: dict[object, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        now, told = time.monotonic(), (record.getMessage(), record.exc_info and record.exc_info[0])
        if told in self._told_at and now - self._told_at[told] < REPEAT_AFTER_SECONDS:
            return False
        if len(self._told_at) >= _MOST_REMEMBERED:
            self._told_at.clear()
        self._told_at[told] = now
        return True


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    handler.addFilter(Unrepeated())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
