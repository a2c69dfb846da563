"""The table that the first page shows: a vote that has just been turned over."""

from typing import Any, Final

from resistance.game import Board, Rules
from resistance.tables.view import Sitter

_FACES: Final = {"Ada": 0, "Bořek": 3, "Cyril": 7, "Dana": 10, "Eliška": 13, "Atlas": 0}


def showcase() -> dict[str, Any]:
    board = Board.start(list(_FACES), Rules())
    for team, fails in (((0, 1), 0), ((1, 2, 5), 1)):
        board = board.propose(team).count_votes(range(5)).finish_mission(fails)
    players = [
        Sitter(seat, seat, name, "expert" if name == "Atlas" else None, face=face)
        for seat, (name, face) in enumerate(_FACES.items())
    ]
    return {"board": board.propose((0, 2, 3, 4)).count_votes((0, 2, 3, 4)), "players": players}
