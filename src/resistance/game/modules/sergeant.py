"""The Sergeant: a member, named with the team, who may turn another's card into its opposite."""

from typing import ClassVar, Final

from resistance.game.modules.hooks import Look, Module, Step
from resistance.game.position import Event, Position, ask, place, take
from resistance.game.roles import Card

TOKEN: Final = "sergeant"
_OPPOSITE: Final = {Card.SUCCESS: Card.FAIL, Card.FAIL: Card.SUCCESS}


class Appoint(Step, frozen=True):
    name: ClassVar[str] = "appoint"

    def apply(self, board: Position, event: Event) -> Position:
        return place(board, TOKEN, event.seats[0])


class Swap(Look, frozen=True):
    name: ClassVar[str] = "swap"
    optional: ClassVar[bool] = True

    @staticmethod
    def handle(card: Card) -> Card:
        return _OPPOSITE.get(card, card)

    def apply(self, board: Position, event: Event) -> Position:
        return take(board, TOKEN, self.seat)


class Sergeant(Module):
    name = "sergeant"
    steps = (Appoint, Swap)

    def after_proposal(self, board: Position) -> Position:
        return ask(board, Appoint(board.leader, board.team_without(board.leader)))

    def after_vote(self, board: Position) -> Position:
        return board if board.team else take(board, TOKEN, *board.holders(TOKEN))

    def after_cards(self, board: Position) -> Position:
        (sergeant,) = board.holders(TOKEN)
        return ask(board, Swap(sergeant, board.team_without(sergeant)))

    def most_fails(self, most: int) -> int:
        return most + 1
