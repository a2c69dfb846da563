"""How well each world explains a mission's count, whatever modules and roles did to its cards.

Every card that the engine allows has some chance, so a zero is a proof.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from resistance.deduction.history import Floats
from resistance.deduction.worlds import seatings, worlds
from resistance.game import Board, Knowledge, Role, Side
from resistance.game.position import Results
from resistance.game.roles import COUNTED, PLAIN_HAND, Card, Count
from resistance.game.seats import Seats
from resistance.game.sightings import fates, handles_cards

# Odds against Success, where a card is allowed. Judgements, as no fitted game has these modules.
HABITS: Final = {
    Side.SPIES: dict.fromkeys(COUNTED, 1.5) | {Card.SUCCESS: 1, Card.FAIL: 2.3},
    Side.RESISTANCE: dict.fromkeys(COUNTED, 0.25) | {Card.SUCCESS: 1, Card.FAIL: 0.02},
}

# The chances that a seat's card adds nothing to the count, then that it is each of the `COUNTED`.
_Odds = tuple[float, ...]


class Showing(NamedTuple):
    """A mission's count. `odds[member][kind]` leave out what the one who asks knows to be false."""

    team: Seats
    odds: tuple[tuple[_Odds, ...], ...]
    shown: Count


def is_plain(board: Board) -> bool:
    """Whether each fail that was counted is one that somebody chose, on a side that was dealt."""
    return len(worlds(board.rules, len(board.players)).kinds) == 2 and not handles_cards(board)


def played(board: Board) -> list[int]:
    """The numbers, from 1, of the proposals whose mission is over."""
    return [number for number, each in enumerate(board.proposals, 1) if each.fails is not None]


def counts(board: Board, you: Knowledge | None, own_cards: bool) -> tuple[Showing, ...]:
    return tuple(count_of(board, number, you, own_cards) for number in played(board))


def count_of(board: Board, number: int, you: Knowledge | None, own_cards: bool) -> Showing:
    """This proposal's count, with all that `you` saw of its cards."""
    # All else is stripped away, so that seats and later boards share one answer.
    events = tuple([each for each in board.events if each.after <= number])
    so_far = Board(
        board.rules, board.players, 0, 0, proposals=board.proposals[:number], events=events
    )
    if (
        you
        and you.seat not in so_far.proposals[-1].team
        and all(e.after != number for e in you.seen)
    ):
        you = None
    return _count(so_far, board.results, you, own_cards and you is not None)


@lru_cache(maxsize=256)
def _count(board: Board, results: Results, you: Knowledge | None, own_cards: bool) -> Showing:
    number, proposal = len(board.proposals), board.proposals[-1]
    then = replace(board, results=results).at_vote(number)
    space = worlds(board.rules, len(board.players))
    odds = tuple(
        tuple(
            counted(card_odds(board, then, number, seat, role, you, own_cards))
            for role in space.examples
        )
        for seat in proposal.team
    )
    return Showing(proposal.team, odds, tuple(proposal.count.values()))


def card_odds(
    board: Board,
    then: Board,
    number: int,
    seat: int,
    role: Role,
    you: Knowledge | None,
    own_cards: bool,
) -> dict[Card | None, float]:
    """The chance of each end of a seat's card, if it has this role.

    `then` is the board at the vote. What `you` know to be false has no chance, and the rest are
    not scaled up for it.
    """
    habit, cards = HABITS[then.side_of(role)], then.cards_of(role)
    chances = {card: habit[card] / sum(habit[each] for each in cards) for card in cards}
    if you and you.seat == seat:
        mission = board.proposals[number - 1].mission
        own = next((card for card in COUNTED if mission in you.missions(card)), Card.SUCCESS)
        if own_cards or own not in PLAIN_HAND:
            chances = {card: 1 for card in cards if card is own}
    ends: dict[Card | None, float] = defaultdict(float)
    for card, end in fates(board, number, seat, chances, you.seen if you else ()).items():
        ends[end] += chances[card]
    return ends


def counted(ends: Mapping[Card | None, float]) -> _Odds:
    return ends[Card.SUCCESS] + ends[None], *(ends[card] for card in COUNTED)


def with_card(ways: Floats, odds: Floats) -> Floats:
    """`ways[*count, case]` after one more card, whose `odds[case]` are as `counted`."""
    neither, *each_card = odds.T
    after: Floats = ways * neither
    for axis, chance in enumerate(each_card):
        after.swapaxes(0, axis)[1:] += ways.swapaxes(0, axis)[:-1] * chance
    return after


@lru_cache(maxsize=32)
def likelihood(shape: tuple[int, ...], count: Showing) -> Floats:
    """`[world]`: the chance of this count. Read-only."""
    team, odds, shown = count
    crews, crew_of = _crews(shape, team)
    ways: Floats = np.zeros((*(number + 1 for number in shown), len(crews)), np.float32)
    ways[(0,) * len(shown)] = 1
    for kinds, by_kind in zip(crews.T, odds, strict=True):
        ways = with_card(ways, np.array(by_kind, np.float32)[kinds])
    return np.asarray(ways[shown][crew_of])


@lru_cache(maxsize=32)
def _crews(shape: tuple[int, ...], team: Seats) -> tuple[NDArray[np.int8], NDArray[np.intp]]:
    """The different ways in which kinds can make up the team, and which is each world's."""
    aboard = seatings(shape)[:, team]
    codes = aboard @ len(shape) ** np.arange(len(team))
    _, first, crew_of = np.unique(codes, return_index=True, return_inverse=True)
    return aboard[first], crew_of
