"""A game as what happened, one thing at a time, for whoever tells it."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import pairwise

from msgspec.structs import replace

from resistance.game.board import Board
from resistance.game.phases import Voting
from resistance.game.records.record import Record
from resistance.game.records.replay import replay_steps


class Happening(StrEnum):
    TEAM = "team"
    VOTE = "vote"
    COUNT = "count"
    EVENT = "event"


def happenings(board: Board, since: Board | None = None) -> Iterator[tuple[Happening, Board]]:
    """All that led to this board from an earlier one, or from the start, each with its board."""
    told = _progress(since) if since else 0
    if _progress(board) == told:
        return
    boards = replay_steps(replace(Record.of(board), statements=(), remarks=()))
    # A record may leave out a team that has yet to be voted on.
    for before, after in pairwise([*boards, board]):
        if _progress(after) > max(told, _progress(before)):
            yield _between(before, after), after


def _between(before: Board, after: Board) -> Happening:
    if len(after.events) > len(before.events):
        return Happening.EVENT
    if after.results != before.results:
        return Happening.COUNT
    return Happening.VOTE if len(after.proposals) > len(before.proposals) else Happening.TEAM


def _progress(board: Board) -> int:
    """How many things have happened."""
    voting = isinstance(board.interrupted or board.phase, Voting)
    return 2 * len(board.proposals) + voting + board.missions_played + len(board.events)
