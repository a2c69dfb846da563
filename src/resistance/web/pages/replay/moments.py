"""A finished game, cut up as its history counts it: the deal, each proposal, and the ending."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from resistance.game import Board, Event, Finding, Record, replay_steps
from resistance.game.modules import Shooting
from resistance.game.phases import Voting
from resistance.game.records.record import secrets_of
from resistance.game.records.rerun import learned
from resistance.tables.view import Member
from resistance.web.pages.replay import thinking
from resistance.wording import Words


def moment_of(board: Board) -> int:
    """0 is the deal. The shot belongs to the ending, which comes after the last proposal."""
    shot = any(each.phase == Shooting.name for each in board.namings)
    return len(board.proposals) + (shot or isinstance(board.interrupted or board.phase, Voting))


def events_at(record: Record, moment: int) -> list[tuple[Event, list[tuple[int, Event | Finding]]]]:
    """The modules' events of a moment, each with what it showed to single seats."""
    return [
        (after.events[-1], learned(record, len(before.events)) if before.step.private else [])
        for before, after in pairwise(replay_steps(record))
        if before.step and after.events != before.events and moment_of(after) == moment
    ]


async def told(record: Record, players: Sequence[Member], words: Words) -> dict[str, Any]:
    """The inputs of a template that tells a game. `boards` and `suspicion` go by moment."""
    from resistance.report.awards import award_texts, awards
    from resistance.wording.evidence import percent

    analysis = await thinking.findings(record)
    boards = {moment_of(board): board for board in replay_steps(record)}
    boards[len(record.proposals) + 1] = analysis.board
    return {
        "players": players,
        "boards": list(boards.values()),
        "final": analysis.board,
        "revealed": secrets_of(record),
        "suspicion": (*analysis.suspicion, analysis.suspicion[-1]),
        "turning_point": analysis.turning_point,
        "awards": [(each.seats, *award_texts(words, each)) for each in awards(record, analysis)],
        "percent": partial(percent, words),
    }
