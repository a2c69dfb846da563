"""What gave a spy or a commander away: the deed without which the table would suspect least."""

from collections.abc import Iterator
from typing import Final

import numpy as np
from msgspec.structs import replace

from resistance.deduction import commanders, spy_sets
from resistance.deduction.history import Floats
from resistance.deduction.logic import spy_seats
from resistance.deduction.model import reading, set_history
from resistance.deduction.testimony import testimony
from resistance.game import Board, Proposal, Record, Role, Side
from resistance.game.records.record import StandInMove
from resistance.review.moments import Tell

_WORTH_TELLING: Final = 0.08


def tell(record: Record, final: Board, seat: int) -> Tell | None:
    if not (record.roles and final.proposals) or final.sides_changed:
        return None
    role, board = record.roles[seat], final.without_shot()
    if role is not Role.COMMANDER and role.side is not Side.SPIES:
        return None
    if role.side is Side.SPIES and board.missions_over:
        # What the deciding proposal showed came too late to matter.
        board = _until(board, len(board.proposals) - 1)
    sets, history = spy_sets(len(board.players)), set_history(board)
    truth, usual = sets.position[spy_seats(record.roles)], _scores(board)

    def exposure(other: Board) -> float:
        if role is Role.COMMANDER:
            return float(commanders(other)[truth, seat])
        change = _scores(other) - usual
        chances = history[-1] * np.exp(change - change.max())
        return float(chances @ sets.members[:, seat] / chances.sum())

    now, found = exposure(board), []
    for number, kind, other in _otherwise(board, seat):
        found.append(Tell(number, kind, role is Role.COMMANDER, exposure(other), now))
    suspicion = history @ sets.members[:, seat]
    for number, each in enumerate(record.proposals[: len(board.proposals)], 1):
        if role.side is Side.SPIES and seat in (each.saboteurs or ()):
            found.append(
                Tell(number, "mission", False, *suspicion[number - 1 : number + 1].tolist())
            )
    own = [e for e in found if StandInMove(e.proposal, e.kind, seat) not in record.stand_in_moves]
    worst = max(own, key=lambda each: each.with_it - each.without, default=None)
    loyal = len(board.players) - board.spy_count
    at_first = 1 / loyal if role is Role.COMMANDER else board.spy_count / len(board.players)
    if worst and worst.with_it - worst.without > _WORTH_TELLING and now > at_first + _WORTH_TELLING:
        return worst
    return None


def _scores(board: Board) -> Floats:
    return np.asarray(reading(board).scores.public[-1, 0] + np.sum(testimony(board), axis=(0, 1)))


def _until(board: Board, last: int) -> Board:
    statements = tuple(each for each in board.statements if each.after <= last)
    remarks = tuple(each for each in board.remarks if each.after <= last)
    return replace(board.at_vote(last + 1), statements=statements, remarks=remarks)


def _otherwise(board: Board, seat: int) -> Iterator[tuple[int, str, Board]]:
    """The game with one of the seat's votes turned, or without its talk in one round."""

    def changed(number: int, proposal: Proposal) -> Board:
        before, after = board.proposals[: number - 1], board.proposals[number:]
        return replace(board, proposals=(*before, proposal, *after))

    for number, each in enumerate(board.proposals, 1):
        turned = tuple(sorted({*each.approve} ^ {seat}))
        yield number, "vote", changed(number, replace(each, approve=turned))
    spoken = {e.after for e in board.statements if e.seat == seat}
    for after in sorted(spoken | {e.after for e in board.remarks if e.seat == seat}):
        statements = tuple(e for e in board.statements if (e.seat, e.after) != (seat, after))
        remarks = tuple(e for e in board.remarks if (e.seat, e.after) != (seat, after))
        yield after, "talk", replace(board, statements=statements, remarks=remarks)
