"""Fit the imitator to people's moves, and improve the expert by play."""

import sys
import time
from collections import defaultdict

import jax
import jax.numpy as jnp
import numpy as np
import optax

from resistance import Role
from resistance.bots.mind.features import FEATURES
from resistance.bots.mind.policy import by_option, score
from resistance.deduction.history import Row
from training.adversaries import TELLS, Adversaries
from training.humans import choices
from training.knowledge import IS_SPY, holds, true_sets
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
_FORESIGHT = 0.65
_TRUST_REGION = 0.2
# The price of straying from the scores that a network corrects, in games won for each nat. A spy
# or a guide strays from a plain loyal player, so its nats are what a perfect reader would learn.
_ANCHORS = {"plain": 0.002, "guide": 0.012, "spy": 0.003}
_CARDS_ANCHOR = 0.002
# Who takes the shot: the shipped assassin, a counter of right votes, or the one that adapts.
_ASSASSINS = (0.2, 0.15, 0.65)
# What a No costs, in games won, by the rejections before it. This keeps rounds short. Five
# players agree soonest, and pay less.
_IMPATIENCE = np.array([0.002, 0.003, 0.006, 0.012, 0])


def _logs(network, features, base):
    return jax.nn.log_softmax(base + by_option(score(network, features, jnp)))


def _imitation_loss(network, features, base, taken):
    return -jnp.take_along_axis(_logs(network, features, base), taken[:, None], 1).mean()


def _policy_loss(network, features, base, taken, chance, gain, costs, anchor):
    """Proximal policy optimisation, less the known `costs` of each option."""
    logs = _logs(network, features, base)
    ratio = jnp.exp(jnp.take_along_axis(logs, taken[:, None], 1)[:, 0]) / chance
    clipped = jnp.clip(ratio, 1 - _TRUST_REGION, 1 + _TRUST_REGION)
    expense = (jnp.exp(logs) * (costs + anchor * (logs - jax.nn.log_softmax(base)))).sum(1)
    return (expense - jnp.minimum(ratio * gain, clipped * gain)).mean()


def _critic_loss(network, seen, outcome):
    return optax.sigmoid_binary_cross_entropy(score(network, seen, jnp), outcome).mean()


def _reader_loss(weights, signs, spies):
    scores = weights[1:] @ signs[:, 1:] - 80 * signs[:, 0]
    return optax.softmax_cross_entropy_with_integer_labels(scores, spies).mean()


def _assassin_loss(network, tells, spy, commander):
    scores = score(network, tells, jnp) - 1000 * spy
    return optax.softmax_cross_entropy_with_integer_labels(scores, commander).mean()


def _joined(parts):
    return list(map(np.concatenate, zip(*parts, strict=True)))


def fresh_networks(rng):
    widths = {name: FEATURES + 3 * (not name.endswith("plain")) for name in NETWORKS}
    return {name: fresh_network(rng, widths[name], *_HIDDEN) for name in NETWORKS}


def fit_imitator(rng, reader, records, epochs=8):
    """Networks that move as these people did."""
    networks = fresh_networks(rng)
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


class Trainer:
    """Policy gradients, with a critic that sees everything."""

    def __init__(self, rng, reader, imitator, start):
        self.rng, self.reader, self.imitator, self.critic = rng, reader, imitator, None
        self.learners = {name: Learner(start[name], _policy_loss) for name in NETWORKS}
        self.tally, self.cases = defaultdict(list), []
        self.adversaries = Adversaries(
            Learner(Adversaries.untaught().reader, _reader_loss),
            Learner(fresh_network(rng, TELLS, 24), _assassin_loss, decay=0.02),
        )

    def train(self, batches, rate):
        """Yields the networks at each report."""
        for number in range(batches):
            lessons, left = defaultdict(list), 1 - 0.85 * number / batches
            for players, with_roles in ((5, 0), (5, 0.7), (_SIZES[number % len(_SIZES)], 0.4)):
                self._play(players, with_roles, lessons)
            self.critic.epoch(self.rng, 0.002 * left, 2048, *_joined(self.cases))
            self.cases.clear()
            # The policy waits for the critic, which starts afresh.
            for name, parts in lessons.items() if number >= 6 else ():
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

    def _play(self, players, with_roles, lessons):
        rules = random_rules(self.rng, BATCH[players], with_roles)
        kinds = random_kinds(self.rng, len(rules), players)
        expert = {name: learner.parameters for name, learner in self.learners.items()}
        adversaries = Adversaries(*(each.parameters for each in self.adversaries))
        games = Games(self.rng, self.reader, (self.imitator, expert), rules, kinds, 1, adversaries)
        wins = (games.won * (1 - games.shot @ _ASSASSINS)).astype(np.float32)
        if players in (5, 7):
            self._adapt(games, kinds)
            self._count(games, kinds, wins)
        # A table of many experts gives many moves, and would drown out the others.
        weight = (kinds == EXPERT).sum(1).astype(np.float32) ** -0.7
        # Against the reader's own users, a spy would only learn that reader's blind spots.
        strangers = (IS_SPY[games.transcripts.roles] | (kinds == HABIT)).all(1)
        self._criticise(games, wins, weight, strangers, lessons)

    def _adapt(self, games, kinds):
        """The reader studies games with an expert spy, and the assassin those that reach a shot."""
        roles, (reader, assassin) = games.transcripts.roles, self.adversaries
        spy, commands = IS_SPY[roles], holds(roles, Role.COMMANDER)
        some = (spy & (kinds == EXPERT)).any(1)
        reader.epoch(self.rng, 0.01, 256, games.all_signs[some], true_sets(roles[some]))
        if (some := games.won & commands.any(1)).any():
            lesson = games.tells[some], spy[some], commands[some].argmax(1)
            assassin.epoch(self.rng, 0.005, 32, *lesson)

    def _count(self, games, kinds, wins):
        """For the reports: a lone expert's wins, and how games among experts go."""
        rules, roles, rows, lengths = games.transcripts
        shot, spy = np.array([each.has_shot for each in rules]), IS_SPY[roles[:, 0]]
        alone, peers = (kinds[:, 1:] == HABIT).all(1), (kinds == EXPERT).all(1)
        row = Row(*np.moveaxis(rows, 2, 0))
        for label, some in (("plain", ~shot), ("roles", shot)):
            figures = {
                "loyal": wins[some & alone & ~spy],
                "spy": 1 - wins[some & alone & spy],
                "peers": wins[some & peers],
                "proposals": lengths[some & peers],
                "fifth": row.attempt[(some & peers)[:, None] & (row.approved > 0)] == 4,
                "shot": games.shot[some & peers & games.won & shot, 0],
                "adapted shot": games.shot[some & peers & games.won & shot, 2],
            }
            for name, values in figures.items():
                if len(values):
                    self.tally[f"{kinds.shape[1]} {label} {name}"].extend(values)

    def _criticise(self, games, wins, weight, strangers, lessons):
        """Teach the critic, and add the expert's moves to `lessons` with what each gained."""
        if self.critic is None:
            network = fresh_network(self.rng, games.states[0][1].shape[1], 64, 32)
            self.critic = Learner(network, _critic_loss)
        critic, players = self.critic.average, games.transcripts.roles.shape[1]

        def appraise(seen):
            return 0.5 + 0.5 * np.tanh(score(critic, seen) / 2)

        ahead, returns = wins.copy(), np.zeros((len(games.states), len(wins)), np.float32)
        for step, (game, seen) in reversed(list(enumerate(games.states))):
            returns[step] = ahead
            self.cases.append((seen, ahead[game]))
            ahead[game] += (1 - _FORESIGHT) * (appraise(seen) - ahead[game])
        for moves in games.moves:
            outcome = returns[moves.step, moves.game]
            self.cases.append((moves.hindsight, outcome))
            gain = (outcome - appraise(moves.hindsight)) * (-1 if "spy" in moves.network else 1)
            gain *= weight[moves.game] * (strangers[moves.game] | ("spy" not in moves.network))
            costs = np.zeros_like(moves.base)
            if moves.network.startswith("vote"):
                costs[:, 0] = _IMPATIENCE[moves.rejections] * (0.65 if players == 5 else 1)
            chance = moves.chances[np.arange(len(gain)), moves.taken]
            task, part = moves.network.split(".")
            anchor = np.full_like(costs, _CARDS_ANCHOR if task == "card" else _ANCHORS[part])
            lessons[moves.network].append(
                (moves.features, moves.base, moves.taken, chance, gain, costs, anchor)
            )
