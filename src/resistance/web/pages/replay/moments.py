"""A finished game, cut up as its history counts it: the deal, each proposal, and the ending."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from resistance.game import Board, Event, Finding, Record, replay, replay_steps
from resistance.game.modules import steps_in_play
from resistance.game.phases import Voting
from resistance.game.records.record import card_played, secrets_of
from resistance.game.records.rerun import learned
from resistance.game.records.story import Happening, happenings
from resistance.game.roles import Card
from resistance.game.sightings import fates
from resistance.report.awards import award_texts, awards
from resistance.tables.view import Sitter
from resistance.web.pages.replay import thinking
from resistance.wording import Words
from resistance.wording.evidence import percent


def moment_of(board: Board) -> int:
    """0 is the deal. The shot belongs to the ending, which comes after the last proposal."""
    voting = isinstance(board.interrupted or board.phase, Voting)
    return len(board.proposals) + (voting or board.shot is not None)


class Told(NamedTuple):
    """One thing that happened, with the board after it, and what it showed to single seats."""

    happening: Happening
    board: Board
    learned: list[tuple[int, Event | Finding]]


def told_at(record: Record, moment: int) -> list[Told]:
    steps = steps_in_play(record.rules)
    found = []
    for happening, board in happenings(replay(record)):
        if moment_of(board) == moment:
            private = happening is Happening.EVENT and steps[board.events[-1].kind].private
            shown = learned(record, len(board.events) - 1) if private else []
            found.append(Told(happening, board, shown))
    return found


def cards_at(record: Record, board: Board) -> list[tuple[int, Card, Card | None]]:
    """Each member of the latest team, with the card that they played and the one that counted."""
    number = len(board.proposals)
    played = record.proposals[number - 1]
    return [
        (seat, *fate)
        for seat in played.team
        for fate in fates(board, number, seat, [card_played(played, seat)]).items()
    ]


async def told(record: Record, players: Sequence[Sitter], words: Words) -> dict[str, Any]:
    """The inputs of a template that tells a game. `boards` and `suspicion` go by moment."""
    analysis = await thinking.findings(record)
    boards = {moment_of(board): board for board in replay_steps(record)}
    boards[len(record.proposals) + 1] = analysis.board
    return {
        "players": players,
        "boards": list(boards.values()),
        "final": analysis.board,
        "revealed": secrets_of(record),
        "stand_ins": frozenset(record.stand_in_moves),
        "suspicion": (*analysis.suspicion, analysis.suspicion[-1]),
        "turning_point": analysis.turning_point,
        "awards": [(each.seats, *award_texts(words, each)) for each in awards(record, analysis)],
        "percent": partial(percent, words),
    }
