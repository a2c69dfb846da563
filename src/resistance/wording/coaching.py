"""A line for each step of a first game. It goes by the board alone, so both sides read the same."""

from typing import Final

from resistance.game import Board
from resistance.wording.language import N_, Words

_LINES: Final = {
    "briefing": N_("Most players are loyal. The spies will pretend to be, and sabotage in secret."),
    "first proposal": N_("The red 5 leads the fifth proposal. Reject that too, and the spies win."),
    "rejected": N_("Each rejection passes the crown on. Five in a row, and the spies win."),
    "proposal": N_("A failed mission most likely had a spy on it. The history shows who went."),
    "first vote": N_("One spy can sink a mission. Reject a team that you don't trust."),
    "vote": N_("Weigh who was on a failed mission. Tap a seat to accuse or defend it."),
    "mission": N_("Spies want a Fail that can't be traced to them, so they may lie low."),
}


def coaching(words: Words, board: Board, phase: str) -> str:
    """Empty where the question's own advice says enough."""
    if phase in ("proposal", "vote"):
        if board.rejections:
            phase = "rejected"
        elif False not in board.results:
            phase = f"first {phase}"
    return words.gettext(_LINES[phase]) if phase in _LINES else ""
