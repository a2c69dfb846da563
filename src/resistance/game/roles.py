"""Sides and roles. A role is one row: its side, its sight, its cards, and what a check shows."""

from collections.abc import Iterable, Sequence
from enum import Flag, StrEnum, auto
from typing import Final, NamedTuple

from msgspec import Struct

from resistance.game.errors import IllegalMove, MalformedInput
from resistance.game.parsing import closest, expect, fold


class Side(StrEnum):
    RESISTANCE = "resistance"
    SPIES = "spies"


class Card(StrEnum):
    SUCCESS = "success"
    FAIL = "fail"
    REVERSE = "reverse"


class Counted(NamedTuple):
    """A card that a count tells of, by the names of its fields: how many were shown, who
    `played` one, and the `missions` on which a seat did.
    """

    shown: str
    played: str
    missions: str


# Any other card is a success. A count is a number for each of these, in this order.
COUNTED: Final = {
    Card.FAIL: Counted("fails", "saboteurs", "sabotaged"),
    Card.REVERSE: Counted("reverses", "reversers", "reversed"),
}
Count = tuple[int, ...]
PLAIN_HAND: Final = (Card.SUCCESS, Card.FAIL)


class Role(StrEnum):
    RESISTANCE = "resistance"
    SPY = "spy"
    COMMANDER = "commander"
    BODYGUARD = "bodyguard"
    FALSE_COMMANDER = "false_commander"
    DEEP_COVER = "deep_cover"
    BLIND_SPY = "blind_spy"
    REVERSER = "reverser"
    SPY_REVERSER = "spy_reverser"
    BLIND_REVERSER = "blind_reverser"
    DEFECTOR = "defector"
    SPY_DEFECTOR = "spy_defector"
    TROUBLEMAKER = "troublemaker"
    TRICKSTER = "trickster"
    WRAITH = "wraith"
    LUNATIC = "lunatic"
    BRUTE = "brute"

    @property
    def side(self) -> Side:
        """As it is dealt. `Board.side_of` knows what has changed since."""
        return _SIDES[self]


class Finding(Struct, frozen=True):
    """The side that a check showed. `was_known` marks a spy already seen at the deal.

    Where that does not prove the side that the seat was dealt, `roles` are all that show the same.
    """

    seat: int
    side: Side
    was_known: bool = False
    roles: tuple[Role, ...] = ()


class Eyes(Flag):
    """The moments of the deal at which some players look, and others are shown to them."""

    NONE = 0
    SPIES = auto()
    COMMANDER = auto()
    BODYGUARD = auto()


class Row(NamedTuple):
    """`cards` are those that count, if not its side's, and `shows` is what a check then shows.

    With `fails_on_first`, its fail counts only on that many missions. A role with a `partner` is
    dealt only with it, may change sides with it, and never holds the shot.
    """

    side: Side
    looks_with: Eyes = Eyes.NONE
    shown_to: Eyes = Eyes.NONE
    cards: tuple[Card, ...] = ()
    fails_on_first: int | None = None
    shows: Side | None = None
    partner: Role | None = None


_LOYAL: Final = Row(Side.RESISTANCE)
_SPY: Final = Row(Side.SPIES, looks_with=Eyes.SPIES, shown_to=Eyes.SPIES | Eyes.COMMANDER)
_BLIND: Final = _SPY._replace(looks_with=Eyes.NONE, shown_to=Eyes.COMMANDER)
_REVERSING: Final = (Card.SUCCESS, Card.REVERSE)

ROLES: Final = {
    Role.RESISTANCE: _LOYAL,
    Role.SPY: _SPY,
    Role.COMMANDER: _LOYAL._replace(looks_with=Eyes.COMMANDER, shown_to=Eyes.BODYGUARD),
    Role.BODYGUARD: _LOYAL._replace(looks_with=Eyes.BODYGUARD),
    Role.FALSE_COMMANDER: _SPY._replace(shown_to=_SPY.shown_to | Eyes.BODYGUARD),
    Role.DEEP_COVER: _SPY._replace(shown_to=Eyes.SPIES),
    Role.BLIND_SPY: _BLIND,
    Role.REVERSER: _LOYAL._replace(cards=_REVERSING),
    Role.SPY_REVERSER: _SPY._replace(cards=_REVERSING),
    Role.BLIND_REVERSER: _BLIND._replace(cards=_REVERSING),
    Role.DEFECTOR: _LOYAL._replace(partner=Role.SPY_DEFECTOR),
    Role.SPY_DEFECTOR: _SPY._replace(looks_with=Eyes.NONE, partner=Role.DEFECTOR),
    Role.TROUBLEMAKER: _LOYAL._replace(shows=Side.SPIES),
    Role.TRICKSTER: _SPY._replace(shows=Side.RESISTANCE),
    Role.WRAITH: _BLIND._replace(shown_to=Eyes.NONE),
    Role.LUNATIC: _SPY._replace(cards=(Card.FAIL,)),
    Role.BRUTE: _SPY._replace(fails_on_first=3),
}

_SIDES: Final = {role: row.side for role, row in ROLES.items()}
SPY_ROLES: Final = frozenset(role for role in Role if role.side is Side.SPIES)
SHOT_ROLES: Final = frozenset(role for role in SPY_ROLES if not ROLES[role].partner)
REVERSERS: Final = frozenset(role for role in Role if Card.REVERSE in ROLES[role].cards)
SPECIAL_ROLES: Final = tuple(role for role in Role if role not in (Role.RESISTANCE, Role.SPY))


class Sight(NamedTuple):
    """The roles that are shown to a player at the deal, by what they are shown as."""

    spies: frozenset[Role] = frozenset()
    commanders: frozenset[Role] = frozenset()
    defectors: frozenset[Role] = frozenset()


def _sight(eyes: Eyes) -> Sight:
    shown = frozenset(role for role, row in ROLES.items() if row.shown_to & eyes)
    if eyes is Eyes.BODYGUARD:
        return Sight(commanders=shown)
    defectors = frozenset(role for role in shown if ROLES[role].partner and eyes is Eyes.SPIES)
    return Sight(spies=shown, defectors=defectors)


_NOBODY: Final = Sight()
SIGHT: Final = {role: _sight(row.looks_with) for role, row in ROLES.items()}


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
    "good lancelot": Role.DEFECTOR,
    "evil lancelot": Role.SPY_DEFECTOR,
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


def check_mix(roles: Sequence[Role]) -> None:
    """Raises IllegalMove if these special roles cannot be dealt together."""
    for role in roles:
        if (partner := ROLES[role].partner) and roles.count(partner) != 1:
            raise IllegalMove("defectors_not_a_pair")
    sides = [role.side for role in roles if role in REVERSERS]
    if len(sides) > len(set(sides)):
        raise IllegalMove("too_many_reversers")


def special_among(roles: Iterable[Role]) -> tuple[Role, ...]:
    """The special roles, in a fixed order that says nothing of who holds them."""
    return tuple(sorted(filter(SPECIAL_ROLES.__contains__, roles), key=SPECIAL_ROLES.index))
