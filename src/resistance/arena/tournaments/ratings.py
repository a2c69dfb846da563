"""OpenSkill ratings, for games in which one bot may hold several seats, on either side."""

from collections import Counter
from typing import Final, NamedTuple

from openskill.models import BradleyTerryFull

from resistance.arena.tournaments.tally import Result

# Rating is serial and takes as long as a quick game, and it has settled long before this many.
RATED_GAMES: Final = 5_000


class Rating(NamedTuple):
    mu: float
    sigma: float


class Ratings:
    def __init__(self, bots: int) -> None:
        # No drift: a bot's skill stays as it is.
        self._model = BradleyTerryFull(tau=0.0)
        self._start = self._model.rating().mu
        # Counted from 0, so that the larger side does not seem the stronger. The last entry
        # sits with the spies in every game, and soaks up the edge that the rules give a side.
        self._ratings = [self._model.rating(mu=0.0) for _ in range(bots + 1)]
        self._edge = bots

    def __getitem__(self, bot: int) -> Rating:
        return Rating(self._ratings[bot].mu + self._start, self._ratings[bot].sigma)

    def count(self, result: Result) -> None:
        if result.forfeiter is not None:
            for other in sorted(set(result.bots) - {result.forfeiter}):
                self._rate([other], [result.forfeiter])
            return
        # A bot's seats on opposite sides cancel out.
        net = Counter({self._edge: 1 if result.spies_won else -1})
        for bot, spy in zip(result.bots, result.spies, strict=True):
            net[bot] += 1 if spy == result.spies_won else -1
        self._rate(sorted((+net).elements()), sorted((-net).elements()))

    def _rate(self, winners: list[int], losers: list[int]) -> None:
        model, before = self._model, list(self._ratings)
        teams = [
            # A side may have cancelled out altogether; it is then a known nothing.
            [model.rating(before[bot].mu, before[bot].sigma) for bot in team]
            or [model.rating(0.0, 1e-6)]
            for team in (winners, losers)
        ]
        for bots, team in zip((winners, losers), model.rate(teams), strict=True):
            for bot, after in zip(bots, team, strict=False):
                so_far = self._ratings[bot]
                self._ratings[bot] = model.rating(
                    so_far.mu + after.mu - before[bot].mu,
                    so_far.sigma * after.sigma / before[bot].sigma,
                )
