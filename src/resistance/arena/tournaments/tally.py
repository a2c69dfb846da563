"""Counts of games in fixed memory. They are whole numbers, so any split sums to the same."""

from math import sqrt
from typing import Final, NamedTuple, Self

from msgspec import Struct, field

from resistance.arena.errors import Fault

FORFEITS_KEPT: Final = 3
_Z: Final = 1.959964  # 95%


class Forfeit(Struct, frozen=True):
    game: int
    bot: int
    seat: int
    phase: str
    fault: Fault


class Result(Struct, frozen=True, array_like=True):
    """For each seat, its bot and whether it ended as a spy. `spies_won` is None after a forfeit."""

    bots: tuple[int, ...]
    spies: tuple[bool, ...]
    spies_won: bool | None
    forfeiter: int | None = None


class Rate(NamedTuple):
    """A share, with its 95% confidence interval."""

    rate: float
    low: float
    high: float


def wilson(rate: float, trials: float) -> Rate:
    shift = _Z**2 / trials
    centre = (rate + shift / 2) / (1 + shift)
    spread = _Z * sqrt(rate * (1 - rate) / trials + shift / (4 * trials)) / (1 + shift)
    return Rate(rate, max(0.0, min(rate, centre - spread)), min(1.0, max(rate, centre + spread)))


class Wins(Struct):
    """The seats that a bot held and won, with the sums of squares, by game, for an interval."""

    games: int = 0
    seats: int = 0
    wins: int = 0
    seats_squared: int = 0
    wins_squared: int = 0
    seats_by_wins: int = 0

    def count(self, seats: int, wins: int) -> None:
        if seats:
            self.games += 1
            self.seats += seats
            self.wins += wins
            self.seats_squared += seats * seats
            self.wins_squared += wins * wins
            self.seats_by_wins += seats * wins

    def add(self, other: Self) -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    def rate(self) -> Rate | None:
        """Seats in one game win or lose together, so they count for less than one trial each."""
        if not self.seats:
            return None
        rate = self.wins / self.seats
        scatter = self.wins_squared - 2 * rate * self.seats_by_wins + rate**2 * self.seats_squared
        if scatter < 1e-9:
            return wilson(rate, self.games)
        # In a few games the scatter can come out tiny by luck, and must not add trials.
        return wilson(rate, min(self.seats, rate * (1 - rate) * self.seats**2 / scatter))


class BotTally(Struct):
    resistance: Wins = field(default_factory=Wins)
    spies: Wins = field(default_factory=Wins)
    overall: Wins = field(default_factory=Wins)
    forfeits: int = 0
    first_forfeits: list[Forfeit] = []
    first_loss: int | None = None
    # By phase, how often it got the default of a question that it does not know.
    defaults: dict[str, int] = {}

    def count_defaults(self, phase: str, count: int = 1) -> None:
        self.defaults[phase] = self.defaults.get(phase, 0) + count

    def add(self, later: Self) -> None:
        self.resistance.add(later.resistance)
        self.spies.add(later.spies)
        self.overall.add(later.overall)
        self.forfeits += later.forfeits
        for phase, count in later.defaults.items():
            self.count_defaults(phase, count)
        self.first_forfeits = (self.first_forfeits + later.first_forfeits)[:FORFEITS_KEPT]
        if self.first_loss is None:
            self.first_loss = later.first_loss


class Tally(Struct):
    bots: list[BotTally]
    games: int = 0
    resistance_wins: int = 0
    spy_wins: int = 0

    @classmethod
    def empty(cls, bots: int) -> Self:
        return cls([BotTally() for _ in range(bots)])

    def count(self, number: int, result: Result, forfeit: Forfeit | None = None) -> None:
        """A forfeit is a loss for its bot, and counts neither for nor against any other."""
        self.games += 1
        self.resistance_wins += result.spies_won is False
        self.spy_wins += result.spies_won is True
        seats = list(zip(result.bots, result.spies, strict=True))
        for bot in {forfeit.bot} if forfeit else set(result.bots):
            loyal, spies = seats.count((bot, False)), seats.count((bot, True))
            loyal_wins = loyal * (result.spies_won is False)
            spy_wins = spies * (result.spies_won is True)
            own = self.bots[bot]
            own.resistance.count(loyal, loyal_wins)
            own.spies.count(spies, spy_wins)
            own.overall.count(loyal + spies, loyal_wins + spy_wins)
            if forfeit:
                own.forfeits += 1
                own.first_forfeits = [*own.first_forfeits, forfeit][:FORFEITS_KEPT]
            elif own.first_loss is None and not loyal_wins + spy_wins:
                own.first_loss = number

    def add(self, later: Self) -> None:
        self.games += later.games
        self.resistance_wins += later.resistance_wins
        self.spy_wins += later.spy_wins
        for own, other in zip(self.bots, later.bots, strict=True):
            own.add(other)

    def resistance_rate(self) -> Rate | None:
        finished = self.resistance_wins + self.spy_wins
        return wilson(self.resistance_wins / finished, finished) if finished else None
