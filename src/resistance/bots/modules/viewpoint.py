"""What an adviser is told, and what it gives back."""

from collections.abc import Callable
from typing import NamedTuple

from resistance.bots.phrase import Phrase
from resistance.bots.sides import is_spy
from resistance.deduction import Belief
from resistance.game import Answer, Board, Knowledge
from resistance.game.modules.hooks import Step


class Viewpoint(NamedTuple):
    """`belief` has all that the seat knows, and `face` only what it can own up to."""

    board: Board
    you: Knowledge
    belief: Belief
    face: Belief

    @property
    def spy(self) -> bool:
        return is_spy(self.board, self.you)

    @property
    def step(self) -> Step:
        return self.board.step or self.board.refuse_step()

    def friend(self, seat: int) -> float:
        """The chance that this seat is on its side."""
        chance = float(self.belief.seats[seat])
        return chance if self.spy else 1 - chance

    def suspicion(self, seat: int) -> float:
        """What it acts on in public: a spy acts as a loyal player would."""
        return float((self.face if self.spy else self.belief).seats[seat])


class Merit(NamedTuple):
    """The answer of the highest `score` is given, and `why` argues for it."""

    score: float
    why: Phrase


Advice = dict[Answer, Merit]
Adviser = Callable[[Viewpoint], Advice]
