"""The analysis of one game, finished or not, as data."""

from collections.abc import Iterator
from typing import Final

import numpy as np
from msgspec import Struct

from resistance.deduction.evidence import evidence, proofs
from resistance.deduction.facts import Code, Fact
from resistance.deduction.history import Floats
from resistance.deduction.logic import possible_by_cards, spy_seats, spy_sets
from resistance.deduction.model import set_history
from resistance.game import Board, Record, Role, replay
from resistance.game.records.record import StandInMove
from resistance.game.seats import Seats

_SETS_SHOWN: Final = 3
_WORTH_SHOWING: Final = 0.05


class TurningPoint(Struct, frozen=True):
    """The proposal, from 1, that moved suspicion most while the game was open.

    `misleading` is whether the seat that it `accused` most is loyal; None if roles are unknown.
    """

    proposal: int
    cleared: int
    accused: int
    misleading: bool | None


class Analysis(Struct, frozen=True):
    """`suspicion[k][seat]`, `certain` and `evidence` come from proposals and statements alone.

    `roles`, if the record has them, serve only to compare with.
    """

    board: Board
    roles: tuple[Role, ...] | None
    suspicion: tuple[tuple[float, ...], ...]
    certain: tuple[Fact, ...]
    likely: tuple[Fact, ...]
    turning_point: TurningPoint | None
    evidence: tuple[Fact, ...]
    stand_in_moves: tuple[StandInMove, ...]
    assassin: int | None = None

    @property
    def by_suspicion(self) -> list[int]:
        """The seats, the most suspected first."""
        now = self.suspicion[-1]
        return sorted(range(len(now)), key=lambda seat: -round(now[seat], 6))


def analyze(record: Record) -> Analysis:
    """Raises IllegalRecord if the record breaks a rule."""
    board = replay(record)
    players = len(board.players)
    history = set_history(board)
    suspicion = np.minimum(history @ spy_sets(players).members, 1.0)
    spies = spy_seats(record.roles, board) if record.roles else None
    # What the deciding proposal shows comes too late to turn anything.
    decided = board.missions_over
    return Analysis(
        board=board,
        roles=record.roles,
        suspicion=tuple(map(tuple, suspicion.tolist())),
        certain=proofs(board, possible_by_cards(board)),
        likely=tuple(_likely(board, history[-1], spies)),
        turning_point=_turning_point(suspicion[:-1] if decided else suspicion, board, record.roles),
        evidence=evidence(board, suspicion[-1].tolist(), record.stand_in_moves),
        stand_in_moves=record.stand_in_moves,
        assassin=record.assassin,
    )


def _likely(board: Board, chances: Floats, spies: Seats | None) -> Iterator[Fact]:
    if not (board.proposals or board.has_talk):
        yield Fact(Code.NO_EVIDENCE)
        return
    sets = spy_sets(len(board.players))
    ranking = np.argsort(-chances.round(9), kind="stable").tolist()
    yield Fact(Code.LIKELIEST_SET, sets.seats[ranking[0]], chance=float(chances[ranking[0]]))
    for other in ranking[1:_SETS_SHOWN]:
        if chances[other] >= _WORTH_SHOWING:
            yield Fact(Code.OTHER_SET, sets.seats[other], chance=float(chances[other]))
    if spies:
        true = sets.position[spies]
        rank = ranking.index(true) + 1
        yield Fact(
            Code.TRUE_SET, spies, count=rank, total=len(ranking), chance=float(chances[true])
        )


def _turning_point(
    suspicion: Floats, board: Board, roles: tuple[Role, ...] | None
) -> TurningPoint | None:
    if len(suspicion) == 1:
        return None
    changes = np.diff(suspicion, axis=0)
    step = int(np.abs(changes).sum(axis=1).argmax())
    cleared, accused = int(changes[step].argmin()), int(changes[step].argmax())
    # That row of suspicion is of the sides as they were then.
    spies = spy_seats(roles, board.at_vote(step + 2)) if roles else None
    return TurningPoint(step + 1, cleared, accused, accused not in spies if spies else None)
