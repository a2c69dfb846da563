"""Sides, roles, and the one table of who sees whom."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final, NamedTuple

from resistance.game.errors import MalformedInput


class Side(StrEnum):
    RESISTANCE = "resistance"
    SPIES = "spies"


class Role(StrEnum):
    RESISTANCE = "resistance"
    SPY = "spy"
    COMMANDER = "commander"
    BODYGUARD = "bodyguard"
    FALSE_COMMANDER = "false_commander"
    DEEP_COVER = "deep_cover"
    BLIND_SPY = "blind_spy"

    @property
    def side(self) -> Side:
        return Side.SPIES if self in SPY_ROLES else Side.RESISTANCE


SPY_ROLES: Final = frozenset({Role.SPY, Role.FALSE_COMMANDER, Role.DEEP_COVER, Role.BLIND_SPY})
SPECIAL_ROLES: Final = tuple(role for role in Role if role not in (Role.RESISTANCE, Role.SPY))


class Sight(NamedTuple):
    """The roles that are shown to a player at the deal, as spies or as possible commanders."""

    spies: frozenset[Role] = frozenset()
    commanders: frozenset[Role] = frozenset()


_FELLOW_SPIES: Final = Sight(spies=SPY_ROLES - {Role.BLIND_SPY})
_NOBODY: Final = Sight()

SIGHT: Final = {
    Role.RESISTANCE: _NOBODY,
    Role.COMMANDER: Sight(spies=SPY_ROLES - {Role.DEEP_COVER}),
    Role.BODYGUARD: Sight(commanders=frozenset({Role.COMMANDER, Role.FALSE_COMMANDER})),
    Role.SPY: _FELLOW_SPIES,
    Role.FALSE_COMMANDER: _FELLOW_SPIES,
    Role.DEEP_COVER: _FELLOW_SPIES,
    Role.BLIND_SPY: _NOBODY,
}


def sight(role: Role, *, isolated_spies: bool) -> Sight:
    return _NOBODY if isolated_spies and role in SPY_ROLES else SIGHT[role]


_ROLES_BY_NAME: Final = {role.value: role for role in Role}


def parse_roles(names: Iterable[str]) -> tuple[Role, ...]:
    try:
        return tuple([_ROLES_BY_NAME[name] for name in names])
    except KeyError as unknown:
        raise MalformedInput("unknown_role", role=unknown.args[0], known=tuple(Role)) from None
    except TypeError:
        raise MalformedInput("malformed", detail=f"Expected role names, got {names!r}") from None


def special_among(roles: Iterable[Role]) -> tuple[Role, ...]:
    """The special roles, in a fixed order that says nothing of who holds them."""
    return tuple(sorted(filter(SPECIAL_ROLES.__contains__, roles), key=SPECIAL_ROLES.index))
