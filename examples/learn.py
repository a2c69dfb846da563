"""Learn a policy in the PettingZoo environment, by REINFORCE: python examples/learn.py [GAMES]

The learner plays one side, drawn anew for each game, and the bot `random` plays the other. It has
a linear softmax policy for each side, and sees only observations and action masks.
"""

import sys
from random import Random

import numpy as np

from resistance import RandomBot, Side
from resistance.pettingzoo import parallel_env

LEARNING_RATE = 0.01
TEST_GAMES = 600

env = parallel_env(players=5)
dice = np.random.default_rng(0)
rival = RandomBot(Random(0))
# The present state of the game comes first in an observation. This learner ignores the history.
inputs = env.features.slices["history"].start
weights = {side: np.zeros((len(env.actions.moves), inputs)) for side in Side}


def play(seed, learning=False):
    """One game. Gives the learner's reward: 1 or -1."""
    side = list(Side)[seed % 2]
    observations, _ = env.reset(seed=seed)
    ours = [agent for agent in env.agents if env.view(agent).you.role.side is side]
    gradient = np.zeros_like(weights[side])
    while env.agents:
        actions = {}
        for agent, seen in observations.items():
            if seen["action_mask"][0]:
                continue  # Not awaited.
            if agent not in ours:
                actions[agent] = env.actions.number(rival.decide(env.view(agent)))
                continue
            legal, features = np.flatnonzero(seen["action_mask"]), seen["observation"][:inputs]
            chances = np.exp(weights[side][legal] @ features)
            chances /= chances.sum()
            actions[agent] = legal[np.searchsorted(chances.cumsum()[:-1], dice.random())]
            gradient[legal] += np.outer((legal == actions[agent]) - chances, features)
        observations, rewards, *_ = env.step(actions)
    if learning:
        weights[side] += LEARNING_RATE * (rewards[ours[0]] - baseline[side]) * gradient
        baseline[side] += 0.05 * (rewards[ours[0]] - baseline[side])
    return rewards[ours[0]]


baseline = dict.fromkeys(Side, 0.0)
for game in range(int(sys.argv[1]) if len(sys.argv) > 1 else 3000):
    play(TEST_GAMES + game, learning=True)

# Sides alternate, so `random` in the learner's place would win exactly half.
rate = np.mean([play(game) > 0 for game in range(TEST_GAMES)])
margin = 1.96 * np.sqrt(rate * (1 - rate) / TEST_GAMES)
print(f"The learner wins {rate:.1%} +- {margin:.1%} of {TEST_GAMES} new games against random.")
