"""What a seat can own up to believing."""

from resistance.bots.speech.characters import character
from resistance.bots.speech.cues import accused_by
from resistance.deduction import believe_as_loyal
from resistance.game import Board, Proposal, Stance
from resistance.game.claims import claims


class Opinion:
    """`lean` is how much likelier each seat is to be a spy than a stranger is. `accused` are those
    against whom its word stands, and `suspects` those whom it would accuse now, likeliest first.
    """

    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat = board, seat
        self.character = character(board.players[seat])
        self.chances = [float(chance) for chance in believe_as_loyal(board, seat).seats]
        stranger = board.spy_count / (len(board.players) - 1)
        self.lean = [chance - stranger for chance in self.chances]
        self.accused = accused_by(board, seat)
        latest = claims(board).sides
        self.said = {about: each.stance for (by, about), each in latest.items() if by == seat}
        self._framers = {
            by for (by, about), each in latest.items() if about == seat and each.stance.condemns
        }
        others = [each for each in range(len(board.players)) if each != seat]
        self.ranked = sorted(others, key=lambda each: -self.lean[each])
        self.suspects = [
            each
            for each in self.ranked[: board.spy_count]
            if self.may_accuse(each, self.character.accuses) or self.stands_against(each)
        ]

    def may_accuse(self, other: int, lean: float) -> bool:
        """Not against its own check, nor while it backs a team with that seat."""
        board = self.board
        backs = board.leader == self.seat and other in (board.team or ())
        sure = self.chances[other] > 0.9
        cleared = self.said.get(other) is Stance.SAW_LOYAL
        return self.lean[other] > lean and not cleared and (sure or not backs)

    def stands_against(self, other: int) -> bool:
        """Whether it has accused this seat, and still means it."""
        if other in self.accused and (self.accused[other].condemns or other in self._framers):
            return True
        worst = self.ranked[: self.board.spy_count + 1]
        return other in self.accused and other in worst and self.lean[other] > -0.05

    def trusts(self, other: int) -> bool:
        if self.said.get(other) is Stance.SAW_LOYAL:
            return True
        needed = -0.3 if self.failures(other) else -0.1
        return self.lean[other] < needed and not self.stands_against(other)

    def failures(self, other: int) -> list[Proposal]:
        return [each for each in self.board.proposals if each.fails and other in each.team]
