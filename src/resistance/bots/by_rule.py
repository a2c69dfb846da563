"""What the bots that follow rules of thumb have in common."""

from abc import abstractmethod
from typing import ClassVar, NamedTuple

from resistance.bots.mind.thumb import by_thumb
from resistance.bots.phrase import Phrase, percent
from resistance.bots.reasoner import Reasoner
from resistance.bots.sides import decisive, is_spy, known_spies
from resistance.deduction import Belief, believe, believe_as_loyal
from resistance.game import Answer, Board, Knowledge, View
from resistance.game.acts.moves import APPROVE
from resistance.game.roles import Card
from resistance.game.seats import Seats


class Leaning(NamedTuple):
    """The chance of a yes, with the rule that set it: the move and its reason cannot drift."""

    chance: float
    why: Phrase
    why_not: Phrase | None = None


class RuleBot(Reasoner):
    """In the resistance it never sabotages, and never rejects a fifth proposal."""

    # A rule of thumb in place of the reader's network: what a set of spies keeps of its weight for
    # a spy on a mission that nobody sabotaged, and for each of its moves against its own side.
    _thumb: ClassVar[tuple[float, float] | None] = None

    def _belief(self, board: Board, you: Knowledge, *, in_cover: bool) -> Belief:
        habit = by_thumb(len(board.players), board.proposals, *self._thumb) if self._thumb else None
        if in_cover:
            return believe_as_loyal(board, you.seat, habit=habit)
        return believe(board, you, own_cards=False, habit=habit)

    def _spy_chances(self, board: Board, you: Knowledge) -> list[float]:
        belief = self._belief(board, you, in_cover=is_spy(board, you))
        return list(map(float, belief.seats))

    @abstractmethod
    def _lean_vote(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning: ...

    @abstractmethod
    def _lean_card(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Leaning: ...

    @abstractmethod
    def _explain_team(self, board: Board, you: Knowledge, team: Seats, needed: int) -> Phrase: ...

    def vote(self, view: View, you: Knowledge) -> bool:
        return self.dice.random() < self._lean(view, you).chance

    def sabotage(self, view: View, you: Knowledge) -> bool:
        return self.dice.random() < self._lean(view, you).chance

    def check(self, view: View, you: Knowledge, candidates: Seats) -> int:
        chances = self._spy_chances(view.board, you)
        return min(candidates, key=lambda seat: (abs(chances[seat] - 0.5), self.dice.random()))

    def shoot(self, view: View, you: Knowledge, candidates: Seats) -> int:
        """Whoever most often voted as if they could see the spies."""
        return max(
            (seat for seat in candidates if seat not in you.known_spies),
            key=lambda seat: _right_votes(view.board, you, seat) + self.dice.random(),
        )

    def explain(self, view: View, you: Knowledge, move: Answer) -> Phrase:
        board = view.board
        if view.phase == "proposal":
            needed = board.fails_needed(move.mission or board.choices[0].mission)
            return self._explain_team(board, you, move.seats, needed)
        if view.phase == "check":
            chance = self._spy_chances(board, you)[move.seats[0]]
            return Phrase("check_uncertain", move.seats, (percent(chance),))
        if view.phase == "shot":
            figures = (_right_votes(board, you, move.seats[0]), len(board.proposals))
            return Phrase("shot_by_votes", move.seats, figures)
        chance, why, why_not = self._lean(view, you)
        said_yes = move.option in (APPROVE, Card.FAIL)
        # The seat may have been a person's at the time, or have run out of time.
        if chance == (not said_yes):
            return Phrase("move_unexplained")
        return why if said_yes else why_not or why

    def _lean(self, view: View, you: Knowledge) -> Leaning:
        board, loyal = view.board, not is_spy(view.board, you)
        assert board.team is not None
        assert board.mission is not None
        task = (board, you, board.team, board.fails_needed(board.mission))
        if view.phase == "vote":
            if loyal and board.last_chance:
                return Leaning(1, Phrase("vote_last_chance"))
            return self._lean_vote(*task)
        if loyal:
            return Leaning(0, Phrase("card_loyal"))
        return Leaning(1, Phrase("card_decisive")) if decisive(board) else self._lean_card(*task)


def opening(board: Board) -> bool:
    return board.results.count(None) == len(board.results)


def spies_aboard(board: Board, you: Knowledge, team: Seats) -> int:
    return len(known_spies(board, you).intersection(team))


def by_habit(chance: float) -> Leaning:
    return Leaning(chance, Phrase("card_habit", (), (percent(chance),)), Phrase("card_lie_low"))


def against_bar(share: float, bar: float, code: str) -> Leaning:
    """Approve a team whose chance is at least `bar` of the best team's."""
    got, asked = percent(min(share, 1)), percent(bar)
    return Leaning(got >= asked, Phrase(code, (), (got, asked)))


def _right_votes(board: Board, you: Knowledge, seat: int) -> int:
    return sum(
        (seat in each.approve) == (not spies_aboard(board, you, each.team))
        for each in board.proposals
    )
