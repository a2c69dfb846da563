"""What the bots that follow rules of thumb have in common."""

from abc import abstractmethod
from typing import NamedTuple

from resistance.bots.explanation import Reasoner
from resistance.bots.remark import Remark, percent
from resistance.game import Board, Check, Knowledge, Move, Propose, Shoot, Side, View, Vote
from resistance.game.rules import MISSIONS_TO_WIN
from resistance.game.seats import Seats


class Leaning(NamedTuple):
    """The chance of a yes, with the rule that set it: the move and its reason cannot drift."""

    chance: float
    why: Remark


class RuleBot(Reasoner):
    """In the resistance it never sabotages, and never rejects a fifth proposal."""

    @abstractmethod
    def spy_chances(self, board: Board, you: Knowledge) -> list[float]: ...

    @abstractmethod
    def lean_vote(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning: ...

    @abstractmethod
    def lean_card(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning: ...

    @abstractmethod
    def explain_team(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Remark: ...

    def vote(self, view: View, you: Knowledge) -> bool:
        return self.dice.random() < self._lean(view, you).chance

    def sabotage(self, view: View, you: Knowledge) -> bool:
        return self.dice.random() < self._lean(view, you).chance

    def check(self, view: View, you: Knowledge, candidates: Seats) -> int:
        chances = self.spy_chances(view.board, you)
        return min(candidates, key=lambda seat: (abs(chances[seat] - 0.5), self.dice.random()))

    def shoot(self, view: View, you: Knowledge, candidates: Seats) -> int:
        """Whoever most often voted as if they could see the spies."""
        return max(
            (seat for seat in candidates if seat not in you.known_spies),
            key=lambda seat: _right_votes(view.board, you, seat) + self.dice.random(),
        )

    def explain(self, view: View, you: Knowledge, move: Move) -> Remark:
        board = view.board
        if isinstance(move, Propose):
            needed = board.fails_needed(move.mission or board.choices[0].mission)
            return self.explain_team(board, you, move.team, needed)
        if isinstance(move, Check):
            chance = self.spy_chances(board, you)[move.target]
            return Remark("check_uncertain", (move.target,), (percent(chance),))
        if isinstance(move, Shoot):
            figures = (_right_votes(board, you, move.target), len(board.proposals))
            return Remark("shot_by_votes", (move.target,), figures)
        chance, why = self._lean(view, you)
        said_yes = move.approve if isinstance(move, Vote) else getattr(move, "sabotage", False)
        # The seat may have been a person's at the time, or have run out of time.
        return Remark("move_unexplained") if chance == (not said_yes) else why

    def _lean(self, view: View, you: Knowledge) -> Leaning:
        board, loyal = view.board, you.role.side is Side.RESISTANCE
        assert board.team is not None
        assert board.mission is not None
        task = (board, you, board.team, board.fails_needed(board.mission))
        if view.phase == "vote":
            if loyal and board.last_chance:
                return Leaning(1, Remark("vote_last_chance"))
            return self.lean_vote(*task)
        if loyal:
            return Leaning(0, Remark("card_loyal"))
        return Leaning(1, Remark("card_decisive")) if decisive(board) else self.lean_card(*task)


def decisive(board: Board) -> bool:
    """Whether either side is one mission from winning."""
    return MISSIONS_TO_WIN - 1 in (board.results.count(True), board.results.count(False))


def opening(board: Board) -> bool:
    return board.results.count(None) == len(board.results)


def spies_aboard(you: Knowledge, team: Seats) -> int:
    return sum(seat in you.known_spies for seat in team)


def by_habit(chance: float) -> Leaning:
    return Leaning(chance, Remark("card_habit", (), (percent(chance),)))


def against_bar(share: float, bar: float, code: str = "vote_bar") -> Leaning:
    """Approve a team whose chance is at least `bar` of the best team's."""
    return Leaning(share >= bar, Remark(code, (), (percent(min(share, 1)), percent(bar))))


def _right_votes(board: Board, you: Knowledge, seat: int) -> int:
    return sum(
        (seat in each.approve) == (not spies_aboard(you, each.team)) for each in board.proposals
    )
