"""The final shot: after the third success, the assassin tries to name the commander."""

from typing import TYPE_CHECKING, ClassVar, Self

from msgspec.structs import replace

from resistance.game.deal import Deal
from resistance.game.errors import IllegalMove
from resistance.game.moves import NameSeat, Shoot
from resistance.game.phases import Interlude, Outcome, Over, Phase, Reason
from resistance.game.roles import Role, Side
from resistance.game.rules import Rules

if TYPE_CHECKING:
    from resistance.game.board import Board


class Shooting(Interlude, frozen=True):
    name: ClassVar[str] = "shot"
    move: ClassVar[type[NameSeat]] = Shoot

    @classmethod
    def in_play(cls, rules: Rules) -> bool:
        return rules.has_shot

    @classmethod
    def due(cls, board: "Board") -> Self | None:
        if board.rules.has_shot and board.outcome and board.outcome.winner is Side.RESISTANCE:
            return cls(None, tuple(range(len(board.players))))
        return None

    def opened(self, deal: Deal) -> Self:
        return self.held_by(deal.assassin)

    def held_by(self, assassin: int | None) -> Self:
        others = tuple(seat for seat in self.candidates if seat != assassin)
        return replace(self, actor=assassin, candidates=others)

    def refusal(self, target: int) -> IllegalMove:
        return IllegalMove("shot_self")

    def hits(self, deal: Deal, target: int) -> bool:
        return deal.roles[target] is Role.COMMANDER

    def then(self, hit: bool) -> Phase:
        if hit:
            return Over(Outcome(Side.SPIES, Reason.SHOT_HIT))
        return Over(Outcome(Side.RESISTANCE, Reason.SHOT_MISSED))
