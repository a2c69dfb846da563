"""Fit the review's four models to people's games: python -m training.review GAMES

Only the even games are used, so that `benchmarks.review` can judge on the odd ones.
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from resistance import Reason, Role, replay_steps
from resistance.deduction import spies_among, spy_sets
from resistance.deduction.features import softmax
from resistance.deduction.logic import spy_seats
from resistance.deduction.model import reading, set_history
from resistance.game.phases import Voting
from resistance.review import habits
from training.transcripts import read_games

FITS = 8
RIDGE = 1.0


def examples(record):
    """Each model's name, with rows of features, and for each the tries and the hits."""
    *steps, end = replay_steps(record)
    spies, players = spy_seats(record.roles), len(record.players)
    truth, history = spy_sets(players).position[spies], set_history(end)
    won = end.results.count(True) == 3
    votes = [each for each in steps if isinstance(each.phase, Voting)]
    for number, (board, each) in enumerate(zip(votes, end.proposals, strict=False)):
        stage, public = habits.Stage.of(board), history[number]
        yield "winning", habits.winning(board, stage, public)[truth], 1, won
        rows = habits.approving(board, stage, each.team, each.mission, public)[:, truth]
        yield from (("approving", rows[seat], 1, seat in each.approve) for seat in range(players))
        if each.approved and (aboard := spies_among(players, each.team)[truth]):
            row = habits.sabotaging(board, stage, each.team, each.mission)[truth]
            yield "sabotaging", row, aboard, each.fails
        if end.shot:
            scores = reading(end).scores.commander[number + 1, 0, truth].copy()
            scores[list(spies)] = -np.inf
            exposure = softmax(scores)[record.roles.index(Role.COMMANDER)]
            hit = end.outcome.reason is Reason.SHOT_HIT
            yield "hitting", habits.hitting(board, stage, exposure), 1, hit


def logistic(features, tries, hits):
    weights = np.zeros(features.shape[1])
    for _ in range(8):
        chance = 1 / (1 + np.exp(-features @ weights))
        curve = (features.T * tries * chance * (1 - chance)) @ features
        slope = features.T @ (hits - tries * chance) - RIDGE * weights
        weights += np.linalg.solve(curve + RIDGE * np.eye(len(weights)), slope)
    return weights


def main(file):
    records, rows = read_games(file)[::2], defaultdict(list)
    for game, record in enumerate(records):
        for name, *row in examples(record):
            rows[name].append((game, *row))
    draws = np.random.default_rng(0).poisson(size=(FITS, len(records)))
    fitted = {}
    for name, found in rows.items():
        game, features, tries, hits = map(np.array, zip(*found, strict=True))
        fitted[name] = np.array([logistic(features, tries * n, hits * n) for n in draws[:, game]])
        print(name, len(game), fitted[name].mean(axis=0).round(2))
    np.savez_compressed(Path(habits.__file__).with_name("habits.npz"), **fitted)


if __name__ == "__main__":
    main(*sys.argv[1:])
