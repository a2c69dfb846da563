"""The optional modules, a file each. `hooks.py` is all that the rest of the engine knows of one."""

from functools import lru_cache
from typing import Final

from resistance.game.modules.assassin import Assassin, Shooting
from resistance.game.modules.hooks import Module
from resistance.game.modules.inquisitor import Checking, Inquisitor
from resistance.game.rules import Rules

__all__ = ["MODULES", "Checking", "Shooting", "in_play"]

# Where several are due at one point, they go in this order.
MODULES: Final[list[Module]] = [Inquisitor(), Assassin()]


@lru_cache(maxsize=1024)
def in_play(rules: Rules) -> tuple[Module, ...]:
    return tuple(module for module in MODULES if module.in_play(rules))
