"""Whether a board takes a move, whoever makes it."""

from typing import Final

from resistance.game.acts.moves import VOTES, Answer
from resistance.game.acts.questions import Question, Shape
from resistance.game.acts.spellings import as_answer
from resistance.game.board import Board
from resistance.game.errors import IllegalMove
from resistance.game.phases import Proposing, Voting

BRIEFING: Final = Question("briefing", Shape.CONFIRM)


def checked(board: Board, turn: int, move: object) -> Answer:
    """The move as an answer in plain types. Raises a ResistanceError unless it is legal."""
    phase, players = board.phase, len(board.players)
    if not turn:
        return BRIEFING.checked(as_answer(move, BRIEFING.kind), players)
    answer = as_answer(move, phase.name)
    if type(phase) is Voting and (answer is VOTES[0] or answer is VOTES[1]):
        return answer
    if type(phase) is Proposing:
        if answer.option is not None:
            raise IllegalMove("field_not_asked", field="option")
        voting = board.propose(answer.seats, answer.mission)
        return Answer(voting.team or (), mission=voting.mission)
    if step := board.step:
        # First, since a step can say why a seat is not offered.
        step.checked(board.event(answer.seats, answer.option), players)
    return (board.question or board.refuse_step()).checked(answer, players)
