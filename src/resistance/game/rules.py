"""The numbers of the game, its options, and the presets."""

from collections.abc import Mapping
from typing import Any, Final, Literal, Self

from msgspec import UNSET, Struct
from msgspec.structs import force_setattr

from resistance.game.errors import IllegalMove, MalformedInput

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


class Rules(Struct, frozen=True):
    """A preset with any options on top: `Rules("published", targeting=True)`.

    An option left out takes the preset's value. Raises MalformedInput on a wrong value.
    """

    preset: Preset = "basic"
    tie_approves: bool = _FROM_PRESET
    anyone_may_sabotage: bool = _FROM_PRESET
    two_fails_on_mission_four: bool = _FROM_PRESET
    leader_keeps_role: bool = _FROM_PRESET
    targeting: bool = _FROM_PRESET
    isolated_spies: bool = _FROM_PRESET

    def __post_init__(self) -> None:
        if not isinstance(self.preset, str) or self.preset not in PRESETS:
            raise MalformedInput("unknown_preset", preset=str(self.preset), known=tuple(PRESETS))
        for option in OPTIONS:
            value = getattr(self, option)
            if value is UNSET:
                force_setattr(self, option, option in PRESETS[self.preset])
            elif not isinstance(value, bool):
                raise MalformedInput("option_not_boolean", option=option)

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> Self:
        """Read the `rules` object of a record or a request. An unknown option is an error."""
        for name in fields:
            if name not in cls.__struct_fields__:
                raise MalformedInput("unknown_option", option=name, known=OPTIONS)
        return cls(**fields)

    def to_dict(self) -> dict[str, Any]:
        """The preset, and only the options that differ from it."""
        on_in_preset = PRESETS[self.preset]
        return {"preset": self.preset} | {
            option: getattr(self, option)
            for option in OPTIONS
            if getattr(self, option) != (option in on_in_preset)
        }

    def votes_needed(self, players: int) -> int:
        """The fewest yes votes that approve a team."""
        return (players + 1) // 2 if self.tie_approves else players // 2 + 1

    def fails_needed(self, players: int, mission: int) -> int:
        """The fewest fail cards that fail this mission."""
        special = mission == TWO_FAIL_MISSION and players >= TWO_FAIL_PLAYERS
        return 2 if special and self.two_fails_on_mission_four else 1


def check_player_count(players: int) -> None:
    if players not in SPIES:
        raise IllegalMove("wrong_player_count", got=players, least=MIN_PLAYERS, most=MAX_PLAYERS)
