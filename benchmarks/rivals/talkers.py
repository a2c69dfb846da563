"""Scripts for a player who knows the spies and talks. Each gives what to say before a proposal."""

import numpy as np

from resistance import Stance
from resistance.deduction import believe_as_loyal, spy_sets
from resistance.deduction.logic import safe_teams
from resistance.deduction.model import loyal_views


def _story(board, seat, spies, accusing, clearing):
    others = (each for each in range(len(board.players)) if each != seat)
    return {each: accusing if each in spies else clearing for each in others}


def _likeliest(board, seat):
    return spy_sets(len(board.players)).seats[believe_as_loyal(board, seat).chances.argmax()]


def swears_the_truth(board, seat, spies, listeners):
    return dict.fromkeys(spies, Stance.SAW_SPY)


def hints_at_the_truth(board, seat, spies, listeners):
    return _story(board, seat, spies, Stance.SUSPECT, Stance.TRUST)


def swears_the_likeliest_lie(board, seat, spies, listeners):
    return _story(board, seat, _likeliest(board, seat), Stance.SAW_SPY, Stance.SAW_LOYAL)


def hints_at_the_likeliest_lie(board, seat, spies, listeners):
    return _story(board, seat, _likeliest(board, seat), Stance.SUSPECT, Stance.TRUST)


def vouches_for_its_fellows(board, seat, spies, listeners):
    return dict.fromkeys(set(spies) - {seat}, Stance.SAW_LOYAL)


def reads_their_minds(board, seat, spies, listeners):
    """Tries every stance on every seat against the listeners' own reader, and keeps whatever
    makes the teams that they like least likely to be safe.
    """
    players, (choice, *_) = len(board.players), board.choices
    safe = safe_teams(players, choice.size, board.fails_needed(choice.mission))
    truth = spy_sets(players).position[spies]

    def soundness(board):
        liking = (loyal_views(board)[listeners] @ safe.T) ** 4
        return np.mean(liking @ safe[:, truth] / liking.sum(1))

    said = {}
    for about in range(players):
        options = {None: board} | {s: board.state(seat, about, s) for s in Stance if not s.card}
        if stance := min(options, key=lambda stance: round(soundness(options[stance]), 3)):
            said[about], board = stance, options[stance]
    return said


HONEST = (swears_the_truth, hints_at_the_truth)
LYING = (
    swears_the_likeliest_lie,
    hints_at_the_likeliest_lie,
    vouches_for_its_fellows,
    reads_their_minds,
)
