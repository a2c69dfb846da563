"""What a player can do."""

from msgspec import Struct

from resistance.game.seats import Seats


class Ready(Struct, frozen=True, tag="ready"):
    """I have looked at my role."""


class Propose(Struct, frozen=True, tag="propose"):
    """The leader names a team. `mission` is needed only with targeting."""

    team: Seats
    mission: int | None = None


class Vote(Struct, frozen=True, tag="vote"):
    """A sealed vote on the proposed team."""

    approve: bool


class Play(Struct, frozen=True, tag="play"):
    """A sealed mission card. From a player who may not sabotage, it counts as success."""

    sabotage: bool


Move = Ready | Propose | Vote | Play
