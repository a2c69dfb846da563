"""The Inquisitor: a public token whose holder privately learns one player's side."""

from typing import TYPE_CHECKING, ClassVar, Final, Self

from msgspec.structs import replace

from resistance.game.deal import Deal, Finding, Knowledge
from resistance.game.errors import IllegalMove
from resistance.game.moves import Check, NameSeat
from resistance.game.phases import Interlude
from resistance.game.roles import Side
from resistance.game.rules import Rules

if TYPE_CHECKING:
    from resistance.game.board import Board

CHECKS_AFTER_MISSIONS_PLAYED: Final = (2, 3, 4)


def holders(board: "Board") -> tuple[int, ...]:
    """All who have held the token, its present holder last; empty without the Inquisitor."""
    if not board.rules.inquisitor:
        return ()
    first = (board.first_leader - 1) % len(board.players)
    return (first, *(each.target for each in board.namings if each.phase == Checking.name))


class Checking(Interlude, frozen=True):
    name: ClassVar[str] = "check"
    move: ClassVar[type[NameSeat]] = Check

    @classmethod
    def in_play(cls, rules: Rules) -> bool:
        return rules.inquisitor

    @classmethod
    def due(cls, board: "Board") -> Self | None:
        if not board.rules.inquisitor or board.outcome:
            return None
        if len(board.results) - board.results.count(None) not in CHECKS_AFTER_MISSIONS_PLAYED:
            return None
        held = holders(board)
        return cls(held[-1], tuple(seat for seat in range(len(board.players)) if seat not in held))

    def refusal(self, target: int) -> IllegalMove:
        return IllegalMove("former_inquisitor", seat=target)

    def teach(self, known: Knowledge, deal: Deal, target: int) -> Knowledge:
        side = deal.roles[target].side
        finding = Finding(target, side, was_known=target in known.known_spies)
        spies = {*known.known_spies, target} if side is Side.SPIES else known.known_spies
        return replace(known, known_spies=tuple(sorted(spies)), findings=(*known.findings, finding))
