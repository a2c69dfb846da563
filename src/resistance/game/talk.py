"""A line's statements and remarks, put on a board together or taken off again."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from resistance.game.acts.remarks import MAX_REMARKS, Kind, Remark
from resistance.game.acts.statements import MAX_STATEMENTS, Stance
from resistance.game.game import Game
from resistance.game.position import Position

T = TypeVar("T")
Stances = tuple[tuple[int, Stance], ...]
Remarks = tuple[Remark, ...]


def within_limits(
    board: Position, seat: int, stances: Stances, remarks: Remarks
) -> tuple[Stances, Remarks]:
    """As many as this seat may still make. Questions have no limit."""
    stated = sum(each.seat == seat for each in board.statements)
    made = sum(each.seat == seat for each in board.remarks)
    over = [each for each in remarks if each.kind is not Kind.ASK][MAX_REMARKS - made :]
    return stances[: MAX_STATEMENTS - stated], tuple(each for each in remarks if each not in over)


def said(game: Game, seat: int, stances: Stances, remarks: Remarks) -> Game:
    for about, stance in stances:
        game = game.state(seat, about, stance)
    for remark in remarks:
        game = game.remark(seat, remark)
    return game


def unsaid(game: Game, seat: int, stances: Stances, remarks: Remarks) -> Game:
    """Without the seat's latest making of each of these."""
    board = game.board
    stated = [(each.seat, (each.about, each.stance)) for each in board.statements]
    made = [(each.seat, each.remark) for each in board.remarks]
    statements = _without(board.statements, stated, [(seat, each) for each in stances])
    kept = _without(board.remarks, made, [(seat, each) for each in remarks])
    return replace(game, board=replace(board, statements=statements, remarks=kept))


def _without(items: tuple[T, ...], keys: Iterable[object], gone: Iterable[object]) -> tuple[T, ...]:
    latest = {key: place for place, key in enumerate(keys)}
    places = {latest.get(key) for key in gone}
    return tuple(each for place, each in enumerate(items) if place not in places)
