"""The Inquisitor: a public token whose holder privately learns one player's side."""

from typing import ClassVar, Final

from resistance.game.errors import IllegalMove
from resistance.game.modules.hooks import Module, Step
from resistance.game.position import Event, Position, ask, place, take

TOKEN: Final = "inquisitor"
CHECKS_AFTER_MISSIONS_PLAYED: Final = (2, 3, 4)


def holders(board: Position) -> tuple[int, ...]:
    """All who have held the token, its present holder last; empty without the Inquisitor."""
    if not board.rules.inquisitor:
        return ()
    first = (board.first_leader - 1) % len(board.players)
    return (first, *(each.seats[0] for each in board.events if each.kind == Checking.name))


class Checking(Step, frozen=True):
    name: ClassVar[str] = "check"
    private: ClassVar[bool] = True

    def checked(self, event: Event, players: int) -> Event:
        for seat in event.seats:
            if seat in range(players) and seat not in self.candidates:
                raise IllegalMove("former_inquisitor", seat=seat)
        return super().checked(event, players)

    @staticmethod
    def check_in(event: Event) -> tuple[int, int]:
        assert event.actor is not None
        return event.actor, event.seats[0]

    def apply(self, board: Position, event: Event) -> Position:
        return place(take(board, TOKEN, self.seat), TOKEN, event.seats[0])


class Inquisitor(Module):
    name = "inquisitor"
    steps = (Checking,)

    def set_up(self, board: Position) -> Position:
        return place(board, TOKEN, holders(board)[0])

    def after_mission(self, board: Position) -> Position:
        if board.outcome or board.missions_played not in CHECKS_AFTER_MISSIONS_PLAYED:
            return board
        held = holders(board)
        return ask(board, Checking(held[-1], board.everyone_but(*held)))
