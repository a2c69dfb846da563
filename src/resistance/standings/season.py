"""The running totals of a club. Their size follows its members and set-ups, not its games."""

from collections.abc import Hashable, Sequence
from typing import Final, Generic, TypeVar

from msgspec import Struct, field

from resistance.game import Role, Side
from resistance.game.rules import MISSIONS
from resistance.standings.facts import Facts, SeatFacts
from resistance.standings.habits import Count, Habit
from resistance.standings.rating import START, Entrant, Skill, edges_of, rated, weight_of
from resistance.standings.tells import Sample

Id = TypeVar("Id", bound=Hashable)

MOST_POINTS: Final = 64


class Point(Struct, frozen=True, array_like=True, gc=False):
    """The rating, give or take `doubt`, after so many games, the last of them `at`."""

    games: int
    at: float
    rating: int
    doubt: int


class Hiding(Struct, frozen=True):
    """Games as a spy. `missions` are those that they got through unsuspected, of all played.

    `unmasked[n]` counts the games in which they were found out after n such missions.
    """

    missions: Count = Count()
    unmasked: tuple[int, ...] = (0,) * len(MISSIONS)
    never_unmasked: int = 0

    @property
    def games(self) -> int:
        return sum(self.unmasked) + self.never_unmasked

    def plus(self, hidden: Count, *, unmasked: bool) -> "Hiding":
        counts = (n + (unmasked and at == hidden.times) for at, n in enumerate(self.unmasked))
        return Hiding(self.missions + hidden, tuple(counts), self.never_unmasked + (not unmasked))


class Career(Struct, Generic[Id]):
    """One member's totals. `sides`, `roles` and `partners` count wins of games."""

    skill: Skill = Skill()
    curve: list[Point] = []
    sides: dict[Side, Count] = {}
    roles: dict[Role, Count] = {}
    partners: dict[Id, Count] = {}
    backed_spies: Count = Count()
    backed_clean: Count = Count()
    hiding: Hiding = Hiding()
    habits: dict[Side, dict[Habit, Sample]] = field(default_factory=lambda: {s: {} for s in Side})

    @property
    def total(self) -> Count:
        return sum(self.sides.values(), Count())

    def add(self, seat: SeatFacts, partners: Sequence[Id], skill: Skill, at: float) -> None:
        result = Count(int(seat.won), 1)
        self.sides[seat.side] = self.sides.get(seat.side, Count()) + result
        self.roles[seat.role] = self.roles.get(seat.role, Count()) + result
        for partner in partners:
            self.partners[partner] = self.partners.get(partner, Count()) + result
        self.backed_spies += seat.backed_spies
        self.backed_clean += seat.backed_clean
        if seat.hidden is not None:
            self.hiding = self.hiding.plus(seat.hidden, unmasked=seat.unmasked)
        samples = self.habits[seat.side]
        for habit, count in seat.habits.items():
            samples[habit] = samples.get(habit, Sample()).plus(count)
        self.skill = skill
        self._plot(Point(self.total.of, at, round(START + skill.mu), round(skill.sigma)))

    def _plot(self, latest: Point) -> None:
        """Keep the latest, and every point, every second one, every fourth: as many as fit."""
        stride = 1 << ((latest.games - 1) // MOST_POINTS).bit_length()
        self.curve = [*(each for each in self.curve if each.games % stride == 0), latest]


class Season(Struct, Generic[Id]):
    """The same games in the same order give the same season, however often it was stored."""

    games: int = 0
    careers: dict[Id, Career[Id]] = {}
    edges: dict[str, Skill] = {}

    def add(self, facts: Facts, members: Sequence[Id | None], at: float = 0.0) -> None:
        """Count one more game, in place. `members` has an id or None for each seat.

        A seat that a bot mostly played does not count, nor do two seats of one member, as after a
        merge. Such a seat plays as a newcomer would.
        """
        counted = {
            seat: member
            for seat, (member, played) in enumerate(zip(members, facts.seats, strict=True))
            if member is not None and not played.by_bot and members.count(member) == 1
        }
        if not counted:
            return
        self.games += 1
        careers = {seat: self.careers.setdefault(m, Career()) for seat, m in counted.items()}
        seats = [
            Entrant(careers[n].skill if n in careers else Skill(), each.won, weight_of(each, facts))
            for n, each in enumerate(facts.seats)
        ]
        edges = {
            name: Entrant(self.edges.get(name, start), facts.winner is Side.SPIES)
            for name, start in edges_of(facts).items()
        }
        skills = rated([*seats, *edges.values()])
        self.edges.update(zip(edges, skills[len(seats) :], strict=True))
        for seat, career in careers.items():
            played = facts.seats[seat]
            partners = [
                member
                for other, member in counted.items()
                if other != seat and facts.seats[other].side is played.side
            ]
            career.add(played, partners, skills[seat], at)
