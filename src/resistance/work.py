"""The one home of work that leaves the event loop.

Each kind has a crew of its own, so that readers of old games cannot crowd out the bots of live
ones. More threads think no faster, but with a few, one table's long job holds up no other's.
"""

import asyncio
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_THREADS: Final = 3
_TURN_SECONDS: Final = 0.05


class Crew:
    def __init__(self, name: str, threads: int = _THREADS) -> None:
        self._threads = ThreadPoolExecutor(threads, name)

    def start(self, work: Callable[[], R]) -> Future[R]:
        return self._threads.submit(work)

    async def run(self, work: Callable[[], R]) -> R:
        return await asyncio.wrap_future(self.start(work))

    async def each(self, work: Callable[[T], R], items: Iterable[T]) -> list[R]:
        """In order, and in short turns, with whatever else is waiting done in between."""
        left, results = iter(items), list[R]()

        def take_turn() -> bool:
            until = time.monotonic() + _TURN_SECONDS
            for item in left:
                results.append(work(item))
                if time.monotonic() > until:
                    return True
                # Hands the interpreter to the event loop, which would else wait 5 ms for it.
                time.sleep(0)
            return False

        while await self.run(take_turn):
            pass
        return results

    def dismiss(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


BOTS: Final = Crew("bots")
# What a table waits for when its game ends, and what one reader asks for later.
AWARDS: Final = Crew("awards")
REPLAYS: Final = Crew("replays")
CLUBS: Final = Crew("clubs")
