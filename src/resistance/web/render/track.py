"""All that the middle of the table shows of a board."""

from msgspec import Struct

from resistance.game import Board
from resistance.game.board import locked_missions
from resistance.game.rules import MISSIONS
from resistance.web.render.pieces import event_art, turned_up
from resistance.wording import Words
from resistance.wording.events import changed_sides, event_line


class Track(Struct, frozen=True):
    """`drawn` are the tokens at no seat. `turned` are the cards that stay: a picture and a line."""

    results: tuple[bool | None, ...]
    sizes: tuple[int, ...]
    fails_needed: tuple[int, ...]
    locked: tuple[int, ...]
    spies: int
    rejections: int
    last_chance: bool
    drawn: tuple[str, ...]
    turned: tuple[tuple[str, str], ...]
    changed_sides: str


def track_of(words: Words, board: Board) -> Track:
    return Track(
        results=board.results,
        sizes=tuple(map(board.team_size, MISSIONS)),
        fails_needed=tuple(map(board.fails_needed, MISSIONS)),
        locked=tuple(locked_missions(board)),
        spies=board.spy_count,
        rejections=board.rejections,
        last_chance=board.last_chance,
        drawn=tuple(each.kind for each in board.tokens if each.seat is None),
        turned=tuple(
            (event_art(words, board, each), event_line(words, board, each))
            for each in turned_up(board)
        ),
        changed_sides=changed_sides(words, board),
    )
