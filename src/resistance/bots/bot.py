"""The bot interface: a view in, a move out."""

from abc import ABC, abstractmethod
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from resistance.game import (
    Answer,
    Check,
    IllegalMove,
    Knowledge,
    Move,
    Play,
    Propose,
    Question,
    Ready,
    Remark,
    Role,
    Shoot,
    Stance,
    View,
    Vote,
)
from resistance.game.acts.moves import APPROVE, CARDS, REJECT, VOTES
from resistance.game.roles import REVERSERS, Card
from resistance.game.seats import Seats


class Talk(Struct, frozen=True):
    """What a bot tells the table with a move: a line of chat, stances by seat, and remarks."""

    say: str = ""
    statements: dict[int, Stance] = {}
    remarks: tuple[Remark, ...] = ()


def early_vote(view: View) -> View | None:
    """The view of the vote itself, if a module asks for this seat's before the others'."""
    board = view.board
    if board.step and board.interrupted and board.step.options == (APPROVE, REJECT):
        return replace(view, board=replace(board, phase=board.interrupted, interrupted=None))
    return None


class Bot(ABC):
    """Answer three questions from a seat's view. One bot may serve many seats and games, so
    keep nothing between calls, and draw all randomness from `self.dice`.
    """

    def __init__(self, dice: Random | None = None) -> None:
        self.dice = dice or Random()

    @abstractmethod
    def propose(self, view: View, you: Knowledge) -> Propose:
        """Name a team for one of `view.board.choices`."""

    @abstractmethod
    def vote(self, view: View, you: Knowledge) -> bool:
        """Whether to approve `view.board.team`."""

    @abstractmethod
    def sabotage(self, view: View, you: Knowledge) -> bool:
        """Whether to play fail on this mission."""

    def reverse(self, view: View, you: Knowledge) -> bool:
        """Whether to play reverse. Only a reverser is asked; by default, as it would sabotage."""
        return self.sabotage(view, you)

    def check(self, view: View, you: Knowledge, candidates: Seats) -> int:
        """Whom to check as the Inquisitor. By default, anyone."""
        return self.dice.choice(candidates)

    def shoot(self, view: View, you: Knowledge, candidates: Seats) -> int:
        """Whom to shoot as the assassin. By default, anyone not known to be a spy."""
        return self.dice.choice([seat for seat in candidates if seat not in you.known_spies])

    def table_talk(self, view: View, you: Knowledge, move: Move) -> Talk | None:
        """What to say with this move. Everyone hears it, and it may lie. By default, nothing."""
        return None

    def answer(self, view: View, you: Knowledge, question: Question) -> Answer:
        """Any other question, by its `kind`. By default, a pass if it may, and else any answer.

        A vote that is asked for early goes to `vote`.
        """
        if voting := early_vote(view):
            return VOTES[bool(self.vote(voting, you))]
        return question.default(self.dice)

    def game_over(self, view: View, you: Knowledge, roles: tuple[Role, ...]) -> None:  # noqa: B027
        """Override this to be told every seat's role when a game ends, once for each own seat."""

    def decide(self, view: View) -> Move:
        """The move for the view's seat. Raises IllegalMove if that seat is not awaited."""
        you, phase = view.you, view.phase
        if you is None or you.seat not in view.waiting_for:
            raise IllegalMove("not_awaited")
        if phase == "briefing":
            return Ready()
        if phase == "vote":
            return Vote(self.vote(view, you))
        if phase == "mission" and you.role in REVERSERS:
            return CARDS[Card.REVERSE] if self.reverse(view, you) else Play(False)
        if phase == "mission":
            return Play(self.sabotage(view, you))
        if phase == "proposal":
            return self.propose(view, you)
        step = view.board.step or view.board.refuse_step()
        if phase == Check.phase:
            return Check(self.check(view, you, step.candidates))
        if phase == Shoot.phase:
            return Shoot(self.shoot(view, you, step.candidates))
        return self.answer(view, you, step.question)
