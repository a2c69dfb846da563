"""Habits that differ between a player's games as a spy and their loyal ones, beyond chance.

Votes within a game go together, so each game is one observation: the share of its chances taken.
"""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import Final

from msgspec import Struct

from resistance.standings.habits import Count, Habit

# The chance that a player with no tell is given one, shared out among all the habits tried.
_FALSE_ALARMS: Final = 0.02
_CLEAR_Z: Final = NormalDist().inv_cdf(1 - _FALSE_ALARMS / len(Habit) / 2)
LEAST_GAMES_A_SIDE: Final = 5
# Hundreds of games can prove a gap too small for anyone at the table to use.
_LEAST_GAP: Final = 0.15


class Sample(Struct, frozen=True, array_like=True, gc=False):
    """One habit on one side: the sums of each game's share and of its square, and all counts."""

    games: int = 0
    shares: float = 0.0
    squares: float = 0.0
    count: Count = Count()

    def plus(self, game: Count) -> "Sample":
        share = game.share
        return Sample(
            self.games + 1, self.shares + share, self.squares + share**2, self.count + game
        )

    @property
    def mean(self) -> float:
        return self.shares / self.games

    @property
    def variance(self) -> float:
        return max(self.squares - self.shares * self.mean, 0.0) / (self.games - 1)


class Tell(Struct, frozen=True):
    """How often they did it on each side, and in how many games they had the chance."""

    habit: Habit
    as_spy: Count
    when_loyal: Count
    spy_games: int
    loyal_games: int


def tells(as_spy: Mapping[Habit, Sample], when_loyal: Mapping[Habit, Sample]) -> tuple[Tell, ...]:
    """The clearest first. The votes overlap, so only the clearest in each direction is told."""
    scores = {
        habit: _score(as_spy.get(habit, Sample()), when_loyal.get(habit, Sample()))
        for habit in Habit
    }
    told: dict[object, Tell] = {}
    for habit in sorted(scores, key=lambda each: -abs(scores[each])):
        if abs(scores[habit]) >= _CLEAR_Z:
            spy, loyal = as_spy[habit], when_loyal[habit]
            kind = scores[habit] > 0 if habit.is_vote else habit
            told.setdefault(kind, Tell(habit, spy.count, loyal.count, spy.games, loyal.games))
    return tuple(told.values())


def _score(spy: Sample, loyal: Sample) -> float:
    """The gap in standard errors; 0 if the games are too few or the gap too small."""
    if min(spy.games, loyal.games) < LEAST_GAMES_A_SIDE:
        return 0.0
    gap, shown = spy.mean - loyal.mean, spy.count.share - loyal.count.share
    if min(abs(gap), abs(shown)) < _LEAST_GAP or gap * shown < 0:
        return 0.0
    both = Sample(spy.games + loyal.games, spy.shares + loyal.shares, spy.squares + loyal.squares)
    # The first is exact if sides make no difference, and so is safe for few games. The second,
    # Welch's, is safe where one side varies more. The larger holds.
    shuffled = both.variance * (1 / spy.games + 1 / loyal.games)
    apart = spy.variance / spy.games + loyal.variance / loyal.games
    return gap / sqrt(max(shuffled, apart))
