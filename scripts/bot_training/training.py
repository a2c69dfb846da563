"""Improve the expert by play: policy gradients, with a critic that sees everything."""

import sys
import time
from collections import defaultdict

import numpy as np

from bot_training.choices import TASKS, Choices, reinforce
from bot_training.learning import Learner, group_starts
from bot_training.population import EXPERT, HABIT, IMITATOR
from bot_training.reading import fresh_readers, learn_commanders, learn_spies
from bot_training.simulation import Games
from bot_training.student import Student
from resistance import Rules
from resistance.bots.mind.layout import sigmoid

# Games in a batch of each size: about the same work for each.
_BATCH = {5: 1600, 6: 1400, 7: 900, 8: 600, 9: 400, 10: 280}
_SIZES = (7, 10, 5, 8, 7, 5, 10, 6, 7, 10, 5, 9)
_PLAIN_BATCH = 2000
# How far a move is judged by the game's end, rather than by the critic one proposal later.
_FORESIGHT = 0.65
_STEPS_A_BATCH = 4
_POLICY_RATE = 0.0012
_CRITIC_ROWS_A_STEP = 2000
# The special roles of a mixed game, and how often each set comes up.
_ROLES = {
    (): 0.6,
    ("commander",): 0.12,
    ("commander", "bodyguard"): 0.04,
    ("commander", "bodyguard", "false_commander"): 0.12,
    ("commander", "bodyguard", "false_commander", "deep_cover"): 0.03,
    ("commander", "deep_cover"): 0.05,
    ("commander", "blind_spy"): 0.02,
    ("blind_spy",): 0.02,
}


def random_rules(rng):
    roles = list(_ROLES)[rng.choice(len(_ROLES), p=list(_ROLES.values()))]
    return Rules(
        ("basic", "published")[rng.integers(2)],
        targeting=bool(rng.random() < 0.25),
        isolated_spies=bool(rng.random() < 0.3),
        leader_keeps_role=bool(rng.random() < 0.1),
        inquisitor=bool(rng.random() < (0.4 if roles else 0.1)),
        special_roles=roles,
    )


def random_kinds(rng, games, players):
    """One expert at each table. Most have only habits beside it, some people or more experts."""
    mixes = np.array([[1, 0, 0], [0.6, 0.2, 0.2], [0.1, 0.8, 0.1], [0.15, 0.15, 0.7]])
    shares = mixes[rng.choice(len(mixes), games, p=[0.66, 0.2, 0.06, 0.08])].cumsum(1)
    kinds = (rng.random((games, players, 1)) > shares[:, None, :2]).sum(2)
    kinds[:, 0] = EXPERT
    return np.array([HABIT, IMITATOR, EXPERT])[kinds]


class Trainer:
    def __init__(self, rng, imitator, human_games, start=None):
        self.rng, self.imitator, self.human_games = rng, imitator, human_games
        features = next(iter(human_games.values())).after_vote.shape[-1]
        self.readers = fresh_readers(rng, features)
        self.policies = {task: Learner(imitator[task].parameters) for task in TASKS}
        if start:
            for networks in (self.readers, self.policies):
                networks.update({name: Learner(start[name].parameters) for name in networks})
        self.students = defaultdict(Student)
        self.critic = None
        self.tally = defaultdict(list)

    @property
    def networks(self):
        return self.readers | self.policies

    def warm_up(self, batches):
        """A quick start, from the imitator's play and readers that know nothing."""
        for number in range(batches):
            left = 1 - number / batches
            self.batch(_SIZES[number % len(_SIZES)], 0.05 + 0.95 * left, 0.002 + 0.012 * left**3)

    def refine(self, batches):
        """Yield a running average of the networks, which is steadier than their latest state.

        The schedule does not depend on `batches`, so a run may be stopped at any report.
        """
        average = {name: Learner(each.parameters) for name, each in self.networks.items()}
        for number in range(batches):
            # The policy waits for the critic and the students, which start afresh.
            rate = 0.8 / (1 + number / 100)
            self.batch(_SIZES[number % len(_SIZES)], rate, 0.002, policy_learns=number >= 4)
            for name, network in self.networks.items():
                for mean, value in zip(average[name].parameters, network.parameters, strict=True):
                    mean += (value - mean) / (3 + number / 6)
            if (number + 1) % len(_SIZES) == 0 or number + 1 == batches:
                figures = (f"{name} {np.mean(each):.3f}" for name, each in self.tally.items())
                cpu = time.process_time()
                print(f"{number + 1}/{batches}, {cpu:.0f} s:", ", ".join(figures), file=sys.stderr)
                self.tally.clear()
                yield average

    def batch(self, players, rate, pull, *, policy_learns=True):
        """Play the plain game for five and a mix of set-ups for `players`, and learn from both."""
        plain = [Rules("published")] * _PLAIN_BATCH
        setups = [random_rules(self.rng) for _ in range(30)]
        mixed = [setups[each] for each in self.rng.integers(len(setups), size=_BATCH[players])]
        lessons = defaultdict(list)
        for name, rules, size in (("five", plain, 5), ("mixed", mixed, players)):
            kinds = random_kinds(self.rng, len(rules), size)
            networks = {EXPERT: self.networks, IMITATOR: self.imitator}
            games = Games(self.rng, rules, kinds, networks, self.students[name, size]).play()
            wins = self._read(games, name, rate)
            # Big tables are few, and would otherwise be drowned out.
            self._criticise(games, wins, lessons, rate, (_BATCH[5] / _BATCH[size]) ** 0.4)
            spy, alone = games.dealt_spies[:, 0], (kinds[:, 1:] == HABIT).all(1)
            self.tally[f"{name} loyal"].append(wins[alone & ~spy].mean())
            self.tally[f"{name} spy"].append(1 - wins[alone & spy].mean())
        for task, parts in lessons.items() if policy_learns else ():
            choices = Choices.joined([choices for choices, _ in parts])
            gains = np.concatenate([gains for _, gains in parts])[choices.decision]
            for step in range(_STEPS_A_BATCH):
                rows = choices.decision % _STEPS_A_BATCH == step
                policy = self.policies[task]
                reinforce(task, policy, choices.where(rows), gains[rows], self.imitator[task], pull)
                policy.step(_POLICY_RATE * rate)

    def _read(self, games, name, rate):
        """Teach the readers. Returns the resistance's chance in each game, after any shot."""
        script, wins = games.transcript, games.resistance_won.astype(np.float32)
        human = self.human_games.get(games.layout.players, script)
        firsts = human.game[group_starts(human.game)[0]]
        drawn = self.rng.choice(firsts, len(wins) // (200 if name == "five" else 20))
        human = human.where(np.isin(human.game, drawn))
        for part in range(_STEPS_A_BATCH):
            some = script.where(script.game // (len(wins) // 10) == part)
            self.tally[f"{name} loss"].append(learn_spies(self.readers, some))
            if part == 0 and len(human.game):
                self.tally[f"{name} human loss"].append(learn_spies(self.readers, human))
            self._step_reader("spy", rate)
        shot = script.where(script.commander >= 0)
        if len(shot.game):
            hits = learn_commanders(self.readers, shot, 0.3)
            shot_games = np.unique(shot.game)
            wins[shot_games] *= 1 - hits
            self.tally["hits"].append(hits.mean())
            if (human.commander >= 0).any():
                hits = learn_commanders(self.readers, human.where(human.commander >= 0))
                self.tally["human hits"].append(hits.mean())
            self._step_reader("commander", rate)
        return wins

    def _step_reader(self, quarry, rate):
        for part in ("trace", "verdict"):
            self.readers[f"{quarry}_{part}"].step(0.003 * rate)

    def _criticise(self, games, wins, lessons, rate, weight):
        """Teach the critic, and add the expert's moves to `lessons` with what each gained."""
        if self.critic is None:
            self.critic = Learner.fresh(self.rng, games.states[0][1].shape[1], 64, 32, 1)
        ahead, returns = wins.copy(), np.zeros((len(games.states), len(wins)), np.float32)
        cases = []
        for step, (game, seen) in reversed(list(enumerate(games.states))):
            returns[step] = ahead
            cases.append((seen, ahead[game]))
            ahead[game] += (1 - _FORESIGHT) * (self._appraise(seen) - ahead[game])
        for task, moves in games.moves.items():
            seen = np.concatenate([each.hindsight for each in moves])
            outcome = np.concatenate([returns[each.step, each.game] for each in moves])
            cases.append((seen, outcome))
            gains = (outcome - self._appraise(seen)) * weight * (-1 if "spy" in task else 1)
            lessons[task].append((Choices.joined([each.choices for each in moves]), gains))
        seen, outcome = map(np.concatenate, zip(*cases, strict=True))
        steps = 1 + len(seen) // _CRITIC_ROWS_A_STEP
        for rows in np.array_split(self.rng.permutation(len(seen)), steps):
            layers = self.critic.layers(seen[rows])
            self.critic.backward(layers, sigmoid(layers[-1][:, 0]) - outcome[rows])
            self.critic.step(0.0015 * rate)

    def _appraise(self, seen):
        return sigmoid(self.critic(seen)[:, 0])
