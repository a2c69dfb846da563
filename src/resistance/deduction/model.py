"""What is likely: the chance of each set of spies, from how people play, within what is certain."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from resistance.deduction.features import LOYAL_SABOTAGE, features_of, softmax
from resistance.deduction.history import Floats
from resistance.deduction.logic import (
    Certainties,
    Mask,
    certainties,
    possible,
    possible_by_roles,
    spies_among,
    spy_sets,
)
from resistance.deduction.network import COMMANDER_TRACK, TRACKS, Weights, fitted_weights, forward
from resistance.game import Board, Knowledge, Side
from resistance.game.seats import Seats

# This share of belief is spread over all that logic allows: habits alone never prove anything.
_DOUBT: Final = 0.01
# Small enough for a batch's arrays to stay in the processor's cache.
_BATCH: Final = 16


class Belief(NamedTuple):
    """Both vectors run over `logic.spy_sets(players).seats`.

    `chances` always sum to 1. `possible` is exact, so it is empty if no deal explains the history.
    """

    players: int
    chances: Floats
    possible: Mask

    @property
    def seats(self) -> Floats:
        """Each seat's chance of being a spy."""
        return _by_seat(self.chances, self.players)

    @property
    def certain(self) -> Certainties:
        return certainties(self.players, self.possible)

    def clean(self, team: Iterable[int], fails_needed: int = 1) -> float:
        """The chance that a team holds no spy, or too few to fail a mission that needs more."""
        aboard = spies_among(self.players, tuple(sorted(team)))
        return min(float(self.chances[aboard < fails_needed].sum()), 1.0)


def believe(board: Board, you: Knowledge | None = None, *, own_cards: bool = True) -> Belief:
    """What an onlooker should believe now, or the seat that knows `you`.

    A team counts as evidence once its vote is over. `own_cards` is as for `logic.possible`.
    """
    mask = possible(board, you, own_cards=own_cards)
    allowed = mask if mask.any() else _despite_contradiction(board, you)
    scores, loyal_fails = _reading(board)
    chances = _chances(scores[-1], loyal_fails[-1], allowed, board.rules.anyone_may_sabotage)
    return Belief(len(board.players), chances, mask)


def set_history(board: Board) -> Floats:
    """`[k, set]`: each set's chance from the first k proposals alone, k = 0 to their number.

    The final shot, and who holds it, come after the last proposal and so are in no row.
    """
    return _chances(*_reading(board), np.array(True), board.rules.anyone_may_sabotage)


def seat_histories(boards: Sequence[Board], weights: Weights | None = None) -> list[Floats]:
    """For each board, `[k, seat]`: as `set_history`, by seat, and faster for many games."""
    histories: dict[int, Floats] = {}
    for group in alike(boards, _BATCH):
        scores, loyal_fails = _read([boards[number] for number in group], weights)
        anyone = np.array([[boards[number].rules.anyone_may_sabotage] for number in group])
        chances = _chances(scores, loyal_fails, np.array(True), anyone)
        by_seat = _by_seat(chances, len(boards[group[0]].players))
        histories.update(zip(group, by_seat.swapaxes(0, 1), strict=True))
    return [histories[number] for number in range(len(boards))]


def commander_chances(board: Board, spies: Seats) -> Floats:
    """Each seat's chance of being the commander, by its conduct, if these are the spies."""
    sets = spy_sets(len(board.players))
    position = sets.position[spies]
    weights: Floats = 1 - sets.members[position]
    if board.proposals:
        tracks = forward(fitted_weights(), features_of([board])).tracks
        weights = tracks[-1, 0, position, COMMANDER_TRACK::TRACKS]
    chances: Floats = weights / weights.sum()
    return chances


def alike(boards: Sequence[Board], most: int) -> Iterator[list[int]]:
    """The boards' positions, in groups with the same number of players and of proposals."""
    groups = defaultdict(list)
    for number, board in enumerate(boards):
        groups[len(board.players), len(board.proposals)].append(number)
    for group in groups.values():
        yield from (group[start : start + most] for start in range(0, len(group), most))


def _despite_contradiction(board: Board, you: Knowledge | None) -> Mask:
    """Trust knowledge over the cards and, if the list of roles is wrong too, what a seat saw."""
    mask = possible_by_roles(board, you)
    if mask.any() or you is None:
        return mask
    players, spies = len(board.players), you.known_spies
    own_side = spies_among(players, (you.seat,)) == (you.role.side is Side.SPIES)
    seen: Mask = own_side & (spies_among(players, spies) == len(spies))
    return seen


@lru_cache(maxsize=256)
def _reading(board: Board) -> tuple[Floats, Floats]:
    """Cached, since every bot and page at a table asks about the same board."""
    scores, loyal_fails = _read([board], None)
    return scores[:, 0], loyal_fails[:, 0]


def _read(boards: Sequence[Board], weights: Weights | None) -> tuple[Floats, Floats]:
    """`[k, game, set]`: the scores, and the Fail cards that the set cannot have played."""
    start = np.zeros((1, len(boards), len(spy_sets(len(boards[0].players)).seats)))
    if not boards[0].proposals:
        return start, start
    features = features_of(boards)
    scores = forward(weights or fitted_weights(), features).scores
    return np.concatenate([start, scores]), np.concatenate([start, features.loyal_fails])


def _chances(scores: Floats, loyal_fails: Floats, allowed: Mask, anyone: bool | Mask) -> Floats:
    """`anyone` is whether anyone may sabotage. A mask that would leave no set is ignored."""
    allowed = _narrowed(np.ones(scores.shape, bool), allowed)
    allowed = _narrowed(allowed, (loyal_fails == 0) | anyone)
    by_cards = np.where(allowed, LOYAL_SABOTAGE * loyal_fails, -np.inf)
    doubt = np.where(allowed, LOYAL_SABOTAGE * (loyal_fails > 0), -np.inf)
    return (1 - _DOUBT) * softmax(scores + by_cards) + _DOUBT * softmax(doubt)


def _narrowed(mask: Mask, by: Mask) -> Mask:
    both = mask & by
    return np.where(both.any(axis=-1, keepdims=True), both, mask)


def _by_seat(chances: Floats, players: int) -> Floats:
    return np.minimum(chances @ spy_sets(players).members, 1.0)
