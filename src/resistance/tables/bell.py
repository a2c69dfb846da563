"""Waking one waiter."""

import asyncio


class Bell:
    """A lighter asyncio.Event, for one waiter: a move rings one for each screen."""

    __slots__ = ("_loop", "_rung")

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._rung: asyncio.Future[None] = self._loop.create_future()

    def ring(self) -> None:
        if not self._rung.done():
            self._rung.set_result(None)

    def rung(self) -> asyncio.Future[None]:
        """Done once it has rung since the last `reset`."""
        return self._rung

    def reset(self) -> None:
        self._rung = self._loop.create_future()
