"""Keeping the host's laptop from falling asleep in mid-game."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

from wakepy import keep

from resistance.work import beside

LOOK_EVERY_SECONDS: Final = 5
# Longer than any argument. An open page is no sign of use: tabs are forgotten overnight.
QUIET_SECONDS: Final = 20 * 60


@contextmanager
def awake_while_changing(changes: Callable[[], int]) -> Iterator[None]:
    """From when the count of changes grows until it has stood still for QUIET_SECONDS or so."""
    over, seen = threading.Event(), changes()

    def changed() -> bool:
        nonlocal seen
        before, seen = seen, changes()
        return seen != before

    def watch() -> None:
        logging.getLogger("wakepy").setLevel(logging.CRITICAL)
        while not over.wait(LOOK_EVERY_SECONDS):
            # A game matters more than this, whatever the desktop answers.
            with suppress(Exception):
                if changed():
                    with keep.running(on_fail="pass"):
                        while not over.wait(QUIET_SECONDS) and changed():
                            pass

    watcher = beside("awake", watch)
    try:
        yield
    finally:
        over.set()
        watcher.join(1)
