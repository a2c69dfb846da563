"""Ready-made rules, for those who set a game up. `Rules.roles` decides what is legal."""

from functools import lru_cache
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from resistance.game.modules import in_play
from resistance.game.phases import OnMission, Proposing, Voting
from resistance.game.roles import Role
from resistance.game.rules import MIN_PLAYERS, PRESETS, Rules

_CORE: Final = (Role.COMMANDER, Role.BODYGUARD, Role.FALSE_COMMANDER)
_BEYOND_CORE: Final = {
    7: (Role.BLIND_SPY,),
    9: (Role.DEEP_COVER,),
    10: (Role.DEEP_COVER, Role.BLIND_SPY),
}

_PAIR: Final = (Role.DEFECTOR, Role.SPY_DEFECTOR)
_MODULES: Final = ("plot_cards", "trapper", "sergeant")

AVALON: Final = Rules("published", special_roles=_CORE)


class Setup(NamedTuple):
    rules: Rules
    avalon_names: bool = False


def named(players: int, current: Rules | None = None) -> dict[str, Setup]:
    """The named set-ups for this many; `wording.options.SETUP_TEXTS` words them.

    Each settles the preset, the special roles and their names, and the modules other than the
    Inquisitor. It keeps the rest of `current`.
    """

    def over_current(base: Rules) -> Rules:
        return with_shot_held(replace(current or base, **settled(base)))

    suited = Rules(special_roles=_CORE + _BEYOND_CORE.get(players, ()))
    knights = (*(_CORE if players > 6 else _CORE[:1]), *_PAIR)
    return {
        "first": Setup(over_current(Rules())),
        "boxed": Setup(over_current(Rules("published"))),
        "roles": Setup(over_current(suited)),
        "avalon": Setup(over_current(AVALON), avalon_names=True),
        "plot": Setup(over_current(Rules("published", plot_cards=True))),
        "excalibur": Setup(
            over_current(Rules("published", sergeant=True, special_roles=knights)),
            avalon_names=True,
        ),
    }


def settled(rules: Rules) -> dict[str, object]:
    """The fields that a named set-up decides."""
    fields = ("preset", "special_roles", *_MODULES, *frozenset().union(*PRESETS.values()))
    return {field: getattr(rules, field) for field in fields}


def name_of(rules: Rules, players: int | None) -> str | None:
    """The named set-up that gives these rules to this many."""
    offers = named(players, rules) if players else {}
    return next((name for name, setup in offers.items() if setup.rules == rules), None)


@lru_cache(maxsize=256)
def sized(rules: Rules, name: str | None, players: int) -> Rules:
    """A named set-up follows the table's size. Rules with no name stay as they were chosen."""
    return named(max(players, MIN_PLAYERS), rules)[name].rules if name else rules


def as_chosen(fields: dict[str, Any], chosen_for: int | None, players: int) -> Rules:
    """What a form that was filled in for `chosen_for` players means for this many."""
    rules = with_shot_held(Rules.from_dict(fields))
    return sized(rules, name_of(rules, chosen_for), players)


def with_shot_held(rules: Rules) -> Rules:
    """The shot falls back to a plain spy once the role that was given it is out of play."""
    dealt = rules.assassin_role in (None, Role.SPY, *rules.special_roles)
    return rules if dealt else replace(rules, assassin_role=None)


def phases(rules: Rules) -> tuple[str, ...]:
    """The names of the phases in which players can be awaited."""
    modules = [step.name for each in in_play(rules) for step in each.steps if not step.by_deal]
    return ("briefing", Proposing.name, Voting.name, OnMission.name, *modules)
