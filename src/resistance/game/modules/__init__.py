"""The optional modules, a file each. `hooks.py` is all that the rest of the engine knows of one."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Final

from resistance.game.modules.assassin import Assassin, Shooting
from resistance.game.modules.defector import Defector
from resistance.game.modules.hooks import Module, Step
from resistance.game.modules.inquisitor import Checking, Inquisitor
from resistance.game.modules.plot import Plot
from resistance.game.modules.reverser import Reverser
from resistance.game.modules.sergeant import Sergeant
from resistance.game.modules.trapper import Trapper
from resistance.game.rules import Rules

__all__ = ["MODULES", "Checking", "Shooting", "in_play", "steps_in_play"]

# Where several are due at one point, they go in this order.
MODULES: Final[list[Module]] = [
    Inquisitor(),
    Defector(),
    Plot(),
    Sergeant(),
    Trapper(),
    Reverser(),
    Assassin(),
]


@lru_cache(maxsize=1024)
def in_play(rules: Rules) -> tuple[Module, ...]:
    return tuple(module for module in MODULES if module.in_play(rules))


def steps_in_play(rules: Rules) -> Mapping[str, type[Step]]:
    """By their names, which are the kinds of their events."""
    return _steps(in_play(rules))


@cache
def _steps(modules: tuple[Module, ...]) -> Mapping[str, type[Step]]:
    return {step.name: step for module in modules for step in module.steps}
