"""Where a seat and the two sides stand."""

from resistance.game import Board, Knowledge, Side
from resistance.game.rules import MISSIONS_TO_WIN


def is_spy(board: Board, you: Knowledge) -> bool:
    return board.side_of(you.role) is Side.SPIES


def known_spies(board: Board, you: Knowledge) -> set[int]:
    """Those shown to be spies, less any who are known to have changed sides since."""
    others = set(you.known_spies) - {you.seat, *(you.defectors if board.sides_changed else ())}
    return others | {you.seat} if is_spy(board, you) else others


def decisive(board: Board) -> bool:
    """Whether either side is one mission from winning."""
    return MISSIONS_TO_WIN - 1 in (board.results.count(True), board.results.count(False))


def last_straw(board: Board) -> bool:
    """Whether one more failed mission wins for the spies."""
    return board.results.count(False) == MISSIONS_TO_WIN - 1
