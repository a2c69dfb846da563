"""Whom each preset, option and role favours, read from games among bots.

`resistance balance` measures the data that is shipped beside this module.
"""

from functools import cache
from importlib.resources import files
from math import sqrt
from typing import Final

import msgspec
from msgspec import Struct

from resistance.game import Role, Rules, Side
from resistance.game.rules import PRESETS, SWITCHES, check_player_count

BASE: Final = "basic"
# 99%, since among dozens of comparisons the usual 95% would find effects that are not there.
_CLEAR_Z: Final = 2.576
_SMALLEST_EFFECT: Final = 0.01

# The roles that each role needs beside it to matter.
_COMPANY: Final = {
    Role.COMMANDER: (),
    Role.BODYGUARD: (Role.COMMANDER,),
    Role.FALSE_COMMANDER: (Role.COMMANDER, Role.BODYGUARD),
    Role.DEEP_COVER: (Role.COMMANDER,),
    Role.BLIND_SPY: (),
}

# For each thing that a table can choose: the rules with it, and the rules without.
COMPARISONS: Final[dict[str, tuple[Rules, Rules]]] = {
    "basic": (Rules("basic"), Rules("published")),
    "published": (Rules("published"), Rules("basic")),
    **{each: (Rules.from_dict({each: True}), Rules.from_dict({each: False})) for each in SWITCHES},
    **{
        role.value: (Rules(special_roles=(*company, role)), Rules(special_roles=company))
        for role, company in _COMPANY.items()
    },
}


def label(rules: Rules) -> str:
    """The name of a set of rules in the data: `published`, `no tie_approves`, `commander`."""
    changes = [
        each if getattr(rules, each) else f"no {each}"
        for each in SWITCHES
        if getattr(rules, each) != (each in PRESETS[rules.preset])
    ]
    return " + ".join([*changes, *rules.special_roles]) or rules.preset


VARIANTS: Final = {label(rules): rules for pair in COMPARISONS.values() for rules in pair}


class Measure(Struct, frozen=True):
    """The resistance's wins, and their share with its 95% interval."""

    games: int
    wins: int
    rate: float
    low: float
    high: float

    def favours(self, other: "Measure") -> Side | None:
        """Who is better off here than there; None if neither clearly is."""
        gain = self.wins / self.games - other.wins / other.games
        pooled = (self.wins + other.wins) / (self.games + other.games)
        error = sqrt(pooled * (1 - pooled) * (1 / self.games + 1 / other.games))
        if abs(gain) < max(_SMALLEST_EFFECT, _CLEAR_Z * error):
            return None
        return Side.RESISTANCE if gain > 0 else Side.SPIES


class Balance(Struct, frozen=True):
    """`measures[players][label]`, from games with `bot` in every seat."""

    bot: str
    seed: int
    measures: dict[int, dict[str, Measure]]

    def favours(self, choice: str, players: int) -> Side | None:
        check_player_count(players)
        chosen, other = (self.measures[players][label(rules)] for rules in COMPARISONS[choice])
        return chosen.favours(other)


@cache
def measured() -> Balance:
    data = (files("resistance.bots") / "balance.json").read_bytes()
    return msgspec.json.decode(data, type=Balance)


def favours(choice: str, players: int) -> Side | None:
    """Whom it helps to pick this preset, turn this option on, or add this special role.

    None means no clear effect. Raises IllegalMove unless there are 5 to 10 players.
    """
    return measured().favours(choice, players)
