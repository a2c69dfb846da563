"""Doing a table's chores on time. Of the servers that hold a table, one is its keeper.

That is the server whose entry set the due time, or the one that took over from it. Should two
ever believe so at once, the log's key still lets only one of them move.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final, Protocol

from resistance.tables.decisions import chores
from resistance.tables.decisions.situation import Pace, Situation
from resistance.tables.errors import TryAgain
from resistance.tables.events import TableEvent
from resistance.tables.hosting.load import GIVE_WAY_SECONDS, Load
from resistance.tables.hosting.wall_clock import WallClock
from resistance.tables.state import Table
from resistance.work import BOTS

logger = logging.getLogger(__name__)

RETRY_SECONDS: Final = 1.0


class _Kept(Protocol):
    code: str
    table: Table

    def change(self, decision: Callable[[Situation], list[TableEvent]], /) -> Awaitable[None]: ...


class Keeper:
    """`due` is the time of the table's next chore. With a `task`, this server will see to it."""

    def __init__(self, room: _Kept, pace: Pace, clock: WallClock, load: Load) -> None:
        self._room, self._pace, self._clock, self._load = room, pace, clock, load
        self.due: float | None = None
        self.task: asyncio.Task[None] | None = None

    def move_to(self, due: float | None) -> None:
        if due != self.due:
            if self.task:
                self.task.cancel()
            self.task, self.due = None, due

    def start(self, *, on_time: bool = False) -> None:
        if self.task is None and self.due is not None:
            at = self.due if on_time else max(self.due, put_off(self._pace, self._clock.now()))
            self.task = asyncio.create_task(
                keep(self._room, self._pace, self._clock, self._load, at)
            )


async def keep(room: _Kept, pace: Pace, clock: WallClock, load: Load, due: float) -> None:
    """Runs until a change moves the due time, which cancels it."""
    await clock.sleep_until(due - chores.THINKING_TIME)
    if load.full:
        await asyncio.sleep(GIVE_WAY_SECONDS)
        due = max(due, put_off(pace, clock.now()))
    while True:
        try:
            plan = await _plan(room.table, pace, clock, due)
            await clock.sleep_until(due)
            await room.change(partial(chores.carry_out, plan=plan))
            continue
        except TryAgain:
            pass
        except Exception as error:
            logger.error("The chores of table %s failed with %s.", room.code, type(error).__name__)
        await asyncio.sleep(RETRY_SECONDS)
        due = put_off(pace, clock.now())


async def _plan(table: Table, pace: Pace, clock: WallClock, due: float) -> chores.Plan:
    """Moves are ready at a moment fixed before the thought, however short or long that is."""
    now = clock.now()
    at = max(due, now)
    ready = time.monotonic() + max(due - now, min(chores.THINKING_TIME, pace.bot_delay) / 2)
    thought = BOTS.start(partial(chores.think, table, pace, at))
    try:
        if pace.bot_delay and chores.due_seats(table, pace, at):
            await asyncio.sleep(ready - time.monotonic())
            if not thought.done():
                return chores.in_haste(table, pace, at)
        return await asyncio.wrap_future(thought)
    finally:
        thought.cancel()


def put_off(pace: Pace, now: float) -> float:
    """The soonest moment for a late chore at which the bots' thinking still cannot show."""
    return now + min(chores.THINKING_TIME, pace.bot_delay)
