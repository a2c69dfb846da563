"""Ends this process when a bot hangs in it."""

import faulthandler
import os
from math import inf
from typing import Final

_SLACK: Final = 0.1


class Watchdog:
    """Built on `faulthandler`, whose timer needs no signal and no share of the GIL.

    It fires between `seconds` and `seconds + 2 * _SLACK` after the last `feed`.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._armed_at = -inf
        self._nowhere = os.open(os.devnull, os.O_WRONLY)

    def feed(self, now: float) -> None:
        # Arming starts a thread, which takes longer than many moves do.
        if now - self._armed_at > _SLACK:
            self._armed_at = now
            self.arm(self._seconds + 2 * _SLACK)

    def arm(self, seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, exit=True, file=self._nowhere)

    def rest(self) -> None:
        self._armed_at = -inf
        faulthandler.cancel_dump_traceback_later()
