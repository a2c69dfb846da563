"""Sides, roles, and the one table of who sees whom."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final, NamedTuple

from resistance.game.errors import MalformedInput
from resistance.game.parsing import closest, expect, fold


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


# Avalon deals the assassin as a card. Here it is a plain spy who holds the shot.
ASSASSIN: Final = "assassin"

_ROLE_NAMES: Final = {role.value: role for role in Role} | {
    "merlin": Role.COMMANDER,
    "percival": Role.BODYGUARD,
    "morgana": Role.FALSE_COMMANDER,
    "mordred": Role.DEEP_COVER,
    "oberon": Role.BLIND_SPY,
    "minion": Role.SPY,
    "minion of mordred": Role.SPY,
    "servant": Role.RESISTANCE,
    "loyal servant": Role.RESISTANCE,
    "servant of arthur": Role.RESISTANCE,
    "loyal servant of arthur": Role.RESISTANCE,
    ASSASSIN: Role.SPY,
}
_SIDE_NAMES: Final = {side.value: side for side in Side} | {
    "spy": Side.SPIES,
    "good": Side.RESISTANCE,
    "evil": Side.SPIES,
}
_ROLES_BY_FOLD: Final = {fold(name): role for name, role in _ROLE_NAMES.items()}


def parse_role(name: object, path: str = "$.roles") -> Role:
    """A role by our name or Avalon's, in any letter case and with any separators."""
    name = expect(name, str, "str", path)
    if role := _ROLE_NAMES.get(name) or _ROLES_BY_FOLD.get(fold(name)):
        return role
    suggestion = closest(name, _ROLE_NAMES)
    raise MalformedInput("unknown_role", role=name, known=tuple(Role), suggestion=suggestion)


def parse_roles(names: Iterable[str], path: str = "$.roles") -> tuple[Role, ...]:
    if isinstance(names, str | dict) or not isinstance(names, Iterable):
        expect(names, list, "array", path)
    return tuple([name if type(name) is Role else parse_role(name, path) for name in names])


def parse_side(name: str) -> Side:
    if side := _SIDE_NAMES.get(fold(name)):
        return side
    suggestion = closest(name, _SIDE_NAMES)
    raise MalformedInput("unknown_side", side=name, known=tuple(Side), suggestion=suggestion)


def special_among(roles: Iterable[Role]) -> tuple[Role, ...]:
    """The special roles, in a fixed order that says nothing of who holds them."""
    return tuple(sorted(filter(SPECIAL_ROLES.__contains__, roles), key=SPECIAL_ROLES.index))
