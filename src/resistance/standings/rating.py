"""OpenSkill's Bradley-Terry model, for sides of unequal size and chances.

Skill counts from 0, so a side is not stronger for being larger. The spies are joined by *edges*:
made-up players who stand for the set-up, and are rated like anyone. They soak up whatever the rules
and the club's own style give to either side, so that only doing better than that earns points.
"""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Final

from msgspec import Struct

from resistance.standings.facts import Facts

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

# What a newcomer's skill of 0 is shown as.
START: Final = 1000
# One player's luck in one game. It is large: a hundred points turn even chances into about 60%.
_BETA: Final = 150.0
# People change, so a rating never quite sets.
_TAU: Final = 2.0


class Skill(Struct, frozen=True, array_like=True, gc=False):
    mu: float = 0.0
    sigma: float = 100.0


def edges_of(facts: Facts) -> dict[str, Skill]:
    """This game's edges by name, as each starts. A new set-up so inherits from those like it."""
    players = len(facts.seats)
    return {
        "any": Skill(sigma=200.0),
        f"{players}": Skill(sigma=120.0),
        f"any/{facts.setup}": Skill(sigma=150.0),
        f"{players}/{facts.setup}": Skill(sigma=60.0),
    }


def rated(winners: Sequence[Skill], losers: Sequence[Skill]) -> list[Skill]:
    """Everyone's skill after the game, the winners first."""
    model = _model()
    teams = [[model.rating(each.mu, each.sigma) for each in team] for team in (winners, losers)]
    return [Skill(each.mu, each.sigma) for team in model.rate(teams) for each in team]


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull

    # The default gamma slows the fall of sigma, to suit races among many teams.
    return BradleyTerryFull(beta=_BETA, tau=_TAU, gamma=lambda *_: 1.0)
