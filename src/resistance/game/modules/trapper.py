"""The Trapper: teams are one larger, and the leader sees one card and takes it out."""

from typing import ClassVar

from resistance.game.modules.hooks import Look, Module
from resistance.game.position import Position, ask
from resistance.game.roles import Card


class Trap(Look, frozen=True):
    name: ClassVar[str] = "trap"

    @staticmethod
    def handle(card: Card) -> None:
        return None


class Trapper(Module):
    name = "trapper"
    steps = (Trap,)

    def team_size(self, size: int) -> int:
        return size + 1

    def after_cards(self, board: Position) -> Position:
        return ask(board, Trap(board.leader, board.team or ()))

    def cards_counted(self, played: int) -> int:
        return played - 1
