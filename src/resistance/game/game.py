"""The game: a board with the deal and the sealed choices. It turns moves into outcomes."""

from collections.abc import Sequence
from functools import cache
from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.acts.answers import checked, proposed
from resistance.game.acts.moves import APPROVE, CARDS, Answer
from resistance.game.acts.remarks import Remark
from resistance.game.acts.spellings import Move, as_answer
from resistance.game.board import Board
from resistance.game.deal import Deal, Knowledge, decks_for
from resistance.game.errors import IllegalMove
from resistance.game.modules.hooks import Hidden, Step
from resistance.game.phases import OnMission, Outcome, Proposing, Voting, takes_a_turn
from resistance.game.records.record import Record, Secrets
from resistance.game.roles import COUNTED, Card
from resistance.game.rules import MAX_PLAYERS, SPIES, Rules
from resistance.game.seats import Seats, check_seat
from resistance.game.view import View

_EVERYONE = {players: tuple(range(players)) for players in SPIES}
# Indexing through this refuses -1, which would show the last seat's secrets.
_SEAT = {seat: seat for seat in range(MAX_PLAYERS)}
_BASIC = Rules()
_CARD_OF = {answer: card for card, answer in CARDS.items()}
_Played = tuple[tuple[int, Card], ...]


class Game(Struct, frozen=True, gc=False):
    """The true state, secrets included. Hand players and bots a `view`, never this.

    `turn` is 0 in the briefing and grows by one with each new phase. `answers` are those
    that the open question has had so far. `cards` lie face down while a module handles them.
    """

    board: Board
    deal: Deal
    knowledge: tuple[Knowledge, ...]
    turn: int
    waiting_for: Seats
    answers: tuple[tuple[int, Answer], ...] = ()
    cards: tuple[tuple[int, Card], ...] = ()

    @staticmethod
    def start(players: Sequence[str], deal: Deal, rules: Rules = _BASIC) -> "Game":
        """A game in its briefing. `players` are the names, in the order that the lead passes."""
        board = Board.start(players, rules, deal.first_leader)
        deal = deal.checked(len(players), rules)
        if rules.has_shot and deal.assassin is None:
            raise IllegalMove("assassin_required")
        if not deal.decks and decks_for(rules, len(players)):
            raise IllegalMove("wrong_decks")
        everyone = _EVERYONE[len(players)]
        knowledge = tuple([deal.briefing(seat, rules) for seat in everyone])
        return Game(board, deal, knowledge, 0, everyone)

    @property
    def outcome(self) -> Outcome | None:
        return self.board.outcome

    def view(self, seat: int | None = None) -> View:
        """What this seat may know; with no seat, what an onlooker may."""
        try:
            you = None if seat is None else self.knowledge[_SEAT[seat]]
        except LookupError:
            raise IllegalMove("no_such_seat", seat=seat, last=len(self.knowledge) - 1) from None
        revealed = None if self.waiting_for else self._secrets()
        return View(self.board, self.turn, self.waiting_for, you, revealed)

    def views(self) -> list[View]:
        """Every seat's view, in seat order."""
        board, turn, waiting_for = self.board, self.turn, self.waiting_for
        revealed = None if waiting_for else self._secrets()
        return [View(board, turn, waiting_for, you, revealed) for you in self.knowledge]

    def record(self) -> Record:
        """The whole record, secrets included, even in mid-game. A view gives the public one."""
        return Record.of(self.board, self._secrets())

    def counted(self, seat: int, move: Move) -> Answer:
        """The move as it counts: a fail card from a seat that may not sabotage is a success.

        Raises as `play` does.
        """
        if seat not in self.waiting_for:
            self._refuse(seat, move)
        answer = checked(self.board, self.turn, move)
        if type(self.board.phase) is not OnMission:
            return answer
        counting = self.board.cards_of(self.deal.roles[seat])
        return answer if answer.option in counting else CARDS[counting[0]]

    def play(self, seat: int, move: Move) -> "Game":
        """The game after this move. Raises IllegalMove, or MalformedInput if it is no move."""
        board, turn, waiting_for = self.board, self.turn, self.waiting_for
        if seat not in waiting_for:
            self._refuse(seat, move)
        if turn and type(board.phase) is Proposing:
            return self._enter(proposed(board, as_answer(move, Proposing.name)), self.knowledge)
        is_card = type(board.phase) is OnMission
        answer = self.counted(seat, move) if is_card else checked(board, turn, move)
        answers = (*self.answers, (seat, answer))
        if len(waiting_for) == 1:
            return self._unseal(dict(answers))
        rest = _without(waiting_for, seat)
        return Game(board, self.deal, self.knowledge, turn, rest, answers, self.cards)

    def state(self, seat: int, about: int, stance: str) -> "Game":
        """The game after a statement. It is no move: the turn and the sealed choices stay."""
        return replace(self, board=self.board.state(seat, about, stance))

    def remark(self, seat: int, remark: Remark) -> "Game":
        """The game after a remark, which is no move either."""
        return replace(self, board=self.board.remark(seat, remark))

    def _unseal(self, answers: dict[int, Answer]) -> "Game":
        board, phase = self.board, self.board.phase
        if not self.turn:
            return self._enter(board, self.knowledge)
        if type(phase) is Voting:
            approve = [seat for seat, answer in answers.items() if answer.option == APPROVE]
            approve += [seat for seat, approves in phase.cast if approves]
            return self._enter(board.count_votes(approve), self.knowledge)
        if type(phase) is OnMission:
            cards = tuple((seat, _CARD_OF[answers[seat]]) for seat in phase.team)
            knowledge = list(self.knowledge)
            for seat, card in cards:
                knowledge[seat] = knowledge[seat].playing(card, phase.mission)
            return self._enter(board.collect_cards(), tuple(knowledge), cards)
        game = self
        while answers:
            assert game.board.step
            game = game._close_step(answers.pop(game.board.step.seat))
        return self._enter(game.board, game.knowledge, game.cards)

    def _close_step(self, answer: Answer) -> "Game":
        board, step, hidden = self.board, self.board.step, self._hidden()
        assert step
        event = step.announce(board, hidden, board.event(answer.seats, answer.option))
        knowledge = list(self.knowledge)
        for seat, news in step.reveal(hidden, event).items():
            knowledge[seat] = knowledge[seat].told(news)
        cards = tuple(step.handled(hidden.cards, event).items())
        return replace(self, board=board.enter(event), knowledge=tuple(knowledge), cards=cards)

    def _enter(self, board: Board, knowledge: tuple[Knowledge, ...], cards: _Played = ()) -> "Game":
        """The next turn, after all that needs nobody's answer."""
        if board.interrupted is None and not cards:
            return Game(board, self.deal, knowledge, self.turn + 1, _asked(board))
        if not isinstance(phase := board.phase, Step):
            shown = [card for _, card in cards]
            return self._enter(board.finish_mission(*map(shown.count, COUNTED)), knowledge)
        game = replace(self, board=board, knowledge=knowledge, cards=cards, answers=())
        if not takes_a_turn(phase):
            game = game._close_step(Answer())
            return self._enter(game.board, game.knowledge, game.cards)
        board = replace(board, phase=phase.opened(game._hidden()))
        return replace(game, board=board, turn=self.turn + 1, waiting_for=_asked(board))

    def _hidden(self) -> Hidden:
        return self.deal.hidden(self.board, dict(self.cards))

    def _refuse(self, seat: int, move: Move) -> NoReturn:
        board = self.board
        check_seat(seat, len(board.players))
        as_answer(move, self.view().phase)
        if board.outcome:
            board.refuse_step()
        if not self.turn or seat in _asked(board) or type(board.phase) is Voting:
            raise IllegalMove("already_answered")
        if board.step:
            raise IllegalMove("not_your_choice")
        raise IllegalMove("not_on_team" if board.team else "not_leader")

    def _secrets(self) -> Secrets:
        played = {card: tuple(you.missions(card) for you in self.knowledge) for card in COUNTED}
        return Secrets(self.deal, *played.values())


def _asked(board: Board) -> Seats:
    """The seats that must answer in the board's phase."""
    phase = board.phase
    if type(phase) is Voting:
        return (
            board.everyone_but(*dict(phase.cast)) if phase.cast else _EVERYONE[len(board.players)]
        )
    if type(phase) is OnMission:
        return phase.team
    if type(phase) is Proposing:
        return (board.leader,)
    return tuple(sorted((phase.seat, *phase.others))) if isinstance(phase, Step) else ()


@cache
def _without(seats: Seats, leaving: int) -> Seats:
    return tuple(seat for seat in seats if seat != leaving)
