"""Many games at once, in lockstep, among the expert, the imitator and the population.

The batch engine referees them. This module only asks each seat for its move, and takes notes.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from bot_training.choices import Choices
from bot_training.critic import at_stage, hindsight
from bot_training.knowledge import Secrets
from bot_training.learning import group_starts
from bot_training.population import EXPERT, IMITATOR, Habits
from bot_training.reading import TRACE_WIDTH, Transcript
from bot_training.referee import Referee
from bot_training.student import SIGNS
from resistance.bots.mind import reader
from resistance.bots.mind.features import Seat, forced, weigh
from resistance.bots.mind.layout import layout_for, normalised, sigmoid
from resistance.bots.mind.rounds import FAVOUR_KEPT, UNPLAYED, Rounds, rule_flags
from resistance.bots.mind.tells import (
    TELLS,
    Looks,
    looks_of_all,
    looks_of_team,
    loyal_views,
    ordinary_beliefs,
)
from resistance.game.rules import MISSIONS

# The readers that each learned player uses. The imitator has none of its own.
_READERS = {IMITATOR: [0, 1, 1], EXPERT: [0, 1, 2]}


class Moves(NamedTuple):
    """The expert's decisions of one task in one step, with what the critic sees of each."""

    choices: Choices
    step: int
    game: np.ndarray
    hindsight: np.ndarray


class Games:
    """`rules` has one entry a game, and `kinds` is games, seats. Call `play` once."""

    def __init__(self, rng, rules, kinds, networks, student, sharpness=1.0):
        self.rng, self.networks, self.student, self.sharpness = rng, networks, student, sharpness
        count, players = kinds.shape
        self.layout = layout = layout_for(players)
        setups = {each: index for index, each in enumerate(dict.fromkeys(rules))}
        setup = np.array([setups[each] for each in rules])

        def per_game(value):
            return np.array([value(each) for each in setups])[setup]

        zeros = np.zeros(count, int)
        self.rounds = Rounds(
            per_game(lambda each: rule_flags(each, players)).astype(np.float32),
            per_game(lambda each: [each.fails_needed(players, mission) for mission in MISSIONS]),
            np.zeros((count, len(MISSIONS)), int),
            np.zeros((count, players), np.float32),
            np.zeros((count, players, players), np.float32),
            rng.integers(players, size=count),
            *[zeros] * 6,
            zeros + UNPLAYED,
        )
        self.habits = Habits(rng, count, players)
        self.game, self.kinds = np.arange(count), kinds
        self.votes_needed = per_game(lambda each: each.votes_needed(players))
        leader = self.rounds.leader
        self.secrets = secrets = Secrets(rng, setups, setup, players, leader)
        self.referee = Referee(setups, setup, players, layout.set_masks[secrets.spies], leader)
        self.tells = np.zeros((count, SIGNS, len(layout.sets)), np.float32)
        self.traces = np.zeros((count, *layout.members.shape, TRACE_WIDTH), np.float32)
        self.rightness = np.zeros(kinds.shape, np.float32)

        self.dealt_spies, self.dealt_roles = secrets.spy, secrets.roles
        self.moves, self.states, self._script = defaultdict(list), [], []

    def play(self):
        while len(self.game):
            self._step()
        self.resistance_won = self.referee.resistance_won()
        script = Transcript.joined(self._script)
        self.transcript = script.where(np.argsort(script.game, kind="stable"))
        return self

    def _step(self):
        layout, expert = self.layout, self.networks[EXPERT]
        tells = self.tells[:, : len(TELLS)]
        ordinary = ordinary_beliefs(tells)
        learned = reader.learned_belief(expert, self.traces, tells)
        self.beliefs = np.concatenate([ordinary, learned[:, None]], axis=1)
        self.views = loyal_views(self.rounds, self.beliefs)
        studied = self.student.scores(self.tells)
        views = self.habits.views(layout, tells, studied, self.secrets)
        knowledge = normalised(self.secrets.possible * ordinary[:, :1])
        self.state = hindsight(self, views)
        self.states.append((self.game, at_stage(self, np.arange(len(self.game)), 0)))

        self._propose(views, knowledge)
        rounds = self.rounds
        looks = looks_of_team(rounds, self.views[:, :2])
        places, opened = reader.spy_places(rounds), reader.conduct(rounds, looks, voted=False)
        summed = self.traces + reader.traces_of(expert, "spy", opened, places)
        self.beliefs[:, 2] = reader.learned_belief(expert, summed, tells)
        own = looks_of_team(rounds, loyal_views(rounds, self.beliefs[:, 2:]))
        self.looks = Looks(*(np.concatenate(each, axis=1) for each in zip(looks, own, strict=True)))

        yes = self.habits.votes(self.rng, rounds, views, knowledge, self.secrets.spy)
        self._answer(
            {"loyal_vote": ~self.secrets.spy, "spy_vote": self.secrets.spy}, yes, self.votes_needed
        )
        bits = 1 << np.arange(layout.players)
        approved = self.referee.vote(rounds.team, rounds.mission, yes @ bits)
        able = self.secrets.spy & (layout.seated[rounds.team] > 0) & approved[:, None]
        cards = self.habits.cards(self.rng, rounds, knowledge, self.secrets.spy) & able
        self._answer({"spy_card": able}, cards, rounds.needed)
        rounds = rounds.but(approve=yes @ bits, fails=np.where(approved, cards.sum(1), UNPLAYED))

        closed = reader.conduct(rounds, looks, voted=True)
        self.traces += reader.traces_of(expert, "spy", closed, places)
        self.tells += self.student.watch(rounds, (self.kinds == EXPERT) @ bits, self.secrets.spies)
        self._script.append(
            Transcript(
                self.game,
                rounds,
                opened,
                closed,
                tells[:, 0].copy(),
                self.secrets.spies,
                self.secrets.commander,
            )
        )
        if len(self.states) in (3, 6):
            self.student.learn(self.tells, self.secrets.spies)
        self._move_on(rounds, yes, self.referee.play(cards @ bits))

    def _seat(self, kind, rows, seats):
        belief = self.beliefs[rows, _READERS[kind][2]] * self.secrets.possible[rows, seats]
        return Seat(seats, normalised(belief), self.secrets.commands[rows, seats])

    def _propose(self, views, knowledge):
        rounds, everyone = self.rounds, np.arange(len(self.game))
        is_open = self.referee.open_missions()
        fancy = self.rng.random(is_open.shape) * 1.5 - self.layout.sizes
        rounds = rounds.but(mission=np.where(is_open, fancy, -99).argmax(1))
        team = self.habits.teams(self.rng, rounds, views, knowledge, self.secrets.spy)
        mission = rounds.mission.copy()
        for kind in _READERS:
            for task, side in (("loyal_team", ~self.secrets.spy), ("spy_team", self.secrets.spy)):
                leading = ((self.kinds == kind) & side)[everyone, rounds.leader]
                if leading.any():
                    offers = np.nonzero(is_open & leading[:, None])
                    mission[leading], team[leading] = self._name_teams(kind, task, *offers)
        self.rounds = rounds.but(mission=mission, team=team)

    def _name_teams(self, kind, task, rows, missions):
        offers, parts = self.rounds[rows].but(mission=missions), []
        for some, teams, clean in offers.by_task():
            at, rounds, offered = rows[some], offers[some], np.tile(teams, (len(some), 1))
            looks = looks_of_all(self.views[at][:, _READERS[kind]], clean)
            me = self._seat(kind, at, rounds.leader)
            features = weigh(rounds, self.beliefs[at][:, _READERS[kind]], looks, me, offered)
            owners = (each.repeat(len(teams)) for each in (at, rounds.mission))
            parts.append((*owners, offered.ravel(), features.reshape(offered.size, -1)))
        options = [np.concatenate(each) for each in zip(*parts, strict=True)]
        order = np.argsort(options[0], kind="stable")
        row, mission, team, features = (each[order] for each in options)
        scores = self._scores(kind, task, features) + self.rng.gumbel(size=len(row))
        starts, run = group_starts(row)
        taken = scores == np.maximum.reduceat(scores, starts)[run]
        if kind == EXPERT:
            self._note(
                task, Choices(row, features, taken), row[starts], at_stage(self, row[starts], 1)
            )
        return mission[taken], team[taken]

    def _scores(self, kind, task, features):
        scores = self.networks[kind][task](features)[:, 0]
        return scores * self.sharpness if kind == EXPERT else scores

    def _answer(self, asked, answers, enough):
        """Put the learned players' answers in place of their habits'."""
        noted = []
        for kind, readers in _READERS.items():
            for task, seats_asked in asked.items():
                rows, seats = np.nonzero(seats_asked & (self.kinds == kind))
                if not len(rows):
                    continue
                rounds, me = self.rounds[rows], self._seat(kind, rows, seats)
                looks = Looks(*(each[rows][:, readers] for each in self.looks))
                beliefs = self.beliefs[rows][:, readers]
                features = weigh(rounds, beliefs, looks, me, rounds.team[:, None])[:, 0]
                force = forced(task, rounds, features, me)
                chance = np.where(force, force > 0, sigmoid(self._scores(kind, task, features)))
                answers[rows, seats] = taken = self.rng.random(len(rows)) < chance
                if kind == EXPERT:
                    choices, free = Choices(np.arange(len(rows)), features, taken), force == 0
                    noted.append((task, choices.where(free), rows[free], chance[free]))
        for task, choices, rows, chance in noted:
            short = enough[rows] - answers[rows].sum(1) + choices.taken
            carries = np.where(short == 1, chance, short < 1)
            stage = 3 if task == "spy_card" else 2
            self._note(task, choices, rows, at_stage(self, rows, stage, carries))

    def _note(self, task, choices, rows, seen):
        self.moves[task].append(Moves(choices, len(self.states) - 1, self.game[rows], seen))

    def _move_on(self, rounds, yes, going):
        steps = len(self.states)
        clean = self.layout.aboard[rounds.team, self.secrets.spies] < rounds.needed
        self.rightness += yes == clean[:, None]
        self.rounds = rounds.but(
            yes_rate=(rounds.yes_rate * steps + (2 * yes - 1).astype(np.float32)) / (steps + 1),
            favour=FAVOUR_KEPT * rounds.favour + rounds.favour_shown(),
            trusted=np.where(rounds.fails == 0, rounds.team, rounds.trusted),
            previous=rounds.team,
        )
        if not going.all():
            self.habits.keep(going)
            self.secrets.keep(going)
            for name in _PER_GAME:
                setattr(self, name, getattr(self, name)[going])
        self.rounds = rounds = self.rounds.but(**self.referee.standing())
        due = self.secrets.checks_due(rounds.fails != UNPLAYED, rounds.successes + rounds.failures)
        if len(due):
            self.secrets.check(self.rng, due, ordinary_beliefs(self.tells[due, : len(TELLS)])[:, 1])


_PER_GAME = ("rounds", "game", "kinds", "votes_needed", "tells", "traces", "rightness")
