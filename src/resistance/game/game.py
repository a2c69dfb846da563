"""The game: a board with the deal and the sealed choices. It turns moves into outcomes."""

from collections.abc import Sequence
from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from resistance.game.board import Board
from resistance.game.deal import Deal, Knowledge
from resistance.game.errors import IllegalMove, MalformedInput
from resistance.game.moves import Move, NameSeat, Play, Propose, Ready, Vote
from resistance.game.phases import Interlude, OnMission, Outcome, Over, Proposing, Voting
from resistance.game.records.record import Record, Secrets
from resistance.game.rules import MAX_PLAYERS, SPIES, Rules
from resistance.game.seats import Seats, check_seat
from resistance.game.view import View

_EVERYONE = {players: tuple(range(players)) for players in SPIES}
# Indexing through this refuses -1, which would show the last seat's secrets.
_SEAT = {seat: seat for seat in range(MAX_PLAYERS)}
_BASIC = Rules()


class Game(Struct, frozen=True, gc=False):
    """The true state, secrets included. Hand players and bots a `view`, never this.

    `turn` is 0 in the briefing and grows by one with each new phase. `sealed` holds the seats
    that have voted yes, or played fail, in the open phase.
    """

    board: Board
    deal: Deal
    knowledge: tuple[Knowledge, ...]
    turn: int
    waiting_for: Seats
    sealed: Seats

    @staticmethod
    def start(players: Sequence[str], deal: Deal, rules: Rules = _BASIC) -> "Game":
        """A game in its briefing. `players` are the names, in the order that the lead passes."""
        board = Board.start(players, rules, deal.first_leader)
        deal = deal.checked(len(players), rules)
        if rules.has_shot and deal.assassin is None:
            raise IllegalMove("assassin_required")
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
        """The move as it counts: a fail card from a seat that may not sabotage is a success."""
        check_seat(seat, len(self.knowledge))
        if move == Play(True) and not self.board.rules.may_sabotage(self.deal.roles[seat]):
            return Play(False)
        return move

    def play(self, seat: int, move: Move) -> "Game":
        """The game after this move. Raises IllegalMove, or MalformedInput if it is no move."""
        board, waiting_for, sealed = self.board, self.waiting_for, self.sealed
        if seat not in waiting_for:
            self._refuse(seat, move)
        phase = type(board.phase)
        if not self.turn:
            if type(move) is not Ready:
                self._refuse(seat, move)
        elif type(move) is Vote and phase is Voting:
            if move.approve is not False and _is_yes(move.approve):
                sealed += (seat,)
        elif type(move) is Play and phase is OnMission:
            if _is_yes(move.sabotage) and board.rules.may_sabotage(self.deal.roles[seat]):
                sealed += (seat,)
        elif type(move) is Propose and phase is Proposing:
            return self._enter(board.propose(move.team, move.mission), self.knowledge)
        elif isinstance(board.phase, Interlude) and isinstance(move, board.phase.move):
            return self._name_seat(board.phase, seat, move)
        else:
            self._refuse(seat, move)
        if len(waiting_for) == 1:
            return self._unseal(sealed)
        still_waiting = _WITHOUT[waiting_for, seat]
        return Game(board, self.deal, self.knowledge, self.turn, still_waiting, sealed)

    def state(self, seat: int, about: int, stance: str) -> "Game":
        """The game after a statement. It is no move: the turn and the sealed choices stay."""
        return replace(self, board=self.board.state(seat, about, stance))

    def _unseal(self, sealed: Seats) -> "Game":
        board = self.board
        if type(board.phase) is Voting:
            return self._enter(board.count_votes(sealed), self.knowledge)
        if type(board.phase) is OnMission:
            knowledge = list(self.knowledge)
            for seat in sealed:
                sabotaged = tuple(sorted((*knowledge[seat].sabotaged, board.phase.mission)))
                knowledge[seat] = replace(knowledge[seat], sabotaged=sabotaged)
            board = board.finish_mission(len(sealed))
            if isinstance(board.phase, Interlude):
                board = replace(board, phase=board.phase.opened(self.deal))
            return self._enter(board, tuple(knowledge))
        return self._enter(board, self.knowledge)

    def _name_seat(self, phase: Interlude, seat: int, move: NameSeat) -> "Game":
        check_seat(move.target, len(self.knowledge))
        target = int(move.target)
        board = self.board.name_seat(target, hit=phase.hits(self.deal, target))
        knowledge = list(self.knowledge)
        knowledge[seat] = phase.teach(knowledge[seat], self.deal, target)
        return self._enter(board, tuple(knowledge))

    def _enter(self, board: Board, knowledge: tuple[Knowledge, ...]) -> "Game":
        return Game(board, self.deal, knowledge, self.turn + 1, _asked(board), ())

    def _refuse(self, seat: int, move: Move) -> NoReturn:
        if not isinstance(move, Move):
            raise MalformedInput("malformed", detail=f"Expected a move, got {move!r}")
        board = self.board
        check_seat(seat, len(board.players))
        if not self.turn:
            if not isinstance(move, Ready):
                raise IllegalMove("wrong_phase", phase="briefing")
        elif isinstance(board.phase, Interlude) and isinstance(move, board.phase.move):
            raise IllegalMove("not_your_choice")
        elif type(move) is not _ANSWERED_BY.get(type(board.phase)):
            board.refuse_step()
        elif seat not in _asked(board):
            raise IllegalMove("not_on_team" if isinstance(move, Play) else "not_leader")
        raise IllegalMove("already_answered")

    def _secrets(self) -> Secrets:
        return Secrets(self.deal, tuple([known.sabotaged for known in self.knowledge]))


_ANSWERED_BY: dict[type, type] = {Proposing: Propose, Voting: Vote, OnMission: Play}


def _asked(board: Board) -> Seats:
    """The seats that must answer in the board's phase."""
    phase = board.phase
    if type(phase) is Voting:
        return _EVERYONE[len(board.players)]
    if type(phase) is OnMission:
        return phase.team
    if isinstance(phase, Interlude):
        assert phase.actor is not None, "a game knows who acts"
        return (phase.actor,)
    return () if type(phase) is Over else (board.leader,)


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
