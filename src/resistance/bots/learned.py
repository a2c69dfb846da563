"""The bots whose play is learned: the expert, and the imitator of people."""

from typing import ClassVar

from resistance.bots.mind.judgement import Judgement
from resistance.bots.mind.reasons import reason
from resistance.bots.phrase import Phrase, percent
from resistance.bots.reasoner import Reasoner
from resistance.bots.sides import is_spy
from resistance.deduction.model import believe, commanders
from resistance.game import Answer, Board, Knowledge, Propose, View
from resistance.game.seats import Seats


class LearnedBot(Reasoner):
    """Draws each move from the odds that its networks give. See `bots.mind`."""

    _parameters: ClassVar[str]
    sharpness: ClassVar[float] = 1.0

    def propose(self, view: View, you: Knowledge) -> Propose:
        teams = self._judge(view, you).teams(self.dice.getrandbits(32))
        return self.dice.choices(list(teams), list(teams.values()))[0]

    def vote(self, view: View, you: Knowledge) -> bool:
        return self.dice.random() < self._judge(view, you).vote()

    def sabotage(self, view: View, you: Knowledge) -> bool:
        return is_spy(view.board, you) and self.dice.random() < self._judge(view, you).card()

    def check(self, view: View, you: Knowledge, candidates: Seats) -> int:
        """A loyal player checks where it learns most, leaning to a seat that can be trusted with
        the token. A spy picks as an onlooker would, so that its choice gives nothing away.
        """
        chances = _spy_chances(view.board, you)
        return min(candidates, key=lambda seat: abs(chances[seat] - 0.42) + self.dice.random() / 20)

    def shoot(self, view: View, you: Knowledge, candidates: Seats) -> int:
        chances = _commander_chances(view.board, you)
        return max(candidates, key=lambda seat: chances[seat] + self.dice.random() / 1e6)

    def explain(self, view: View, you: Knowledge, move: Answer) -> Phrase:
        if view.phase == "check":
            chance = _spy_chances(view.board, you)[move.seats[0]]
            code = "check_public" if _checks_for_show(view.board, you) else "check_uncertain"
            return Phrase(code, move.seats, (percent(chance),))
        if view.phase == "shot":
            chances = _commander_chances(view.board, you)
            if chances[move.seats[0]] < max(chances) - 1e-5:
                return Phrase("move_unexplained")
            return Phrase("shot_weighed", move.seats, (percent(chances[move.seats[0]]),))
        return reason(self._judge(view, you), view.phase, move)

    def _judge(self, view: View, you: Knowledge) -> Judgement:
        return Judgement(self._parameters, view.board, you, self.sharpness)


class ImitatorBot(LearnedBot):
    """Moves as people did in like positions."""

    _parameters = "imitator"


class ExpertBot(LearnedBot):
    """Plays what won most against varied opponents."""

    _parameters = "expert"
    sharpness = 2.0


def _checks_for_show(board: Board, you: Knowledge) -> bool:
    return is_spy(board, you) or len(you.known_spies) == board.spy_count


def _spy_chances(board: Board, you: Knowledge) -> list[float]:
    return list(map(float, believe(board, None if _checks_for_show(board, you) else you).seats))


def _commander_chances(board: Board, you: Knowledge) -> list[float]:
    return list(map(float, believe(board, you, own_cards=False).chances @ commanders(board)))
