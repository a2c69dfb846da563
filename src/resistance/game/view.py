"""What one seat, or an onlooker, may know. Pages and bots get nothing else."""

from msgspec import Struct

from resistance.game.acts.answers import BRIEFING, checked
from resistance.game.acts.moves import CARDS, Answer
from resistance.game.acts.questions import Question
from resistance.game.acts.spellings import Move, spelled
from resistance.game.board import Board
from resistance.game.deal import Knowledge
from resistance.game.phases import OnMission, Proposing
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
        """One of `briefing`, `proposal`, `vote`, `mission` and `over`, or a module's step."""
        return self.board.phase.name if self.turn else "briefing"

    @property
    def question(self) -> Question | None:
        """What those in `waiting_for` are asked; None once the game is over."""
        return self.board.question if self.turn else BRIEFING

    @property
    def sealed(self) -> bool:
        """Whether several answer at once, and nobody may see another's answer until all are in."""
        step = self.board.step
        return bool(self.turn) and (bool(step.others) if step else self.board.team is not None)

    def record(self) -> Record:
        """The game so far: public until it is over, then whole."""
        return Record.of(self.board, self.revealed)

    def checked(self, move: object) -> Answer:
        """Anyone's move as an answer in plain types. Raises a ResistanceError unless legal."""
        return checked(self.board, self.turn, move)

    def answers(self) -> tuple[Answer, ...]:
        """Every distinct answer open to this seat now; empty if it is not awaited."""
        board, you = self.board, self.you
        if you is None or you.seat not in self.waiting_for or not (question := self.question):
            return ()
        if question.kind == OnMission.name:
            return tuple(CARDS[card] for card in board.cards_of(you.role))
        if question.kind != Proposing.name:
            return question.answers()
        return tuple(
            Answer(team, mission=choice.mission)
            for choice in board.choices
            for team in seat_sets(len(board.players), choice.size)
        )

    def legal_moves(self) -> tuple[Move, ...]:
        """The `answers`, each in its phase's own spelling."""
        return tuple(spelled(answer, self.phase) for answer in self.answers())
