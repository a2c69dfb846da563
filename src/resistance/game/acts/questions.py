"""Every decision is a question in one of three shapes, and one move answers any of them."""

from enum import StrEnum
from random import Random

from msgspec import Struct

from resistance.game.acts.moves import Answer
from resistance.game.errors import IllegalMove
from resistance.game.rules import MAX_PLAYERS
from resistance.game.seats import Seats, seat_sets, sorted_seats


class Shape(StrEnum):
    CONFIRM = "confirm"
    SEATS = "seats"
    OPTION = "option"


class Question(Struct, frozen=True):
    """What is asked now, the same for every viewer. `kind` is the phase.

    `seats` picks `count` of the `options`, and `option` picks one. An empty answer confirms, or
    passes where `optional` is true. `count` is null where it depends on the leader's mission.
    """

    kind: str
    shape: Shape
    options: tuple[int | str, ...] = ()
    count: int | None = 0
    optional: bool = False

    def answers(self) -> tuple[Answer, ...]:
        """Every legal answer, a pass first. With no `count`, ask `View.legal_moves`."""
        if self.shape is Shape.SEATS:
            picks = seat_sets(MAX_PLAYERS, self.count or 0)
            given = [Answer(seats) for seats in picks if seats and self._offers(seats)]
        else:
            given = [Answer(option=str(option)) for option in self.options]
        return (Answer(), *given) if self.optional or self.shape is Shape.CONFIRM else (*given,)

    def default(self, dice: Random) -> Answer:
        """For whoever does not know this question: a pass if it may be passed, else any answer."""
        return Answer() if self.optional else dice.choice(self.answers())

    def checked(self, answer: Answer, players: int) -> Answer:
        """The answer in plain types. Raises a ResistanceError unless it is legal."""
        seats, option = sorted_seats(answer.seats, players), answer.option
        if answer.mission is not None:
            raise IllegalMove("field_not_asked", field="mission")
        if seats and self.shape is not Shape.SEATS:
            raise IllegalMove("field_not_asked", field="seats")
        if option is not None and self.shape is not Shape.OPTION:
            raise IllegalMove("field_not_asked", field="option")
        if not seats and option is None and (self.optional or self.shape is Shape.CONFIRM):
            return Answer()
        if self.shape is Shape.OPTION:
            if option not in self.options:
                raise IllegalMove("option_not_offered", known=self.options)
            return Answer(option=str(option))
        if len(seats) != self.count:
            raise IllegalMove("wrong_seat_count", expected=self.count, got=len(seats))
        for seat in seats:
            if seat not in self.options:
                raise IllegalMove("seat_not_offered", seat=seat)
        return Answer(seats)

    def _offers(self, seats: Seats) -> bool:
        return all(seat in self.options for seat in seats)
