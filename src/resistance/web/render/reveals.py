"""What has just happened, in the order in which the stage tells it."""

from itertools import accumulate
from typing import Final, NamedTuple

from msgspec.structs import replace

from resistance.game import Board, Event, Proposal
from resistance.game.modules import steps_in_play
from resistance.wording.events import told_together

_PROPOSALS_KEPT: Final = 2
# More than any one move brings, so that a page which has missed a frame or two still has them.
_EVENTS_KEPT: Final = 10


class Reveal(NamedTuple):
    """A `vote` or a `mission`, by its proposal's `number`; or an `event`, by its own.

    Cards that the deal turns up together are the `events` of one reveal.
    """

    kind: str
    number: int
    proposal: Proposal | None = None
    events: tuple[Event, ...] = ()
    by_deal: bool = False


def latest_reveals(board: Board) -> list[Reveal]:
    """All but the final shot, which has a scene of its own."""
    timed: list[tuple[tuple[int, int], Reveal]] = []
    for number, each in list(enumerate(board.proposals, 1))[-_PROPOSALS_KEPT:]:
        # The vote is told as it went. Whatever overturned it follows.
        voted = replace(each, approved=True) if board.overturned(each) else each
        timed.append(((number, 0), Reveal("vote", number, voted)))
        if each.fails is not None:
            timed.append(((number, 2), Reveal("mission", number, each)))
    for reveal in _events(board)[-_EVENTS_KEPT:]:
        after = reveal.events[0].after
        if after > len(board.proposals) - _PROPOSALS_KEPT:
            timed.append(((after, 1 if reveal.number < board.counted_at else 3), reveal))
    return [reveal for _, reveal in sorted(timed, key=lambda each: each[0])]


def _events(board: Board) -> list[Reveal]:
    steps, runs = steps_in_play(board.rules), told_together(board, board.events)
    return [
        Reveal("event", number, events=run, by_deal=steps[run[0].kind].by_deal)
        for run, number in zip(runs, accumulate(map(len, runs), initial=0), strict=False)
        if run[0] != board.shot
    ]
