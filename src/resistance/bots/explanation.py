"""After the game: why a bot made each of its moves, from what its seat knew at the time."""

from collections.abc import Container, Sequence

from msgspec import Struct
from msgspec.structs import replace

from resistance.bots import BOTS
from resistance.bots.phrase import Phrase
from resistance.bots.reasoner import Reasoner
from resistance.game import Answer, Record, View
from resistance.game.records.rerun import rerun


class Explanation(Struct, frozen=True):
    """One move. `proposal` counts from 1; a module's step belongs to the proposal before it."""

    seat: int
    proposal: int
    phase: str
    move: Answer
    remark: Phrase


def explain_moves(
    record: Record, bots: Sequence[str | None], proposals: Container[int] | None = None
) -> list[Explanation]:
    """The moves of each seat that names a bot, in order, as that bot accounts for them.

    Each costs as much as making it did, so a page asks only for the `proposals` that it shows.
    A record without its secrets explains nothing. Raises IllegalRecord if it breaks a rule.
    """
    explanations = []
    for game, seat, move in rerun(record):
        view = game.view(seat)
        number = len(view.board.proposals) + (view.phase in ("proposal", "vote"))
        if game.turn and (name := bots[seat]) and (proposals is None or number in proposals):
            # What follows a vote is mostly said after its mission, and before a shot.
            heard = number + (view.phase not in ("proposal", "vote", "mission"))
            said = tuple(each for each in record.statements if each.after < heard)
            made = tuple(each for each in record.remarks if each.after < heard)
            view = replace(view, board=replace(view.board, statements=said, remarks=made))
            explanations.append(Explanation(seat, number, view.phase, move, _why(name, view, move)))
    return explanations


def _why(bot_name: str, view: View, move: Answer) -> Phrase:
    bot = BOTS[bot_name]() if bot_name in BOTS else None
    if not (isinstance(bot, Reasoner) and view.you):
        return Phrase("move_random" if bot_name == "random" else "move_unexplained")
    remark = bot.account_for(view, view.you, move)
    # A record does not say whether a move came before or after the statements around it.
    board = view.board
    talked_over = len(board.proposals) in [e.after for e in board.statements] + [
        e.after for e in board.remarks
    ]
    return (
        Phrase("move_before_talk") if remark.code == "move_unexplained" and talked_over else remark
    )
