"""All that the middle of the table shows of a board."""

from msgspec import Struct

from resistance.game import Board
from resistance.game.board import locked_missions
from resistance.game.rules import MISSIONS


class Track(Struct, frozen=True):
    results: tuple[bool | None, ...]
    sizes: tuple[int, ...]
    fails_needed: tuple[int, ...]
    locked: tuple[int, ...]
    spies: int
    rejections: int
    last_chance: bool


def track_of(board: Board) -> Track:
    return Track(
        results=board.results,
        sizes=tuple(map(board.team_size, MISSIONS)),
        fails_needed=tuple(map(board.fails_needed, MISSIONS)),
        locked=tuple(locked_missions(board)),
        spies=board.spy_count,
        rejections=board.rejections,
        last_chance=board.last_chance,
    )
