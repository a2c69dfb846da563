"""What modules and roles change in a reading. The network has only ever seen plain games.

So what it took from each count is taken out again, and what the count really says is put in.
"""

from functools import lru_cache
from math import comb
from typing import Final

import numpy as np

from resistance.deduction.cards import HABITS, played
from resistance.deduction.history import Floats, plainly
from resistance.deduction.logic import fit, spies_among
from resistance.deduction.worlds import worlds
from resistance.game import Board, Knowledge, Rules, Side
from resistance.game.modules import in_play, steps_in_play
from resistance.game.modules.hooks import Step
from resistance.game.roles import ROLES, Card
from resistance.game.rules import SPIES

# How much of what the network reads from conduct still holds where cards or sides can change,
# and under the modules that mislead it most. Chosen on bots' games: see benchmarks/calibration.py.
_CONDUCT_HOLDS: Final = 0.85
_HOLDS_UNDER: Final = {"trapper": 0.65, "plot_cards": 0.65}


@lru_cache(maxsize=256)
def apply_to(rules: Rules, players: int) -> bool:
    """Whether a mission card can be seen or changed, or a role plays unlike its side."""
    handles = any(step.card_in is not Step.card_in for step in steps_in_play(rules).values())
    return handles or len(worlds(rules, players).kinds) > 2


def onlookers_weights(board: Board, scores: Floats) -> Floats:
    """`weights` for the chances that a table is shown, which take conduct at less than its face.

    Teams and votes have other reasons here than the network knows. The counts keep their weight.
    """
    weight = weights(board, scores, None, False)
    by_counts = worlds(board.rules, len(board.players)).by_set(board, fit(board, None, False))
    conduct = np.divide(weight, by_counts, out=np.ones_like(weight), where=weight > 0)
    odds = np.log(conduct) + scores[len(board.proposals)]
    shares = (_HOLDS_UNDER.get(each.name, _CONDUCT_HOLDS) for each in in_play(board.rules))
    tempered: Floats = weight * np.exp((min(shares, default=_CONDUCT_HOLDS) - 1) * odds)
    return tempered


def weights(board: Board, scores: Floats, you: Knowledge | None, own_cards: bool) -> Floats:
    """`[set]`: a factor on the network's odds, which is zero where logic rules a set out.

    `scores[k]` are the network's public ones after k proposals.
    """
    players = len(board.players)
    space = worlds(board.rules, players)
    now, weight = space.sets(board), fit(board, you, own_cards)
    for number in played(board):
        each = plainly(board, board.proposals[number - 1])
        aboard = spies_among(players, each.team)[space.sets(board.at_vote(number))]
        weight = weight / _as_read(each.fails or 0)[aboard]
    # What was done before a change of sides tells against those who were spies then.
    if turning := next((role for role in space.examples if ROLES[role].partner), None):
        earlier = (board.at_vote(number + 1) for number in range(len(board.proposals)))
        if turned := [e for e in earlier if e.side_of(turning) is not board.side_of(turning)]:
            steps = np.diff(scores, axis=0)[[len(each.proposals) for each in turned]].sum(axis=0)
            weight = weight * np.exp(steps[space.sets(turned[0])] - steps[now])
    return space.by_set(board, weight)


def misleading_checks(board: Board, you: Knowledge) -> Floats | float:
    """`[set]`: the log chance of a seat's findings, where a role shows the side it is not on."""
    total: Floats | float = 0.0
    for each in {(each.seat, each.side): each for each in you.findings if each.roles}.values():
        if board.rules.checks_may_mislead:
            shows = [role in each.roles for role in board.rules.roles(len(board.players))]
            if_spy, if_loyal = np.mean(shows[: board.spy_count]), np.mean(shows[board.spy_count :])
            is_spy = spies_among(len(board.players), (each.seat,))
            total = total + np.log(np.where(is_spy, if_spy, if_loyal) + 0.01)
    return total


def _as_read(fails: int) -> Floats:
    """By the number of spies aboard: the chance of the fails that they can account for."""
    fail, success = (HABITS[Side.SPIES][card] for card in (Card.FAIL, Card.SUCCESS))
    counts = [(spies, min(fails, spies)) for spies in range(max(SPIES.values()) + 1)]
    return np.array([comb(n, k) * fail**k / (fail + success) ** n for n, k in counts])
