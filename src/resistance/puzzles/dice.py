"""Dice that fall the same way everywhere, which `random.choice` and `shuffle` do not promise."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: str) -> None:
        self._throws = (sha256(f"{seed}/{number}".encode()).digest() for number in count())

    def below(self, limit: int) -> int:
        return int.from_bytes(next(self._throws), "big") % limit

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: next(self._throws))
