"""After the game: why a bot made each of its moves, from what its seat knew at the time."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from resistance.bots.reasoner import Reasoner
from resistance.bots.remark import Remark
from resistance.game import Move, Record, View
from resistance.game.records.rerun import rerun


class Explanation(Struct, frozen=True):
    """One move. `proposal` counts from 1; a module's step belongs to the proposal before it."""

    proposal: int
    phase: str
    move: Move
    remark: Remark


def explain_moves(record: Record, seat: int, bot_name: str) -> list[Explanation]:
    """Every move of that seat, in order, as the bot of that name accounts for it.

    A record without its secrets explains nothing, and gives an empty list.
    Raises IllegalRecord if it breaks a rule.
    """
    from resistance.bots import BOTS

    bot = BOTS[bot_name]() if bot_name in BOTS else None
    explanations = []
    for number, view, move in _moves_of(record, seat):
        assert view.you is not None
        if isinstance(bot, Reasoner):
            remark = bot.account_for(view, view.you, move)
            if remark.code == "move_unexplained" and _was_talked_over(view):
                remark = Remark("move_before_talk")
        else:
            remark = Remark("move_random" if bot_name == "random" else "move_unexplained")
        explanations.append(Explanation(number, view.phase, move, remark))
    return explanations


def _was_talked_over(view: View) -> bool:
    """A record does not say whether a move came before or after the statements around it."""
    return any(each.after == len(view.board.proposals) for each in view.board.statements)


def _moves_of(record: Record, seat: int) -> Iterator[tuple[int, View, Move]]:
    for game, mover, move in rerun(record):
        if mover == seat and game.turn:
            view = game.view(seat)
            number = len(view.board.proposals) + (view.phase in ("proposal", "vote"))
            # What follows a vote is mostly said after its mission, and before a shot.
            heard = number + (view.phase not in ("proposal", "vote", "mission"))
            said = tuple(each for each in record.statements if each.after < heard)
            yield number, replace(view, board=replace(view.board, statements=said)), move
