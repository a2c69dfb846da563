"""Fit the imitator to people's moves, and improve the expert by play."""

import sys
import time
from collections import defaultdict

import jax
import jax.numpy as jnp
import numpy as np
import optax

from resistance.bots.mind.features import FEATURES
from resistance.bots.mind.policy import by_option, score
from resistance.deduction.history import Row
from training.humans import choices
from training.knowledge import IS_SPY
from training.optimiser import Learner, fresh_network
from training.setups import EXPERT, HABIT, random_kinds, random_rules
from training.simulation import Games
from training.transcripts import by_size

NETWORKS = [f"{task}.{part}" for task in ("team", "vote") for part in ("plain", "guide", "spy")]
NETWORKS += ["card.spy"]
_HIDDEN = (64, 32)
# Games in a batch of each size, for about the same work.
BATCH = {5: 2400, 6: 1600, 7: 1200, 8: 700, 9: 500, 10: 300}
_SIZES = (7, 6, 7, 10, 7, 8, 7, 9)
# How far a move is judged by the game's end, rather than by the critic one proposal later.
_FORESIGHT = 0.55
_TRUST_REGION = 0.2
_CURIOSITY = 0.004
# Among experts: proposals a game, and the share of rounds that reach the fifth.
_PATIENCE = np.array([7.9, 0.09])


def _logs(network, features, base):
    return jax.nn.log_softmax(base + by_option(score(network, features, jnp)))


def _imitation_loss(network, features, base, taken):
    return -jnp.take_along_axis(_logs(network, features, base), taken[:, None], 1).mean()


def _policy_loss(network, features, base, taken, chance, gain, costs):
    """Proximal policy optimisation, less the known `costs` of each option."""
    logs = _logs(network, features, base)
    ratio = jnp.exp(jnp.take_along_axis(logs, taken[:, None], 1)[:, 0]) / chance
    clipped = jnp.clip(ratio, 1 - _TRUST_REGION, 1 + _TRUST_REGION)
    expense = (jnp.exp(logs) * (costs + _CURIOSITY * logs)).sum(1)
    return (expense - jnp.minimum(ratio * gain, clipped * gain)).mean()


def _critic_loss(network, seen, outcome):
    return optax.sigmoid_binary_cross_entropy(score(network, seen, jnp), outcome).mean()


def _joined(parts):
    return list(map(np.concatenate, zip(*parts, strict=True)))


def fit_imitator(rng, reader, records, epochs=8):
    """Networks that move as these people did."""
    widths = {name: FEATURES + 3 * (not name.endswith("plain")) for name in NETWORKS}
    networks = {name: fresh_network(rng, widths[name], *_HIDDEN) for name in NETWORKS}
    # The plain networks come first, since the others add to their scores.
    for plain in (True, False):
        lessons = defaultdict(list)
        for games in by_size(records):
            for name, *lesson in choices(rng, reader, networks, games):
                if name.endswith("plain") == plain and len(lesson[0]):
                    lessons[name].append(lesson)
        for name, parts in lessons.items():
            learner, lesson = Learner(networks[name], _imitation_loss, decay=0.1), _joined(parts)
            for epoch in range(epochs):
                loss = learner.epoch(rng, 0.004 * (1 - epoch / epochs), 256, *lesson)
            networks[name] = learner.average
            print(f"{name}: {len(lesson[0]):,} moves, log loss {loss:.3f}", file=sys.stderr)
    return networks


def pace(games):
    """Games, 3: proposals, fifth proposals and rounds."""
    row, made = Row(*np.moveaxis(games.rows, 2, 0)), games.lengths
    rounds = (row.attempt == 0) & (np.arange(row.attempt.shape[1]) < made[:, None])
    return np.stack([made, (row.attempt == 4).sum(1), rounds.sum(1)], axis=1)


class Trainer:
    """Policy gradients, with a critic that sees everything."""

    def __init__(self, rng, reader, imitator, start):
        self.rng, self.reader, self.imitator, self.critic = rng, reader, imitator, None
        self.learners = {name: Learner(start[name], _policy_loss) for name in NETWORKS}
        # What a No costs, early and late in a round, by size of table and by the commander's
        # presence. The prices rise and fall until games among experts keep `_PATIENCE`.
        self.prices = defaultdict(lambda: np.array([0.005, 0.03]))
        self.tally = defaultdict(list)

    def train(self, batches, rate):
        """Yields the networks at each report."""
        for number in range(batches):
            lessons, left = defaultdict(list), 1 - 0.85 * number / batches
            for players, with_roles in ((5, 0), (5, 1), (_SIZES[number % len(_SIZES)], 0.6)):
                self._play(players, with_roles, lessons, left)
            # The policy waits for the critic, which starts afresh.
            for name, parts in lessons.items() if number >= 5 else ():
                lesson = _joined(parts)
                for _ in range(2):
                    size = 1024 if name.startswith(("team", "card")) else 4096
                    self.learners[name].epoch(self.rng, rate * left, size, *lesson)
            if (number + 1) % (2 * len(_SIZES)) == 0 or number + 1 == batches:
                figures = (f"{k} {np.mean(self.tally[k]):.3f}" for k in sorted(self.tally))
                cpu = f"{number + 1}/{batches}, {time.process_time():.0f} s:"
                print(cpu, ", ".join(figures), file=sys.stderr)
                self.tally.clear()
                yield {name: learner.average for name, learner in self.learners.items()}

    def _play(self, players, with_roles, lessons, left):
        rules = random_rules(self.rng, BATCH[players], with_roles)
        kinds = random_kinds(self.rng, len(rules), players)
        expert = {name: learner.parameters for name, learner in self.learners.items()}
        games = Games(self.rng, self.reader, (self.imitator, expert), rules, kinds)
        wins = (games.won * (1 - games.shot @ (0.6, 0.4))).astype(np.float32)
        has_shot, peers = np.array([each.has_shot for each in rules]), (kinds == EXPERT).all(1)
        prices = np.zeros((len(rules), 2), np.float32)
        for shot in set(has_shot[peers]):
            made, fifth, rounds = pace(games.transcripts)[peers & (has_shot == shot)].mean(0)
            excess = np.clip((made, fifth / rounds) / _PATIENCE - 1, -1, 1) * (0.01, 0.004)
            self.prices[players, shot] = np.maximum(self.prices[players, shot] + excess, 0)
            prices[has_shot == shot] = self.prices[players, shot]
            if players in (5, 7):
                label = f"{players}{'c' * int(shot)}"
                spy, alone = IS_SPY[games.transcripts.roles[:, 0]], (kinds[:, 1:] == HABIT).all(1)
                for name, values in {
                    "loyal": wins[alone & ~spy & (has_shot == shot)],
                    "spy": 1 - wins[alone & spy & (has_shot == shot)],
                    "peers": wins[peers & (has_shot == shot)],
                    "shot": games.shot[peers & games.won & has_shot & shot, 0],
                    "proposals": [made],
                    "fifth": [fifth / rounds],
                    "price": [self.prices[players, shot].sum()],
                }.items():
                    if len(values):
                        self.tally[f"{label} {name}"].extend(values)
        self._criticise(games, wins, prices, lessons, left)

    def _criticise(self, games, wins, prices, lessons, left):
        """Teach the critic, and add the expert's moves to `lessons` with what each gained."""
        if self.critic is None:
            network = fresh_network(self.rng, games.states[0][1].shape[1], 64, 32)
            self.critic = Learner(network, _critic_loss)
        critic = self.critic.parameters

        def appraise(seen):
            return 0.5 + 0.5 * np.tanh(score(critic, seen) / 2)

        ahead, returns = wins.copy(), np.zeros((len(games.states), len(wins)), np.float32)
        cases = []
        for step, (game, seen) in reversed(list(enumerate(games.states))):
            returns[step] = ahead
            cases.append((seen, ahead[game]))
            ahead[game] += (1 - _FORESIGHT) * (appraise(seen) - ahead[game])
        for moves in games.moves:
            outcome = returns[moves.step, moves.game]
            cases.append((moves.hindsight, outcome))
            gain = (outcome - appraise(moves.hindsight)) * (-1 if "spy" in moves.network else 1)
            costs = np.zeros_like(moves.base)
            if moves.network.startswith("vote"):
                early, late = prices[moves.game].T
                costs[:, 0] = early + late * (moves.rejections / 3) ** 2
            chance = moves.chances[np.arange(len(gain)), moves.taken]
            lessons[moves.network].append(
                (moves.features, moves.base, moves.taken, chance, gain, costs)
            )
        self.critic.epoch(self.rng, 0.002 * left, 2048, *_joined(cases))
