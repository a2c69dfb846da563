"""Ready-made rules, for those who set a game up. `Rules.roles` decides what is legal."""

from typing import Any, Final

from msgspec.structs import replace

from resistance.game.modules import INTERLUDES
from resistance.game.modules.inquisitor import RECOMMENDED_PLAYERS
from resistance.game.phases import OnMission, Proposing, Voting
from resistance.game.roles import Role
from resistance.game.rules import MIN_PLAYERS, PRESETS, Preset, Rules

_CORE: Final = (Role.COMMANDER, Role.BODYGUARD, Role.FALSE_COMMANDER)
_BEYOND_CORE: Final = {
    7: (Role.BLIND_SPY,),
    9: (Role.DEEP_COVER,),
    10: (Role.DEEP_COVER, Role.BLIND_SPY),
}

AVALON: Final = Rules("published", special_roles=_CORE)


def with_preset(rules: Rules, preset: Preset) -> Rules:
    """These rules with all that the presets differ in set as this one has it."""
    options: dict[str, Any] = {
        option: option in PRESETS[preset] for each in PRESETS.values() for option in each
    }
    return replace(rules, preset=preset, **options)


def phases(rules: Rules) -> tuple[str, ...]:
    """The names of the phases in which players can be awaited."""
    modules = [kind.name for kind in INTERLUDES if kind.in_play(rules)]
    return ("briefing", Proposing.name, Voting.name, OnMission.name, *modules)


def plain(rules: Rules) -> Rules:
    return replace(rules, special_roles=(), assassin_role=None, inquisitor=False)


def suggested(rules: Rules, players: int) -> Rules:
    """These rules with special roles that suit the table, and a plain spy left for the shot."""
    return replace(
        plain(rules),
        special_roles=_CORE + _BEYOND_CORE.get(max(players, MIN_PLAYERS), ()),
        inquisitor=players >= RECOMMENDED_PLAYERS,
    )
