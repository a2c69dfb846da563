"""The numbers of the game, its options, and the presets."""

from collections.abc import Mapping
from typing import Any, Final, Literal, Self

from msgspec import UNSET, Struct
from msgspec.structs import force_setattr

from resistance.game.errors import IllegalMove, MalformedInput
from resistance.game.parsing import closest, expect, fold
from resistance.game.roles import (
    ASSASSIN,
    ROLES,
    SHOT_ROLES,
    SPECIAL_ROLES,
    SPY_ROLES,
    Card,
    Role,
    check_mix,
    parse_role,
    parse_roles,
    special_among,
)

MIN_PLAYERS: Final = 5
MAX_PLAYERS: Final = 10
MISSIONS: Final = (1, 2, 3, 4, 5)
MISSIONS_TO_WIN: Final = 3
REJECTIONS_TO_LOSE: Final = 5
SUCCESSES_TO_TARGET_LAST: Final = 2
TWO_FAIL_MISSION: Final = 4
TWO_FAIL_PLAYERS: Final = 7

SPIES: Final = {5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}
TEAM_SIZES: Final = {
    5: (2, 3, 2, 3, 3),
    6: (2, 3, 4, 3, 4),
    7: (2, 3, 3, 4, 4),
    8: (3, 4, 4, 5, 5),
    9: (3, 4, 4, 5, 5),
    10: (3, 4, 4, 5, 5),
}

OPTIONS: Final = (
    "tie_approves",
    "anyone_may_sabotage",
    "two_fails_on_mission_four",
    "leader_keeps_role",
    "targeting",
    "isolated_spies",
)

Preset = Literal["basic", "published"]

# The options that each preset turns on.
PRESETS: Final[dict[Preset, frozenset[str]]] = {
    "basic": frozenset({"tie_approves", "anyone_may_sabotage"}),
    "published": frozenset({"two_fails_on_mission_four"}),
}

_FROM_PRESET: Any = UNSET
# Up to here, a list that is too long is told which side has too many.
_MOST_ROLES_LISTED: Final = 3 * MAX_PLAYERS


class Rules(Struct, frozen=True, cache_hash=True):
    """A preset with any options on top: `Rules("published", targeting=True)`.

    An option left out takes the preset's value. `special_roles` replace plain ones on their side;
    `assassin_role` names the spy role that holds the shot. Raises MalformedInput on a wrong value.
    """

    preset: Preset = "basic"
    tie_approves: bool = _FROM_PRESET
    anyone_may_sabotage: bool = _FROM_PRESET
    two_fails_on_mission_four: bool = _FROM_PRESET
    leader_keeps_role: bool = _FROM_PRESET
    targeting: bool = _FROM_PRESET
    isolated_spies: bool = _FROM_PRESET
    inquisitor: bool = _FROM_PRESET
    special_roles: tuple[Role, ...] = ()
    assassin_role: Role | None = None
    plot_cards: bool = _FROM_PRESET
    trapper: bool = _FROM_PRESET
    sergeant: bool = _FROM_PRESET

    def __post_init__(self) -> None:
        if not isinstance(self.preset, str) or self.preset not in PRESETS:
            force_setattr(self, "preset", _parse_preset(self.preset))
        for option in SWITCHES:
            value = getattr(self, option)
            if value is UNSET:
                force_setattr(self, option, option in PRESETS[self.preset])
            elif not isinstance(value, bool):
                raise MalformedInput("option_not_boolean", option=option)
        if self.special_roles != ():
            force_setattr(self, "special_roles", parse_special_roles(self.special_roles))
        if self.assassin_role is not None:
            role = parse_role(self.assassin_role, "$.rules.assassin_role")
            if role not in SPY_ROLES:
                raise MalformedInput("assassin_role_not_spy", role=role)
            if role not in SHOT_ROLES:
                raise MalformedInput("defector_holds_shot")
            force_setattr(self, "assassin_role", role)

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """Read the `rules` object of a record or a request. Raises only MalformedInput."""
        if not isinstance(fields, Mapping):
            expect(fields, dict, "object", "$.rules")
        known = cls.__struct_fields__
        for name in fields:
            if expect(name, str, "str", "$.rules") not in known:
                suggestion = closest(name, known)
                raise MalformedInput(
                    "unknown_option", option=name, known=known, suggestion=suggestion
                )
        return cls(**fields)

    def to_dict(self) -> dict[str, Any]:
        """The preset, and only the options that differ from it."""
        on_in_preset = PRESETS[self.preset]
        fields: dict[str, Any] = {"preset": self.preset} | {
            option: getattr(self, option)
            for option in SWITCHES
            if getattr(self, option) != (option in on_in_preset)
        }
        if self.special_roles:
            fields["special_roles"] = [role.value for role in self.special_roles]
        if self.assassin_role:
            fields["assassin_role"] = self.assassin_role.value
        return fields

    @property
    def has_shot(self) -> bool:
        return Role.COMMANDER in self.special_roles

    @property
    def checks_may_mislead(self) -> bool:
        return any(ROLES[role].shows for role in self.special_roles)

    def roles(self, players: int) -> tuple[Role, ...]:
        """Every role to be dealt. Raises IllegalMove if the set-up does not fit this many."""
        check_player_count(players)
        spies = [role for role in self.special_roles if role in SPY_ROLES]
        loyal = [role for role in self.special_roles if role not in SPY_ROLES]
        spy_seats = SPIES[players]
        loyal_seats = players - spy_seats
        if len(spies) > spy_seats:
            raise IllegalMove("too_many_spy_roles", got=len(spies), most=spy_seats, players=players)
        if len(loyal) > loyal_seats:
            raise IllegalMove(
                "too_many_resistance_roles", got=len(loyal), most=loyal_seats, players=players
            )
        if self.special_roles:
            check_mix(self.special_roles)
        spies += [Role.SPY] * (spy_seats - len(spies))
        loyal += [Role.RESISTANCE] * (loyal_seats - len(loyal))
        if self.has_shot and self.assassin_role not in (None, *spies):
            raise IllegalMove("assassin_role_absent", role=self.assassin_role)
        return (*spies, *loyal)

    def may_sabotage(self, role: Role) -> bool:
        """As the role is dealt. `Board.cards_of` knows what has changed since."""
        if cards := ROLES[role].cards:
            return Card.FAIL in cards
        return self.anyone_may_sabotage or role in SPY_ROLES

    def votes_needed(self, players: int) -> int:
        """The fewest yes votes that approve a team."""
        return (players + 1) // 2 if self.tie_approves else players // 2 + 1

    def fails_needed(self, players: int, mission: int) -> int:
        """The fewest fail cards that fail this mission."""
        special = mission == TWO_FAIL_MISSION and players >= TWO_FAIL_PLAYERS
        return 2 if special and self.two_fails_on_mission_four else 1


# All that is on or off: the options, and the modules that need no role.
SWITCHES: Final = tuple(name for name, kind in Rules.__annotations__.items() if kind is bool)


def _parse_preset(name: object) -> str:
    name = expect(name, str, "str", "$.rules.preset")
    if fold(name) not in PRESETS:
        suggestion = closest(name, PRESETS)
        raise MalformedInput(
            "unknown_preset", preset=name, known=tuple(PRESETS), suggestion=suggestion
        )
    return fold(name)


def parse_special_roles(names: Any, path: str = "$.rules.special_roles") -> tuple[Role, ...]:
    if isinstance(names, list | tuple):
        if len(names) > _MOST_ROLES_LISTED:
            raise MalformedInput("too_many_items", most=_MOST_ROLES_LISTED)
        # Avalon's lists name the assassin, who comes with the commander here.
        names = [name for name in names if not (isinstance(name, str) and fold(name) == ASSASSIN)]
    roles = parse_roles(names, path)
    for role in roles:
        if role not in SPECIAL_ROLES:
            raise MalformedInput("role_not_special", role=role, known=SPECIAL_ROLES)
    return special_among(roles)


def check_player_count(players: int) -> None:
    if players not in SPIES:
        raise IllegalMove("wrong_player_count", got=players, least=MIN_PLAYERS, most=MAX_PLAYERS)
