"""What a season says: the standings, and one member's profile."""

from typing import Final, Generic

from msgspec import Struct

from resistance.game import Role, Side
from resistance.standings.habits import Count
from resistance.standings.rating import START
from resistance.standings.season import Career, Hiding, Id, Point, Season
from resistance.standings.tells import Tell, tells

PROVISIONAL_GAMES: Final = 10
_LEAST_GAMES_TOGETHER: Final = 3
# Each pair starts with this many games at the member's usual rate, so 3 of 3 is not above 18 of 20.
_USUAL_GAMES: Final = 6


class Standing(Struct, Generic[Id], frozen=True):
    """`rating` is right give or take `doubt`, one standard deviation. Counts are wins of games."""

    member: Id
    games: int
    wins: int
    rating: int
    doubt: int
    provisional: bool
    sides: dict[Side, Count]
    roles: dict[Role, Count]


class Partner(Struct, Generic[Id], frozen=True):
    """The games that two members played on the same side."""

    member: Id
    games: int
    wins: int


class Profile(Struct, Generic[Id], frozen=True):
    """`backed_spies` and `backed_clean` are yes votes while loyal and shown no spy, on teams with
    a spy and without. `curve` is the rating over time, thinned to 64 points at most.
    """

    standing: Standing[Id]
    curve: tuple[Point, ...]
    backed_spies: Count
    backed_clean: Count
    hiding: Hiding
    best_partner: Partner[Id] | None
    tells: tuple[Tell, ...]


def standings(season: Season[Id]) -> list[Standing[Id]]:
    """Everyone with a game that counts: the best first, and the provisional after the rest."""
    rows = [_standing(member, career) for member, career in season.careers.items()]
    return sorted(rows, key=lambda row: (row.provisional, -row.rating, -row.games))


def profile(season: Season[Id], member: Id) -> Profile[Id]:
    """A member with no game yet gets a newcomer's."""
    career = season.careers.get(member) or Career()
    return Profile(
        _standing(member, career),
        tuple(career.curve),
        career.backed_spies,
        career.backed_clean,
        career.hiding,
        _best_partner(career),
        tells(career.habits[Side.SPIES], career.habits[Side.RESISTANCE]),
    )


def _standing(member: Id, career: Career[Id]) -> Standing[Id]:
    total = career.total
    return Standing(
        member,
        total.of,
        total.times,
        round(START + career.skill.mu),
        round(career.skill.sigma),
        total.of < PROVISIONAL_GAMES,
        {side: career.sides.get(side, Count()) for side in Side},
        {role: career.roles[role] for role in Role if role in career.roles},
    )


def _best_partner(career: Career[Id]) -> Partner[Id] | None:
    usual = _USUAL_GAMES * career.total.share
    partners = [
        Partner(member, together.of, together.times)
        for member, together in career.partners.items()
        if together.of >= _LEAST_GAMES_TOGETHER and together.times
    ]
    return max(
        partners, key=lambda each: (each.wins + usual) / (each.games + _USUAL_GAMES), default=None
    )
