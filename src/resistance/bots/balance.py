"""Whom each set-up, preset, option and role favours, read from games among bots.

`resistance balance` measures the data that is shipped beside this module.
"""

from functools import cache
from importlib.resources import files
from math import sqrt
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from resistance.game import Role, Rules, Side, setups
from resistance.game.rules import MISSIONS, OPTIONS, PRESETS, SWITCHES, check_player_count

BASE: Final = "basic"
# 99%, since among dozens of comparisons the usual 95% would find effects that are not there.
_CLEAR_Z: Final = 2.576
_USUAL_Z: Final = 1.96
_SMALLEST_EFFECT: Final = 0.01
# A side that wins no more than this has about an even game.
_EVEN: Final = 0.55

# The roles that each role needs beside it to matter.
_COMPANY: Final = {
    Role.COMMANDER: (),
    Role.BODYGUARD: (Role.COMMANDER,),
    Role.FALSE_COMMANDER: (Role.COMMANDER, Role.BODYGUARD),
    Role.DEEP_COVER: (Role.COMMANDER,),
    Role.BLIND_SPY: (),
}

# Whom each role helps among people, who hide a commander better than bots. See docs/balance.md.
AMONG_PEOPLE: Final = {
    Role.COMMANDER: Side.SPIES,
    Role.BODYGUARD: Side.RESISTANCE,
    Role.FALSE_COMMANDER: Side.SPIES,
    Role.DEEP_COVER: Side.SPIES,
    Role.BLIND_SPY: Side.RESISTANCE,
}

# For each thing that a table can choose: the rules with it, and the rules without.
COMPARISONS: Final[dict[str, tuple[Rules, Rules]]] = {
    "basic": (Rules("basic"), Rules("published")),
    "published": (Rules("published"), Rules("basic")),
    **{
        each: (Rules.from_dict({each: True}), Rules.from_dict({each: False}))
        for each in (*OPTIONS, "inquisitor")
    },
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


def variants(players: int, *, named_setups: bool) -> dict[str, Rules]:
    """What is measured, under the names that the data gives. The first is the plain game."""
    if named_setups:
        return {name: setup.rules for name, setup in setups.named(players).items()}
    return VARIANTS


def same_game(rules: Rules, other: Rules, players: int) -> bool:
    """Whether they differ only in options that change nothing for this many players."""
    alike = replace(
        rules,
        tie_approves=other.tie_approves,
        two_fails_on_mission_four=other.two_fails_on_mission_four,
    )
    return (
        alike == other
        and rules.votes_needed(players) == other.votes_needed(players)
        and all(rules.fails_needed(players, m) == other.fails_needed(players, m) for m in MISSIONS)
    )


class Measure(Struct, frozen=True):
    """The resistance's wins, and their share with its 95% interval."""

    games: int
    wins: int
    rate: float
    low: float
    high: float

    @property
    def ahead(self) -> Side | None:
        """Who wins clearly more than half; None if the game is about even."""
        if max(self.rate, 1 - self.rate) <= _EVEN:
            return None
        return Side.RESISTANCE if self.rate > _EVEN else Side.SPIES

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
        """Where this size's games are too few to tell, all sizes together may, if they agree."""
        check_player_count(players)
        if same_game(*COMPARISONS[choice], players):
            return None
        labels = [label(rules) for rules in COMPARISONS[choice]]
        chosen, other = (self.measures[players][each] for each in labels)
        overall = self.pooled(labels[0]).favours(self.pooled(labels[1]))
        gain = chosen.rate - other.rate
        agrees = gain > 0 if overall is Side.RESISTANCE else gain < 0
        return chosen.favours(other) or (overall if agrees else None)

    def pooled(self, variant: str) -> Measure:
        """All numbers of players together."""
        games = sum(size[variant].games for size in self.measures.values())
        wins = sum(size[variant].wins for size in self.measures.values())
        rate = wins / games
        margin = _USUAL_Z * sqrt(rate * (1 - rate) / games)
        return Measure(games, wins, rate, max(rate - margin, 0), min(rate + margin, 1))


@cache
def measured(file: str = "balance.json") -> Balance:
    return msgspec.json.decode((files("resistance.bots") / file).read_bytes(), type=Balance)


def of_setup(name: str, players: int) -> Measure:
    """How a named set-up goes with this many."""
    return measured("setups.json").measures[players][name]


def favours(choice: str, players: int) -> Side | None:
    """Whom it helps to pick this preset, turn this option on, or add this special role.

    None means no clear effect. Raises IllegalMove unless there are 5 to 10 players.
    """
    return measured().favours(choice, players)
