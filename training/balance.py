"""Measure the lobby's hints as `resistance balance` does, but on the batch engine.

    python -m training.balance [GAMES]

A shot counts by the assassin's chance of a hit, as if it knew all its fellows.
"""

import sys
from functools import cache
from pathlib import Path

import numpy as np

from resistance import ExpertBot
from resistance.arena.tournaments.balance import balance_chart, to_json
from resistance.arena.tournaments.tally import wilson
from resistance.bots.balance import BASE, VARIANTS, Balance, Measure, same_game
from resistance.bots.mind.policy import shipped
from resistance.deduction.network import fitted_weights
from resistance.game.rules import SPIES
from resistance.wording import words_for
from training.setups import EXPERT
from training.simulation import Games

ROOT, SEED = Path(__file__).parents[1], 1


@cache
def measure(players, rules, count):
    rng, kinds = np.random.default_rng(SEED), np.full((count, players), EXPERT)
    experts = [shipped("expert")] * 2
    games = Games(rng, fitted_weights(), experts, [rules] * count, kinds, ExpertBot._sharpness)
    wins = int((games.won & (rng.random(count) >= games.shot[:, 0])).sum())
    return Measure(count, wins, *(round(each, 4) for each in wilson(wins / count, count)))


def main(count=1000):
    balance, base = Balance("expert", SEED, {}), VARIANTS[BASE]
    for players in SPIES:
        balance.measures[players] = {
            name: measure(players, base if same_game(rules, base, players) else rules, int(count))
            for name, rules in VARIANTS.items()
        }
    (ROOT / "src/resistance/bots/balance.json").write_text(to_json(balance), encoding="utf-8")
    (ROOT / "docs/balance.svg").write_text(balance_chart(words_for("en"), balance), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:2])
