"""A notebook as the browser keeps it, and the board that its entries lead to."""

from typing import Any, ClassVar, Final

from msgspec import Struct
from msgspec.structs import replace

from resistance.game import Board, IllegalMove, IllegalRecord, Record, Role, Rules, replay
from resistance.game.modules import Checking, Shooting
from resistance.game.modules.assassin import HIT
from resistance.game.phases import OnMission, Over, Proposing, Voting
from resistance.game.rules import MIN_PLAYERS, check_player_count
from resistance.game.seats import Seats, check_seat
from resistance.game.setups import as_chosen
from resistance.tables.names import check_distinct, clean_name
from resistance.wording import Words
from resistance.wording.roles import cards_to_deal

_NOT_THE_SHOOTER: Final = ("assassin_not_spy", "wrong_assassin", "defector_holds_shot")


class _Entry(Struct, kw_only=True, omit_defaults=True):
    """One that was taken back may be `at` a place of the game, and waits for that to come."""

    at: int | None = None


class Team(_Entry, tag="team"):
    phase: ClassVar = Proposing.name
    team: Seats
    mission: int | None = None


class Votes(_Entry, tag="votes"):
    phase: ClassVar = Voting.name
    approve: Seats


class Cards(_Entry, tag="cards"):
    phase: ClassVar = OnMission.name
    fails: int
    reverses: int = 0


class Answer(_Entry, tag="answer"):
    """How a module's step went. `kind` keeps it from answering another once the rules change."""

    kind: str
    seats: Seats = ()
    option: str | None = None

    @property
    def phase(self) -> str:
        return self.kind


class Check(_Entry, tag="check"):
    """As older notebooks have it."""

    phase: ClassVar = Checking.name
    target: int


class Shot(_Entry, tag="shot"):
    """The notebook knows no roles, so it is told whether the shot hit."""

    phase: ClassVar = Shooting.name
    target: int
    hit: bool
    assassin: int | None = None


class Roles(_Entry, tag="roles"):
    phase: ClassVar = Over.name
    roles: tuple[Role, ...]


Entry = Team | Votes | Cards | Answer | Check | Shot | Roles


class Notes(Struct, omit_defaults=True):
    """Until it is `started`, names are as typed and the roles need not fit.

    `mend` is an entry made while some are `undone`. `noted_at` is the time of the latest move.
    """

    players: tuple[str, ...] = ("",) * MIN_PLAYERS
    rules: dict[str, Any] = {}
    first_leader: int = 0
    started: bool = False
    entries: tuple[Entry, ...] = ()
    avalon_names: bool | None = None
    rules_for: int | None = None
    undone: tuple[Entry, ...] = ()
    mend: Entry | None = None
    noted_at: int | None = None


def rules_of(notes: Notes) -> Rules:
    return as_chosen(notes.rules, notes.rules_for, len(notes.players))


def stock_name(words: Words, seat: int) -> str:
    return words.gettext("Player {number}", number=seat + 1)


def play(words: Words, notes: Notes) -> tuple[Board, Record]:
    """Hold every entry to the rules. Raises a ResistanceError for the first that breaks one."""
    board = Board.start(_names(words, notes), rules_of(notes), notes.first_leader)
    roles = None
    for number, entry in enumerate(notes.entries, 1):
        try:
            board = after(words, board, entry)
        except IllegalMove:
            if notes.started and number == len(notes.entries):
                raise
            latest = board.proposals[-1].mission if board.proposals else 1
            mission = board.mission or getattr(entry, "mission", None) or latest
            raise IllegalMove("entries_misfit", mission=mission) from None
        roles = entry.roles if isinstance(entry, Roles) else roles
    return board, replace(Record.of(board), roles=roles)


def after(words: Words, board: Board, entry: Entry) -> Board:
    """Raises IllegalMove."""
    if isinstance(entry, Roles):
        _check_roles(words, board, entry.roles)
        return board
    return _with_cards_in(_enter(board, entry))


def _names(words: Words, notes: Notes) -> list[str]:
    check_player_count(len(notes.players))
    names: list[str] = []
    for seat, typed in enumerate(notes.players):
        name = clean_name(typed) if typed.strip() else stock_name(words, seat)
        check_distinct(name, names)
        names.append(name)
    return names


def _enter(board: Board, entry: Entry) -> Board:
    match entry, board.phase:
        case Team(team, mission), _:
            return board.propose(team, mission)
        case Votes(approve), _:
            return board.count_votes(approve)
        case Cards(fails, reverses), _:
            return board.finish_mission(fails, reverses)
        case Answer(kind, seats, option), phase if kind == phase.name:
            return board.enter(board.event(seats, option))
        case Check(target), Checking():
            return board.enter(board.event([target]))
        case Shot(target, hit, assassin), Shooting() as phase:
            if assassin is not None:
                check_seat(assassin, len(board.players))
            board = replace(board, phase=phase.held_by(assassin))
            return board.enter(board.event([target], HIT if hit else None))
    return board.refuse_step()


def _with_cards_in(board: Board) -> Board:
    """Nothing is entered while cards are played, so what a module asks after them comes next."""
    if isinstance(board.phase, OnMission) and (played := board.collect_cards()).step:
        return played
    return board


def _check_roles(words: Words, board: Board, roles: tuple[Role, ...]) -> None:
    """The engine's verdict on the record, put in the terms of people at a table."""
    if board.outcome is None:
        board.refuse_step()
    record = replace(Record.of(board), roles=roles)
    try:
        replay(record)
    except IllegalRecord as error:
        if error.proposal:
            mission = record.proposals[error.proposal - 1].mission
            raise IllegalMove("roles_against_cards", mission=mission) from None
        if error.code in _NOT_THE_SHOOTER and record.assassin is not None:
            raise IllegalMove(
                "roles_against_shooter", name=board.players[record.assassin]
            ) from None
        if error.code == "wrong_winner" and record.target is not None:
            raise IllegalMove("roles_against_shot", name=board.players[record.target]) from None
        dealt = cards_to_deal(words, board.rules, len(board.players))
        cards = tuple(f"{count}× {name}" for (_, name), count in dealt.items())
        raise IllegalMove("roles_not_as_dealt", cards=cards) from None
