"""Counting how often each of many callers does something, in one number a caller."""

import time
from collections.abc import Hashable
from typing import NamedTuple


class Rate(NamedTuple):
    """`burst` at once, and then `per_second`."""

    burst: int
    per_second: float


class Meter:
    """A token bucket for each caller, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: dict[Hashable, float] = {}
        self._prune_at = 1024

    def __len__(self) -> int:
        return len(self._full_at)

    def wait(self, caller: Hashable, cost: int = 1) -> float:
        """The seconds until the caller can afford this; 0 or less means now."""
        owed = max(self._full_at.get(caller, 0) - time.monotonic(), 0)
        return owed + (cost - self._rate.burst) / self._rate.per_second

    def spend(self, caller: Hashable, cost: int = 1) -> None:
        now = time.monotonic()
        self._full_at[caller] = (
            max(self._full_at.get(caller, 0), now) + cost / self._rate.per_second
        )
        if len(self._full_at) >= self._prune_at:
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
            self._prune_at = 2 * len(self._full_at) + 1024
