"""Whether a board takes a move, whoever makes it."""

from typing import Final

from resistance.game.acts.moves import CARDS, CONFIRM, VOTES, Answer
from resistance.game.acts.questions import Question, Shape
from resistance.game.acts.spellings import as_answer, spelled
from resistance.game.board import Board
from resistance.game.errors import IllegalMove
from resistance.game.phases import OnMission, Proposing, Voting
from resistance.game.roles import PLAIN_HAND

BRIEFING: Final = Question("briefing", Shape.CONFIRM)
# Most moves are one of these, and need no question built to judge them.
_ALWAYS_LEGAL: Final[dict[tuple[str, object], Answer]] = {
    (kind, move): answer
    for kind, answers in (
        (BRIEFING.kind, [CONFIRM]),
        (Voting.name, VOTES),
        (OnMission.name, [CARDS[card] for card in PLAIN_HAND]),
    )
    for answer in answers
    for move in (answer, spelled(answer, kind))
}


def checked(board: Board, turn: int, move: object) -> Answer:
    """The move as an answer in plain types. Raises a ResistanceError unless it is legal."""
    phase = board.phase
    kind = phase.name if turn else BRIEFING.kind
    try:
        return _ALWAYS_LEGAL[kind, move]
    except (KeyError, TypeError):
        answer = as_answer(move, kind)
    players = len(board.players)
    if not turn:
        return BRIEFING.checked(answer, players)
    if type(phase) is Proposing:
        voting = proposed(board, answer)
        return Answer(voting.team or (), mission=voting.mission)
    if step := board.step:
        # First, since a step can say why a seat is not offered.
        step.checked(board.event(answer.seats, answer.option), players)
    return (board.question or board.refuse_step()).checked(answer, players)


def proposed(board: Board, answer: Answer) -> Board:
    """The board with this team put to the vote."""
    if answer.option is not None:
        raise IllegalMove("field_not_asked", field="option")
    return board.propose(answer.seats, answer.mission)
