"""Who may come to see a mission card, as far as the board tells before it is chosen."""

from resistance.game.board import Board
from resistance.game.seats import Seats


def watchers(board: Board, seat: int) -> Seats:
    """The others who may look at this member's card; all of them if it will be shown.

    It walks through what modules will ask once the cards are in, passing wherever it may.
    """
    found: set[int] = set()
    board = board.collect_cards()
    while step := board.step:
        events = [board.event(each.seats, each.option) for each in step.question.answers()]
        if any(step.card_in(each) == seat for each in events):
            found.update((step.seat,) if step.private else board.everyone_but())
        board = board.enter(min(events, key=lambda each: len(each.seats)))
    return tuple(sorted(found - {seat}))
