"""Roles, who sees whom, and the deal."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import Final, Self

from msgspec import Struct

from resistance.game.errors import IllegalMove, MalformedInput
from resistance.game.rules import SPIES, Rules, check_player_count
from resistance.game.seats import Seats, check_seat


class Side(StrEnum):
    RESISTANCE = "resistance"
    SPIES = "spies"


class Role(StrEnum):
    RESISTANCE = "resistance"
    SPY = "spy"

    @property
    def side(self) -> Side:
        return Side.SPIES if self in SPY_ROLES else Side.RESISTANCE


SPY_ROLES: Final = frozenset({Role.SPY})

# The roles that each role is shown as spies when the game starts.
SEES_AS_SPIES: Final[dict[Role, frozenset[Role]]] = {
    Role.RESISTANCE: frozenset(),
    Role.SPY: frozenset({Role.SPY}),
}


class Knowledge(Struct, frozen=True):
    """One seat's secrets: its role, the spies shown to it, and the missions it sabotaged."""

    seat: int
    role: Role
    known_spies: Seats
    sabotaged: tuple[int, ...] = ()


class Deal(Struct, frozen=True):
    """Everything that chance decides: a role for each seat, and who leads first."""

    roles: tuple[Role, ...]
    first_leader: int = 0

    @classmethod
    def draw(cls, players: int, dice: Random, *, first_leader: int | None = None) -> Self:
        """Shuffle the roles with `dice`. For a real game, pass `random.SystemRandom()`."""
        check_player_count(players)
        roles = [Role.SPY] * SPIES[players] + [Role.RESISTANCE] * (players - SPIES[players])
        dice.shuffle(roles)
        return cls(tuple(roles), dice.randrange(players) if first_leader is None else first_leader)

    def checked(self, players: int) -> "Deal":
        """This deal with its roles as `Role`s. Raises if it does not fit the table."""
        roles = parse_roles(self.roles)
        if len(roles) != players:
            raise IllegalMove("wrong_role_count", got=len(roles), expected=players)
        spies = len([role for role in roles if role in SPY_ROLES])
        if spies != SPIES[players]:
            raise IllegalMove("wrong_spy_count", got=spies, expected=SPIES[players])
        check_seat(self.first_leader, players)
        return Deal(roles, self.first_leader)

    def briefing(self, seat: int, rules: Rules) -> Knowledge:
        """What this seat is told when the game starts."""
        role = self.roles[seat]
        is_spy = role in SPY_ROLES
        seen = () if is_spy and rules.isolated_spies else SEES_AS_SPIES[role]
        known_spies = [
            other
            for other, its_role in enumerate(self.roles)
            if (is_spy if other == seat else its_role in seen)
        ]
        return Knowledge(seat, role, tuple(known_spies))


_ROLES_BY_NAME: Final = {role.value: role for role in Role}


def parse_roles(names: Sequence[str]) -> tuple[Role, ...]:
    try:
        return tuple([_ROLES_BY_NAME[name] for name in names])
    except KeyError as unknown:
        raise MalformedInput("unknown_role", role=unknown.args[0], known=tuple(Role)) from None


def may_sabotage(role: Role, rules: Rules) -> bool:
    return rules.anyone_may_sabotage or role in SPY_ROLES
