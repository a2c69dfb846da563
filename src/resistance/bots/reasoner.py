"""What all built-in bots with a mind share: the modules' questions, and a reason for each move."""

from abc import abstractmethod

from msgspec.structs import replace

from resistance.bots import heeding
from resistance.bots.bot import Bot, early_vote
from resistance.bots.modules import ADVISERS, mission_cards
from resistance.bots.modules.viewpoint import Advice, Viewpoint
from resistance.bots.phrase import Phrase
from resistance.bots.sides import decisive, is_spy, known_spies
from resistance.deduction import Belief, believe, believe_as_loyal
from resistance.game import Answer, Board, Knowledge, Move, Question, Side, View
from resistance.game.acts.moves import CARDS
from resistance.game.acts.spellings import NAMINGS, spelled
from resistance.game.modules.plot_cards import SPOTLIT
from resistance.game.roles import REVERSERS, Card


class Reasoner(Bot):
    """A bot that can give an account of itself."""

    @abstractmethod
    def explain(self, view: View, you: Knowledge, move: Answer) -> Phrase:
        """What speaks for this team, vote, card, check or shot. It rolls no dice."""

    def decide(self, view: View) -> Move:
        move = heeding.heed(view, super().decide, self.dice)
        assert view.you
        duty = view.phase == "mission" and _duty(view.board, view.you)
        return spelled(CARDS[duty[0]], view.phase) if duty else move

    def answer(self, view: View, you: Knowledge, question: Question) -> Answer:
        if advice := self._advice(view, you):
            return self.dice.choice(_best(advice))
        return super().answer(view, you, question)

    def reverse(self, view: View, you: Knowledge) -> bool:
        return _best(self._advice(view, you)) == [CARDS[Card.REVERSE]]

    def account_for(self, view: View, you: Knowledge, move: Answer) -> Phrase:
        """As `explain`, for any move."""
        view = early_vote(view) or view
        heeded = heeding.account(view, you, move) if view.board.has_talk else None
        if view.phase == "vote":
            calm = replace(view, board=heeding.unswayed(view.board, you.seat))
            own = self.explain(calm, you, move)
            return heeded if heeded and own.code == "move_unexplained" else own
        if heeded:
            return heeded
        if view.phase == "mission":
            if (duty := _duty(view.board, you)) and duty[0] == move.option:
                return duty[1]
            if you.role not in REVERSERS:
                return self.explain(view, you, move)
        elif not view.board.step or view.phase in NAMINGS:
            return self.explain(view, you, move)
        if (advice := self._advice(view, you)) and move in _best(advice):
            return advice[move].why
        return Phrase("move_unexplained")

    def _belief(self, board: Board, you: Knowledge, *, in_cover: bool) -> Belief:
        return (
            believe_as_loyal(board, you.seat) if in_cover else believe(board, you, own_cards=False)
        )

    def _advice(self, view: View, you: Knowledge) -> Advice:
        adviser = mission_cards.own_card if view.phase == "mission" else ADVISERS.get(view.phase)
        if adviser is None:
            return {}
        belief = self._belief(view.board, you, in_cover=False)
        face = self._belief(view.board, you, in_cover=True) if is_spy(view.board, you) else belief
        return adviser(Viewpoint(view.board, you, belief, face))


def _duty(board: Board, you: Knowledge) -> tuple[Card, Phrase] | None:
    """A spy's card, where a module or a role leaves it no real choice."""
    cards = board.cards_of(you.role)
    if not is_spy(board, you):
        return None
    if len(cards) == 1:
        return cards[0], Phrase("card_forced")
    if you.seat in board.holders(SPOTLIT) and not decisive(board):
        return Card.SUCCESS, Phrase("card_watched")
    spies = (role for role in board.rules.special_roles if board.side_of(role) is Side.SPIES)
    unable = any(Card.FAIL not in board.cards_of(role) for role in spies)
    if unable and Card.FAIL in cards and len(known_spies(board, you) & {*(board.team or ())}) > 1:
        return Card.FAIL, Phrase("card_falls_to_me")
    return None


def _best(advice: Advice) -> list[Answer]:
    top = max(each.score for each in advice.values())
    return [answer for answer, merit in advice.items() if merit.score > top - 1e-6]
