"""The documented spellings of `Answer`, one for each of the oldest phases.

They exist only at the edge: what programs hand in or are handed, and what older logs hold.
"""

from typing import Any, ClassVar, Final, cast

from msgspec import Struct
from msgspec.structs import astuple, force_setattr

from resistance.game.acts.moves import CARDS, CONFIRM, VOTES, Answer
from resistance.game.errors import IllegalMove, MalformedInput
from resistance.game.roles import Card
from resistance.game.seats import Seats, in_order


class Ready(Struct, frozen=True, tag="ready"):
    """I have looked at my role."""

    phase: ClassVar[str] = "briefing"


class Propose(Struct, frozen=True, tag="propose"):
    """The leader names a team. `mission` is needed only with targeting."""

    phase: ClassVar[str] = "proposal"
    team: Seats
    mission: int | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "team", in_order(self.team))


class Vote(Struct, frozen=True, tag="vote"):
    """A sealed vote on the proposed team."""

    phase: ClassVar[str] = "vote"
    approve: bool


class Play(Struct, frozen=True, tag="play"):
    """A sealed mission card. From a player who may not sabotage, it counts as success."""

    phase: ClassVar[str] = "mission"
    sabotage: bool


class Check(Struct, frozen=True, tag="check"):
    """The Inquisitor learns the target's side, and passes the token to them."""

    phase: ClassVar[str] = "check"
    target: int


class Shoot(Struct, frozen=True, tag="shoot"):
    """The assassin names the player they take for the commander."""

    phase: ClassVar[str] = "shot"
    target: int


Move = Answer | Ready | Propose | Vote | Play | Check | Shoot

NAMINGS: Final[dict[str, type[Check | Shoot]]] = {Check.phase: Check, Shoot.phase: Shoot}
_MEANS: Final[dict[Any, Answer]] = {
    Ready(): CONFIRM,
    Vote(False): VOTES[False],
    Vote(True): VOTES[True],
    Play(False): CARDS[Card.SUCCESS],
    Play(True): CARDS[Card.FAIL],
}
_SPELLED: Final[dict[tuple[str, Answer], Move]] = {
    (move.phase, answer): move for move, answer in _MEANS.items()
}
_SPELLINGS: Final = frozenset({Ready, Propose, Vote, Play, Check, Shoot})


def as_answer(move: Any, phase: str) -> Answer:
    """Raises MalformedInput if it is no move, and IllegalMove if it is another phase's."""
    kind = type(move)
    if kind is Answer:
        return cast(Answer, move)
    if kind not in _SPELLINGS:
        raise MalformedInput("malformed", detail=f"Expected a move, got {move!r}")
    if move.phase != phase:
        if phase == "over":
            raise IllegalMove("game_over")
        raise IllegalMove("wrong_phase", phase=phase)
    if kind is Propose:
        return Answer(move.team, mission=move.mission)
    if phase in NAMINGS:
        return Answer((move.target,))
    try:
        return _MEANS[move]
    except (KeyError, TypeError):
        # "no" is truthy, so anything but a real boolean would be a silent misreading.
        detail = f"Expected True or False, got {astuple(move)[0]!r}"
        raise MalformedInput("malformed", detail=detail) from None


def spelled(answer: Answer, phase: str) -> Move:
    """A legal answer in its phase's own spelling, if it has one."""
    if phase == Propose.phase:
        return Propose(answer.seats, answer.mission)
    if phase in NAMINGS:
        return NAMINGS[phase](*answer.seats)
    return _SPELLED.get((phase, answer), answer)
