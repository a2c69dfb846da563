"""What one seat, or an onlooker, may know. Pages and bots get nothing else."""

from typing import cast

from msgspec import Struct

from resistance.game.board import Board
from resistance.game.deal import Knowledge
from resistance.game.moves import Move, Play, Propose, Ready, Vote
from resistance.game.phases import Interlude, OnMission, Voting
from resistance.game.records.record import Record, Secrets
from resistance.game.seats import Seats, seat_sets


class View(Struct, frozen=True, gc=False):
    """Built up from the public board and one seat's knowledge; it never held anything more.

    `you` is None for an onlooker. `revealed` is None until the game is over.
    """

    board: Board
    turn: int
    waiting_for: Seats
    you: Knowledge | None
    revealed: Secrets | None

    @property
    def phase(self) -> str:
        """One of `briefing`, `proposal`, `vote`, `mission`, `check`, `shot` and `over`."""
        return self.board.phase.name if self.turn else "briefing"

    def record(self) -> Record:
        """The game so far: public until it is over, then whole."""
        return Record.of(self.board, self.revealed)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every distinct move open to this seat now; empty if it is not awaited."""
        board, you = self.board, self.you
        if you is None or you.seat not in self.waiting_for:
            return ()
        if not self.turn:
            return (Ready(),)
        if isinstance(board.phase, Voting):
            return (Vote(True), Vote(False))
        if isinstance(board.phase, OnMission):
            may = board.rules.may_sabotage(you.role)
            return (Play(False), Play(True)) if may else (Play(False),)
        if isinstance(board.phase, Interlude):
            return tuple(cast(Move, board.phase.move(seat)) for seat in board.phase.candidates)
        return tuple(
            Propose(team, choice.mission)
            for choice in board.choices
            for team in seat_sets(len(board.players), choice.size)
        )
