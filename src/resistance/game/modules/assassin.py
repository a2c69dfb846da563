"""The final shot: after the third success, the assassin tries to name the commander."""

from typing import ClassVar, Final, Self

from msgspec.structs import replace

from resistance.game.errors import IllegalMove
from resistance.game.modules.hooks import Hidden, Module, Step
from resistance.game.phases import Outcome, Over, Reason
from resistance.game.position import Event, Position, ask
from resistance.game.roles import Role, Side
from resistance.game.rules import Rules

HIT: Final = "hit"


class Shooting(Step, frozen=True):
    """Its event's `option` is `hit` if the target was the commander."""

    name: ClassVar[str] = "shot"

    def opened(self, hidden: Hidden) -> Self:
        return self.held_by(hidden.assassin)

    def held_by(self, assassin: int | None) -> Self:
        others = tuple(seat for seat in self.candidates if seat != assassin)
        return replace(self, actor=assassin, candidates=others)

    def checked(self, event: Event, players: int) -> Event:
        if self.actor in event.seats:
            raise IllegalMove("shot_self")
        return replace(super().checked(replace(event, option=None), players), option=event.option)

    def announce(self, board: Position, hidden: Hidden, event: Event) -> Event:
        hit = hidden.roles[event.seats[0]] is Role.COMMANDER
        return replace(event, option=HIT if hit else None)

    def apply(self, board: Position, event: Event) -> Position:
        return replace(board, phase=ending(hit=event.option == HIT))


def ending(*, hit: bool) -> Over:
    if hit:
        return Over(Outcome(Side.SPIES, Reason.SHOT_HIT))
    return Over(Outcome(Side.RESISTANCE, Reason.SHOT_MISSED))


class Assassin(Module):
    name = "assassin"
    steps = (Shooting,)

    def in_play(self, rules: Rules) -> bool:
        return rules.has_shot

    def after_mission(self, board: Position) -> Position:
        if board.outcome and board.outcome.winner is Side.RESISTANCE:
            return ask(board, Shooting(None, tuple(range(len(board.players)))))
        return board
