"""Between `Answer`, which answers any question, and the moves that only one phase takes."""

from typing import Final, cast

from resistance.game.acts.moves import Answer, Move, Play, Propose, Ready, Vote
from resistance.game.acts.questions import APPROVE, Question, Shape
from resistance.game.board import Board
from resistance.game.modules.hooks import NamingStep, Step
from resistance.game.phases import OnMission, Proposing, Voting
from resistance.game.roles import Card

BRIEFING: Final = Question("briefing", Shape.CONFIRM)


def as_move(board: Board, turn: int, answer: Answer) -> Move:
    """The phase's own move, if it has one. Raises a ResistanceError unless the answer is legal."""
    phase, players = board.phase, len(board.players)
    if not turn:
        BRIEFING.checked(answer, players)
        return Ready()
    question = board.question or board.refuse_step()
    if isinstance(phase, Proposing):
        if answer.option is not None:
            question.checked(Answer(option=answer.option), players)
        board.propose(answer.seats, answer.mission)
        return Propose(answer.seats, answer.mission)
    if isinstance(phase, Step):
        # First, since a step can say why a seat is not offered.
        phase.checked(board.event(answer.seats, answer.option), players)
    answer = question.checked(answer, players)
    if isinstance(phase, Voting):
        return Vote(answer.option == APPROVE)
    if isinstance(phase, OnMission):
        return card_move(Card(answer.option or ""))
    return step_move(cast(Step, phase), answer)


def card_move(card: Card) -> Move:
    return Answer(option=card.value) if card is Card.REVERSE else Play(card is Card.FAIL)


def step_move(step: Step | type[Step], answer: Answer) -> Move:
    own = getattr(step, "move", None)
    return cast(Move, own(*answer.seats)) if own else answer


def takes(step: Step, move: object) -> bool:
    return type(move) is Answer or (isinstance(step, NamingStep) and type(move) is step.move)
