"""What a player can do."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import force_setattr

from resistance.game.seats import Seats


class Ready(Struct, frozen=True, tag="ready"):
    """I have looked at my role."""


class Propose(Struct, frozen=True, tag="propose"):
    """The leader names a team. `mission` is needed only with targeting."""

    team: Seats
    mission: int | None = None

    def __post_init__(self) -> None:
        # One team is one move, in any order. What cannot be sorted is refused when it is played.
        with suppress(TypeError):
            force_setattr(self, "team", tuple(sorted(self.team)))


class Vote(Struct, frozen=True, tag="vote"):
    """A sealed vote on the proposed team."""

    approve: bool


class Play(Struct, frozen=True, tag="play"):
    """A sealed mission card. From a player who may not sabotage, it counts as success."""

    sabotage: bool


class NameSeat(Struct, frozen=True):
    """One player names another."""

    target: int


class Check(NameSeat, frozen=True, tag="check"):
    """The Inquisitor learns the target's side, and passes the token to them."""


class Shoot(NameSeat, frozen=True, tag="shoot"):
    """The assassin names the player they take for the commander."""


class Answer(Struct, frozen=True, tag="answer", omit_defaults=True):
    """The answer to any question: `seats`, an `option`, or neither, to confirm or to pass.

    `mission` goes only with a team, and is needed only with targeting.
    """

    seats: Seats = ()
    option: str | None = None
    mission: int | None = None

    def __post_init__(self) -> None:
        with suppress(TypeError):
            force_setattr(self, "seats", tuple(sorted(self.seats)))


Move = Ready | Propose | Vote | Play | Check | Shoot | Answer
