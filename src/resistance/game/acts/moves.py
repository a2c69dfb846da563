"""The one move."""

from typing import Final

from msgspec import Struct
from msgspec.structs import force_setattr

from resistance.game.roles import Card
from resistance.game.seats import Seats, in_order

APPROVE, REJECT = "approve", "reject"


class Answer(Struct, frozen=True, tag="answer", omit_defaults=True):
    """The answer to any question: `seats`, an `option`, or neither, to confirm or to pass.

    `mission` goes only with a team, and is needed only with targeting.
    """

    seats: Seats = ()
    option: str | None = None
    mission: int | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "seats", in_order(self.seats))


CONFIRM: Final = Answer()
# By whether it approves.
VOTES: Final = (Answer(option=REJECT), Answer(option=APPROVE))
CARDS: Final = {card: Answer(option=card.value) for card in Card}
