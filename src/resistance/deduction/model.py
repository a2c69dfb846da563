"""What is likely: the chance of each set of spies, from how people play, within what is certain.

This is the one reader of the table. Bots, hints and the analysis all ask it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace

from resistance.deduction import twists
from resistance.deduction.cards import is_plain
from resistance.deduction.features import LOYAL_SABOTAGE, features_of, softmax
from resistance.deduction.history import Floats, History, Past, history_of, plainly
from resistance.deduction.logic import (
    Certainties,
    Mask,
    certainties,
    possible,
    possible_by_cards,
    possible_by_roles,
    spies_among,
    spy_sets,
)
from resistance.deduction.network import Scores, Weights, fitted_weights, forward
from resistance.deduction.testimony import impostors, insight, persuaded, testimony
from resistance.game import Board, Knowledge, Side
from resistance.game.position import PROPOSING

# This share of belief is spread over all that logic allows: habits alone never prove anything.
_DOUBT: Final = 0.01
# A commander may hide well or play badly, so its conduct never rules a set of spies out.
_LEAST_FIT: Final = 0.1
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


class Reading(NamedTuple):
    """All that the moves show, before any talk or secret. Indexed `[k, game, ...]`."""

    scores: Scores
    loyal_fails: Floats
    by_results: Floats


def believe(
    board: Board,
    you: Knowledge | None = None,
    *,
    own_cards: bool = True,
    habit: Floats | None = None,
) -> Belief:
    """What an onlooker should believe now, or the seat that knows `you`.

    A team counts as evidence once its vote is over. `own_cards` is as for `logic.possible`. A weak
    bot's `habit` is its own log odds of each set, in place of the network's.
    """
    mask = possible(board, you, own_cards=own_cards)
    allowed = mask if mask.any() else _despite_contradiction(board, you)
    if you is None:
        scores = reading(board).scores.public[-1, 0] + _heard(board, len(board.proposals))
        if twists.apply_to(board.rules, len(board.players)):
            weights = twists.onlookers_weights(board, reading(board).scores.public[:, 0])
            return Belief(len(board.players), _weighted(scores, weights, allowed), mask)
    else:
        scores = _from_seats(board, habit)[you.seat] + twists.misleading_checks(board, you)
        if board.remarks:
            scores = scores + impostors(board, you)
        if you.commanders and habit is None:
            seats = np.eye(len(board.players))
            shown = seats[list(you.commanders)].sum(axis=0)
            scores = scores + fit_of_commanders(commanders(board), shown, seats[you.seat])
    chances = _now(board, scores, allowed, you, own_cards)
    if you is not None:
        (chances,) = persuaded(board, chances[None], [you.seat])
    return Belief(len(board.players), chances, mask)


def believe_as_loyal(board: Board, seat: int, *, habit: Floats | None = None) -> Belief:
    """What this seat would believe if it were loyal, had no secret, and saw what it says it saw.

    It takes the public board alone, so it is the same for a spy as for anyone.
    """
    players = len(board.players)
    mask = possible_by_cards(board) & (spies_among(players, (seat,)) == 0)
    return Belief(players, loyal_views(board, habit)[seat], mask)


def loyal_views(board: Board, habit: Floats | None = None) -> Floats:
    """`[seat, set]`: the chances of `believe_as_loyal`, for every seat at once."""
    players, scores = len(board.players), _from_seats(board, habit) + testimony(board).sworn
    return persuaded(board, _now(board, scores, spy_sets(players).members.T == 0), range(players))


def set_history(board: Board) -> Floats:
    """`[k, set]`: each set's chance from the first k proposals and the statements that followed
    them, k = 0 to their number. The final shot, and who holds it, are in no row.
    """
    return _histories([board], reading(board))[:, 0]


def seat_histories(boards: Sequence[Board], weights: Weights | None = None) -> list[Floats]:
    """For each board, `[k, seat]`: as `set_history`, by seat, and faster for many games."""
    histories: dict[int, Floats] = {}
    for group in _alike(boards):
        some = [boards[number] for number in group]
        chances = _histories(some, _read(history_of(some), weights or fitted_weights()))
        by_seat = _by_seat(chances, len(some[0].players))
        histories.update(zip(group, by_seat.swapaxes(0, 1), strict=True))
    return [histories[number] for number in range(len(boards))]


def commanders(board: Board) -> Floats:
    """`[set, seat]`: each seat's chance of being the commander, if these are the spies."""
    scores = reading(board).scores.commander[-1, 0] + insight(board)
    return softmax(np.where(spy_sets(len(board.players)).members, -np.inf, scores))


def reading(board: Board) -> Reading:
    """Cached by the moves alone, since every bot and page at a table asks about the same ones."""
    proposals = tuple([plainly(board, each) for each in board.proposals])
    moves = Board(board.rules, ("",) * len(board.players), 0, 0, proposals=proposals)
    return read_moves(moves)


@lru_cache(maxsize=64)
def read_moves(board: Board) -> Reading:
    return _read(history_of([board]), fitted_weights())


def _read(history: History, weights: Weights) -> Reading:
    length, games, players = history.team.shape
    sets = len(spy_sets(players).seats)
    parts = [np.zeros((1, games, sets, *more)) for more in ((), [2], [players], [players], (), ())]
    if length:
        features = features_of(history, Past())
        later = (*forward(weights, features, Past()), features.loyal_fails, features.by_results)
        parts = [np.concatenate(pair) for pair in zip(parts, later, strict=True)]
    return Reading(Scores(*parts[:-2]), *parts[-2:])


def _histories(boards: Sequence[Board], read: Reading) -> Floats:
    scores = read.scores.public.copy()
    for game, board in enumerate(boards):
        if board.has_talk:
            scores[:, game] += [_heard(board, after) for after in range(len(scores))]
    anyone = np.array([[board.rules.anyone_may_sabotage] for board in boards])
    chances = chances_of(scores, read.loyal_fails, np.array(True), anyone)
    for game, board in enumerate(boards):
        if twists.apply_to(board.rules, len(board.players)):
            for after in range(len(scores)):
                then = replace(board.without_shot().at_vote(after + 1), phase=PROPOSING)
                weights = twists.onlookers_weights(then, read.scores.public[:, game])
                chances[after, game] = _weighted(scores[after, game], weights, np.array(True))
    return chances


def _heard(board: Board, after: int) -> Floats:
    total: Floats = np.sum(testimony(board, after), axis=(0, 1))
    return total


def _from_seats(board: Board, habit: Floats | None) -> Floats:
    """`[seat, set]`: scores that leave out each seat's own moves and words, and all opinions."""
    sworn = testimony(board).sworn
    if habit is None:
        scores = reading(board).scores
        habit = scores.seated[-1, 0, :, int(board.rules.has_shot)] - scores.own[-1, 0].T
    total: Floats = habit + sworn.sum(axis=0) - sworn
    return total


def fit_of_commanders(chances: Floats, shown: Floats, own: Floats) -> Floats:
    """For each set of spies, how much a seat shown to the bodyguard acts as if it saw them.

    `chances` are as `commanders` gives them. `shown` and `own` are 1 for those seats and its own.
    """
    theirs, others = ((chances @ seats[..., None])[..., 0] for seats in (shown, 1 - own))
    fit: Floats = np.log(theirs / (others + 1e-9) + _LEAST_FIT)
    return fit


def _alike(boards: Sequence[Board]) -> Iterator[list[int]]:
    """The boards' positions, in groups with the same number of players and of proposals."""
    groups = defaultdict(list)
    for number, board in enumerate(boards):
        groups[len(board.players), len(board.proposals)].append(number)
    for group in groups.values():
        yield from (group[start : start + _BATCH] for start in range(0, len(group), _BATCH))


def _despite_contradiction(board: Board, you: Knowledge | None) -> Mask:
    """Trust knowledge over the cards and, if the list of roles is wrong too, what a seat saw."""
    mask = possible_by_roles(board, you)
    if mask.any() or you is None:
        return mask
    players, spies = len(board.players), you.known_spies
    own_side = spies_among(players, (you.seat,)) == (board.side_of(you.role) is Side.SPIES)
    seen: Mask = own_side & (spies_among(players, spies) == len(spies))
    return seen


def _weighted(scores: Floats, weights: Floats, allowed: Mask) -> Floats:
    ruled_out = weights == 0
    return chances_of(scores + np.log(weights + ruled_out), 1.0 * ruled_out, allowed, False)


def _now(
    board: Board,
    scores: Floats,
    allowed: Mask,
    you: Knowledge | None = None,
    own_cards: bool = False,
) -> Floats:
    if not is_plain(board):
        weights = twists.weights(board, reading(board).scores.public[:, 0], you, own_cards)
        return _weighted(scores, weights, allowed)
    players = len(board.players)
    loyal_fails = np.zeros(scores.shape[-1])
    for each in board.proposals:
        if each.fails:
            loyal_fails += np.maximum(each.fails - spies_among(players, each.team), 0)
    return chances_of(scores, loyal_fails, allowed, board.rules.anyone_may_sabotage)


def chances_of(scores: Floats, loyal_fails: Floats, allowed: Mask, anyone: bool | Mask) -> Floats:
    """`anyone` is whether anyone may sabotage. A mask that would leave no set is ignored."""
    allowed = _narrowed(np.ones(scores.shape, bool), allowed)
    allowed = _narrowed(allowed, (loyal_fails == 0) | anyone)
    by_cards = np.where(allowed, LOYAL_SABOTAGE * loyal_fails, -np.inf)
    doubt = np.where(allowed, LOYAL_SABOTAGE * np.sign(loyal_fails), -np.inf)
    return (1 - _DOUBT) * softmax(scores + by_cards) + _DOUBT * softmax(doubt)


def _narrowed(mask: Mask, by: Mask) -> Mask:
    both = mask & by
    return np.where(both.any(axis=-1, keepdims=True), both, mask)


def _by_seat(chances: Floats, players: int) -> Floats:
    return np.minimum(chances @ spy_sets(players).members, 1.0)
