"""A held card can be set to pass, so that its holder is not asked about it round after round."""

from resistance.game import Board
from resistance.game.modules import steps_in_play
from resistance.game.position import Token
from resistance.tables import commands as c
from resistance.tables import events as e
from resistance.tables.decisions.situation import Situation
from resistance.tables.errors import NotNow
from resistance.tables.state import Person, Table


def passable(board: Board) -> list[Token]:
    """The cards at seats that lead to an optional question of their own name."""
    steps = steps_in_play(board.rules)
    held = (each for each in board.tokens if each.seat is not None and each.kind in steps)
    return [each for each in held if steps[each.kind].optional]


def set_to_pass(situation: Situation, actor: Person, command: c.SetToPass) -> list[e.TableEvent]:
    card = Token(command.card, situation.seat(actor))
    if card not in passable(situation.running_game().board):
        raise NotNow("no_card_to_pass")
    if command.passing == (card in situation.table.passing):
        return []
    return [e.SetToPass(card, command.passing)]


def is_passing(table: Table, seat: int) -> bool:
    """Whether the open question is about a card that this seat has set to pass."""
    return table.game is not None and Token(table.game.board.phase.name, seat) in table.passing
