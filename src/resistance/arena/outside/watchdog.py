"""Ends this process when a bot hangs in it."""

import faulthandler
import os
from math import inf
from typing import Final

_SLACK: Final = 0.1


class Watchdog:
    """Fires a little over `seconds` after the last `feed`, or never if that is None.

    It is built on `faulthandler`, whose timer needs no signal and no share of the GIL.
    """

    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self._fed_at = -inf
        self._nowhere = os.open(os.devnull, os.O_WRONLY)

    def feed(self, now: float) -> None:
        # Arming starts a thread, which takes longer than many moves do.
        if self._seconds and now - self._fed_at > _SLACK:
            self._fed_at = now
            self.allow(self._seconds + _SLACK)

    def allow(self, seconds: float) -> None:
        if self._seconds:
            faulthandler.dump_traceback_later(seconds, exit=True, file=self._nowhere)

    def rest(self) -> None:
        self._fed_at = -inf
        faulthandler.cancel_dump_traceback_later()
