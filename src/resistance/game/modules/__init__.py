"""Optional modules. Each is one phase that may follow a mission; see `phases.Interlude`."""

from typing import Final

from resistance.game.modules.assassin import Shooting
from resistance.game.modules.inquisitor import Checking
from resistance.game.phases import Interlude

__all__ = ["INTERLUDES", "Checking", "Shooting"]

INTERLUDES: Final[tuple[type[Interlude], ...]] = (Checking, Shooting)
