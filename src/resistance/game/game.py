"""The game: a board with the deal and the sealed choices. It turns moves into outcomes."""

from collections.abc import Sequence
from typing import NoReturn, cast

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.acts.answers import as_move, card_move, takes
from resistance.game.acts.moves import Answer, Move, NameSeat, Play, Propose, Ready, Vote
from resistance.game.board import Board
from resistance.game.deal import Deal, Knowledge, decks_for
from resistance.game.errors import IllegalMove, MalformedInput
from resistance.game.modules.hooks import Hidden, Step
from resistance.game.phases import OnMission, Outcome, Proposing, Voting, takes_a_turn
from resistance.game.records.record import Record, Secrets
from resistance.game.roles import Card
from resistance.game.rules import MAX_PLAYERS, SPIES, Rules
from resistance.game.seats import Seats, check_seat
from resistance.game.view import View

_EVERYONE = {players: tuple(range(players)) for players in SPIES}
# Indexing through this refuses -1, which would show the last seat's secrets.
_SEAT = {seat: seat for seat in range(MAX_PLAYERS)}
_BASIC = Rules()
# Looking a member up on its enum is slow enough to show in a plain game's time.
_SUCCESS, _FAIL, _REVERSE = Card.SUCCESS, Card.FAIL, Card.REVERSE
_Played = tuple[tuple[int, Card], ...]


class Game(Struct, frozen=True, gc=False):
    """The true state, secrets included. Hand players and bots a `view`, never this.

    `turn` is 0 in the briefing and grows by one with each new phase. `sealed` holds the seats
    that have voted yes in the open phase, and `answers` what a module's question has had so far.
    `cards` are those of the mission that is out, as they count.
    """

    board: Board
    deal: Deal
    knowledge: tuple[Knowledge, ...]
    turn: int
    waiting_for: Seats
    sealed: Seats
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
        return Game(board, deal, knowledge, 0, everyone, ())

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

    def counted(self, seat: int, move: Move) -> Move:
        """The move as it counts: a fail card from a seat that may not sabotage is a success.

        An `Answer` becomes the phase's own move, if it has one.
        """
        check_seat(seat, len(self.knowledge))
        if seat not in self.waiting_for:
            return move
        if type(move) is Answer:
            move = as_move(self.board, self.turn, move)
        if self.turn and type(self.board.phase) is OnMission and isinstance(move, Play | Answer):
            return card_move(self._card(seat, move))
        return move

    def play(self, seat: int, move: Move) -> "Game":
        """The game after this move. Raises IllegalMove, or MalformedInput if it is no move."""
        board, waiting_for, sealed, cards = self.board, self.waiting_for, self.sealed, self.cards
        if seat not in waiting_for:
            self._refuse(seat, move)
        if type(move) is Answer:
            move = as_move(board, self.turn, move)
        phase = type(board.phase)
        if not self.turn:
            if type(move) is not Ready:
                self._refuse(seat, move)
        elif type(move) is Vote and phase is Voting:
            if move.approve is True or (move.approve is not False and _is_yes(move.approve)):
                sealed += (seat,)
        elif phase is OnMission and (type(move) is Play or type(move) is Answer):
            cards += ((seat, self._card(seat, move)),)
        elif type(move) is Propose and phase is Proposing:
            return self._enter(board.propose(move.team, move.mission), self.knowledge)
        elif board.step and takes(board.step, move):
            return self._answer(seat, move)
        else:
            self._refuse(seat, move)
        if len(waiting_for) == 1:
            return self._unseal(sealed, cards)
        still_waiting = _WITHOUT[waiting_for, seat]
        return Game(board, self.deal, self.knowledge, self.turn, still_waiting, sealed, (), cards)

    def state(self, seat: int, about: int, stance: str) -> "Game":
        """The game after a statement. It is no move: the turn and the sealed choices stay."""
        return replace(self, board=self.board.state(seat, about, stance))

    def _card(self, seat: int, move: Play | Answer) -> Card:
        if type(move) is Play:
            card = _FAIL if move.sabotage is not False and _is_yes(move.sabotage) else _SUCCESS
        else:
            card = Card(cast(Answer, move).option or "")
        counting = self.board.cards_of(self.deal.roles[seat])
        return card if card in counting else counting[0]

    def _unseal(self, sealed: Seats, cards: _Played) -> "Game":
        board, phase = self.board, self.board.phase
        if not self.turn:
            return self._enter(board, self.knowledge)
        if type(phase) is Voting:
            for seat, approves in phase.cast:
                sealed += (seat,) * approves
            return self._enter(board.count_votes(sealed), self.knowledge)
        assert type(phase) is OnMission
        knowledge = list(self.knowledge)
        for seat, card in cards:
            if card is _FAIL:
                sabotaged = tuple(sorted((*knowledge[seat].sabotaged, phase.mission)))
                knowledge[seat] = replace(knowledge[seat], sabotaged=sabotaged)
            elif card is _REVERSE:
                missions = tuple(sorted((*knowledge[seat].reversed, phase.mission)))
                knowledge[seat] = replace(knowledge[seat], reversed=missions)
        board = board.collect_cards()
        if type(board.phase) is OnMission:
            return self._enter(_count(board, cards), tuple(knowledge))
        return self._enter(board, tuple(knowledge), tuple(sorted(cards)))

    def _answer(self, seat: int, move: Move) -> "Game":
        if isinstance(move, NameSeat):
            check_seat(move.target, len(self.knowledge))
            as_move(self.board, self.turn, move := Answer((int(move.target),)))
        assert isinstance(move, Answer)
        answers = (*self.answers, (seat, move))
        if len(self.waiting_for) > 1:
            return replace(self, waiting_for=_WITHOUT[self.waiting_for, seat], answers=answers)
        game, given = self, dict(answers)
        while given:
            assert game.board.step
            game = game._close_step(given.pop(game.board.step.seat))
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
            return Game(board, self.deal, knowledge, self.turn + 1, _asked(board), ())
        phase = board.phase
        game = replace(self, board=board, knowledge=knowledge, cards=cards, answers=(), sealed=())
        if not isinstance(phase, Step):
            return self._enter(_count(board, cards), knowledge)
        if not takes_a_turn(phase):
            game = game._close_step(Answer())
            return self._enter(game.board, game.knowledge, game.cards)
        board = replace(board, phase=phase.opened(game._hidden()))
        return replace(game, board=board, turn=self.turn + 1, waiting_for=_asked(board))

    def _hidden(self) -> Hidden:
        return self.deal.hidden(self.board, dict(self.cards))

    def _refuse(self, seat: int, move: Move) -> NoReturn:
        if not isinstance(move, Move):
            raise MalformedInput("malformed", detail=f"Expected a move, got {move!r}")
        board = self.board
        check_seat(seat, len(board.players))
        if not self.turn:
            if not isinstance(move, Ready | Answer):
                raise IllegalMove("wrong_phase", phase="briefing")
        elif board.step and takes(board.step, move):
            if seat not in _asked(board):
                raise IllegalMove("not_your_choice")
        elif board.outcome or type(move) not in (Answer, _ANSWERED_BY.get(type(board.phase))):
            board.refuse_step()
        elif seat not in _asked(board) and type(board.phase) is not Voting:
            raise IllegalMove("not_on_team" if board.team else "not_leader")
        raise IllegalMove("already_answered")

    def _secrets(self) -> Secrets:
        sabotaged = tuple([known.sabotaged for known in self.knowledge])
        return Secrets(self.deal, sabotaged, tuple([known.reversed for known in self.knowledge]))


_ANSWERED_BY: dict[type, type] = {Proposing: Propose, Voting: Vote, OnMission: Play}


def _asked(board: Board) -> Seats:
    """The seats that must answer in the board's phase."""
    phase = board.phase
    if type(phase) is Voting:
        voters = _EVERYONE[len(board.players)]
        for seat, _ in phase.cast:
            voters = _WITHOUT[voters, seat]
        return voters
    if type(phase) is OnMission:
        return phase.team
    if type(phase) is Proposing:
        return (board.leader,)
    return tuple(sorted((phase.seat, *phase.others))) if isinstance(phase, Step) else ()


def _count(board: Board, cards: _Played) -> Board:
    shown = [card for _, card in cards]
    return board.finish_mission(shown.count(_FAIL), shown.count(_REVERSE))


def _is_yes(answer: object) -> bool:
    # "no" is truthy, so anything but a real boolean would be a silent misreading.
    if answer not in (True, False):
        raise MalformedInput("malformed", detail=f"Expected True or False, got {answer!r}")
    return bool(answer)


class _Without(dict[tuple[Seats, int], Seats]):
    """A memo of each list of seats less one seat: most moves do little else."""

    def __missing__(self, key: tuple[Seats, int]) -> Seats:
        seats, leaving = key
        self[key] = rest = tuple(seat for seat in seats if seat != leaving)
        return rest


_WITHOUT = _Without()
