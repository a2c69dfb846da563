"""OpenSkill's Bradley-Terry model, for sides of unequal size and chances.

Both sides weigh the same, however many they are. So a result tells only which side was the better,
and never that the whole table is better or worse than it was thought to be.

The spies are joined by *edges*: made-up players who stand for the set-up, and are rated like
anyone. They soak up whatever the rules and the club's own style give to either side, so that only
doing better than that earns points.
"""

from collections.abc import Sequence
from functools import cache
from math import hypot
from typing import Final, NamedTuple

from msgspec import Struct
from openskill.models import BradleyTerryFull

from resistance.standings.facts import Facts, SeatFacts

# Raise it with any change to the sums, and each club's stored standings are worked out anew.
METHOD: Final = 2
# What a newcomer's skill of 0 is shown as.
START: Final = 1000
# One player's luck in one game. It is large: a hundred points turn even chances into about 60%.
_BETA: Final = 150.0
# People change, so a rating never quite sets.
_TAU: Final = 2.0


class Skill(Struct, frozen=True, array_like=True, gc=False):
    mu: float = 0.0
    sigma: float = 100.0


class Entrant(NamedTuple):
    skill: Skill
    won: bool
    weight: float = 1.0


def edges_of(facts: Facts) -> dict[str, Skill]:
    """This game's edges by name, as each starts. A new set-up so inherits from those like it."""
    players = len(facts.seats)
    return {
        "any": Skill(sigma=200.0),
        f"{players}": Skill(sigma=120.0),
        f"any/{facts.setup}": Skill(sigma=150.0),
        f"{players}/{facts.setup}": Skill(sigma=60.0),
    }


def weight_of(seat: SeatFacts, facts: Facts) -> float:
    """1 where the sides are of one size, and more on the smaller one."""
    return 2 * sum(each.won != seat.won for each in facts.seats) / len(facts.seats)


def rated(entrants: Sequence[Entrant]) -> list[Skill]:
    """Each one's skill after the game."""
    model = _model()
    # OpenSkill's own weights scale only the update, and not a side's strength.
    before = [model.rating(w * skill.mu, w * hypot(skill.sigma, _TAU)) for skill, _, w in entrants]
    sides = [
        [rating for rating, each in zip(before, entrants, strict=True) if each.won is won]
        for won in (True, False)
    ]
    winners, losers = map(iter, model.rate(sides))
    after = ((next(winners if won else losers), weight) for _, won, weight in entrants)
    return [Skill(each.mu / weight, each.sigma / weight) for each, weight in after]


@cache
def _model() -> BradleyTerryFull:
    # The default gamma slows the fall of sigma, to suit races among many teams.
    return BradleyTerryFull(beta=_BETA, tau=0.0, gamma=lambda *_: 1.0)
