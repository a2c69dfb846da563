"""An entry made after some were taken back. Those that still fit come back behind it."""

from contextlib import suppress
from itertools import takewhile
from typing import Final, NamedTuple

from msgspec.structs import replace

from resistance.game import Board, IllegalMove
from resistance.web.pages.notebook.entries import Entry, Notes, after, play
from resistance.wording import Words

# An entry's place is its round, and the votes held in that round, as the digits of one number.
_PLACES_A_ROUND: Final = 100
# The shot and the roles come last, however many rounds there were.
_THE_END: Final = 99 * _PLACES_A_ROUND


class Mended(NamedTuple):
    """`left_out` has the phases of the entries that no longer fit, by round, or None at the end."""

    notes: Notes
    kept: int
    left_out: dict[int | None, list[str]]


def mended(words: Words, notes: Notes, entry: Entry) -> Mended:
    """An old entry is only ever tried at its own place, so no vote passes to another round.

    Those whose place is still to come stay `undone`. Raises IllegalMove if the new one is refused.
    """
    board, _ = play(words, notes)
    waiting = _placed(words, board, notes.undone)
    entered, misfits = [entry], list[Entry]()

    def take_the_one_due() -> Entry | None:
        """All that stand before it, or whose place has gone by, are misfits."""
        place, phase = _place(board), board.phase.name
        for number, each in enumerate(waiting):
            if (each.at, each.phase) == (place, phase):
                misfits.extend(waiting[:number])
                del waiting[: number + 1]
                return each
        while waiting and (board.outcome or (waiting[0].at or 0) < place):
            misfits.append(waiting.pop(0))
        return None

    take_the_one_due()  # The new entry stands in its stead.
    board = after(words, board, entry)
    while old := take_the_one_due():
        try:
            board = after(words, board, old)
        except IllegalMove:
            misfits.append(old)
            break
        entered.append(replace(old, at=None))
    left_out: dict[int | None, list[str]] = {}
    for each in misfits:
        round_ = None if each.at == _THE_END else (each.at or 0) // _PLACES_A_ROUND + 1
        left_out.setdefault(round_, []).append(each.phase)
    notes = replace(notes, entries=(*notes.entries, *entered), undone=tuple(waiting), mend=None)
    return Mended(notes, len(entered) - 1, left_out)


def _placed(words: Words, board: Board, undone: tuple[Entry, ...]) -> list[Entry]:
    """Each with the place that it was taken back from."""
    placed = []
    for each in undone:
        placed.append(each if each.at is not None else replace(each, at=_place(board)))
        if each.at is None:
            # The rules or the seats may have been changed since.
            with suppress(IllegalMove):
                board = after(words, board, each)
    return placed


def _place(board: Board) -> int:
    if board.missions_over:
        return _THE_END
    votes = takewhile(lambda each: each.fails is None, reversed(board.proposals))
    return board.missions_played * _PLACES_A_ROUND + len(list(votes))
