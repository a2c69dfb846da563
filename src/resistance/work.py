"""The one home of work that leaves the event loop.

Each kind has a crew of its own, so that readers of old games cannot crowd out the bots of live
ones. More threads think no faster, but with a few, one table's long job holds up no other's.
"""

import asyncio
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Thread
from typing import Final, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_THREADS: Final = 3
_TURN_SECONDS: Final = 0.05


_in_place = False


def in_place() -> None:
    """From now on each job is done by whoever asks for it, as it must be where no thread exists."""
    global _in_place
    _in_place = True


def beside(name: str, work: Callable[[], object]) -> Thread:
    """For a server's watchers, which last as long as it does and never hold up its end."""
    thread = Thread(target=work, name=name, daemon=True)
    thread.start()
    return thread


class Crew:
    def __init__(self, name: str, threads: int = _THREADS) -> None:
        self._threads = ThreadPoolExecutor(threads, name)

    def start(self, work: Callable[[], R]) -> Future[R]:
        if not _in_place:
            return self._threads.submit(work)
        done = Future[R]()
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)
        return done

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

        while await self.run(take_turn):  # noqa: ASYNC110 - in place, nothing else would get a turn
            await asyncio.sleep(0)
        return results

    def dismiss(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


BOTS: Final = Crew("bots")
# What a table waits for when its game ends, and what one reader asks for later.
AWARDS: Final = Crew("awards")
REPLAYS: Final = Crew("replays")
CLUBS: Final = Crew("clubs")
PUZZLES: Final = Crew("puzzles", 1)
