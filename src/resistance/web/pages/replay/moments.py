"""A finished game as the templates take it: whole, or up to a moment as one watcher knew it."""

from functools import partial
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from resistance.deduction import Belief
from resistance.game import Board, Knowledge, Record, Role, Side
from resistance.game.position import PROPOSING
from resistance.game.records.record import tells_cards
from resistance.report.awards import award_texts, awards
from resistance.report.telling import moment_of, tell
from resistance.web.pages.replay import thinking
from resistance.wording import Words
from resistance.wording.evidence import percent
from resistance.wording.roles import plate_name, role_name, side_name

ONLOOKER: Final = "public"


class Plate(NamedTuple):
    """What a watcher knows of a seat."""

    side: Side | None
    label: str


async def awarded(record: Record, words: Words) -> dict[str, Any]:
    given = awards(record, await thinking.findings(record))
    return {"awards": [(each.seats, *award_texts(words, each, record.players)) for each in given]}


async def whole(record: Record, words: Words) -> dict[str, Any]:
    """With every secret. `boards` and `suspicion` go by moment."""
    analysis, games = await thinking.findings(record), await thinking.games(record)
    boards = {moment_of(game.board): game.board for game in games}
    boards[len(record.proposals) + 1] = analysis.board
    return await awarded(record, words) | {
        "telling": tell(words, [game.views() for game in games], analysis, _untold(record)),
        "boards": list(boards.values()),
        "final": analysis.board,
        "revealed": games[-1].view().revealed,
        "stand_ins": frozenset(record.stand_in_moves),
        "suspicion": (*analysis.suspicion, analysis.suspicion[-1]),
        "turning_point": analysis.turning_point,
        "plates": {},
        "percent": partial(percent, words),
    }


async def so_far(record: Record, words: Words, moment: int, seat: int | None) -> dict[str, Any]:
    """From the views of this seat, or of an onlooker. The secrets wait for the ending."""
    games = (game for game in await thinking.games(record) if moment_of(game.board) <= moment)
    views = [replace(game.view(seat), revealed=None) for game in games]
    board, you = views[-1].board, views[-1].you
    said = tuple(each for each in record.statements if each.after <= moment)
    # Who holds the shot is news for the ending.
    belief = await thinking.belief(replace(board, phase=PROPOSING, statements=said), you)
    return {
        "telling": tell(words, [[view] for view in views], untold=_untold(record)),
        "boards": {moment: board},
        "final": board,
        "revealed": None,
        "stand_ins": frozenset(),
        "suspicion": {moment: belief.seats.tolist()},
        "plates": _plates(words, board, you, belief) if you else {},
        "percent": partial(percent, words),
    }


def _untold(record: Record) -> set[int]:
    return {n for n, each in enumerate(record.proposals, 1) if not tells_cards(record, each)}


def _plates(words: Words, board: Board, you: Knowledge, belief: Belief) -> dict[int, Plate]:
    """The sides that this seat can prove, whom it was shown as a commander, and its own role."""
    proved = {Side.SPIES: belief.certain.spies, Side.RESISTANCE: belief.certain.resistance}
    sides = {seat: side for side, seats in proved.items() for seat in seats}
    labels = {seat: side_name(words, side) for seat, side in sides.items()}
    doubt = "?" if Role.FALSE_COMMANDER in board.rules.special_roles else ""
    labels |= dict.fromkeys(you.commanders, role_name(words, Role.COMMANDER) + doubt)
    labels[you.seat] = plate_name(words, you.role, you.assassin)
    return {seat: Plate(sides.get(seat), label) for seat, label in labels.items()}
