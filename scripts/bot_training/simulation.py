"""Many games at once, in lockstep, among the expert, the imitator and the population.

It restates the round on arrays, for speed. A test replays its games on the engine.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from bot_training.choices import Choices
from bot_training.critic import at_stage, hindsight
from bot_training.learning import group_starts
from bot_training.population import EXPERT, IMITATOR, Habits
from bot_training.reading import TRACE_WIDTH, Transcript
from bot_training.student import SIGNS
from resistance import Role
from resistance.bots.mind import reader
from resistance.bots.mind.features import Seat, forced, weigh
from resistance.bots.mind.layout import layout_for, normalised, sigmoid
from resistance.bots.mind.rounds import (
    FAVOUR_KEPT,
    ISOLATED,
    LEADER_STAYS,
    SHOT,
    TARGETING,
    UNPLAYED,
    Rounds,
    rule_flags,
)
from resistance.bots.mind.tells import (
    TELLS,
    Looks,
    looks_of_all,
    looks_of_team,
    loyal_views,
    ordinary_beliefs,
)
from resistance.game.rules import (
    MISSIONS,
    MISSIONS_TO_WIN,
    REJECTIONS_TO_LOSE,
    SUCCESSES_TO_TARGET_LAST,
)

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
        self.spies = rng.integers(len(layout.sets), size=count)
        self._deal(per_game(lambda each: Role.DEEP_COVER in each.special_roles))
        self.tells = np.zeros((count, SIGNS, len(layout.sets)), np.float32)
        self.traces = np.zeros((count, *layout.members.shape, TRACE_WIDTH), np.float32)
        self.rightness = np.zeros(kinds.shape, np.float32)

        self.dealt_spies, self.resistance_won = self.spy, np.zeros(count, bool)
        self.moves, self.states, self._script = defaultdict(list), [], []

    def _deal(self, deep_cover):
        layout, flags = self.layout, self.rounds.flags
        self.spy = layout.spy[self.spies] > 0
        lots = self.rng.random(self.spy.shape)
        self.commander = np.where(flags[:, SHOT], (lots * ~self.spy).argmax(1), -1)
        self.commands = self.commander[:, None] == np.arange(layout.players)
        spies = layout.set_masks[self.spies]
        unseen = deep_cover << (lots * self.spy).argmax(1)
        fellows = np.where(flags[:, ISOLATED, None], 1 << np.arange(layout.players), spies[:, None])
        shown = fellows * self.spy + (spies & ~unseen)[:, None] * self.commands
        fits = shown[..., None] & ~layout.set_masks == 0
        self.possible = (fits & (self.spy[..., None] | (layout.loyal > 0))).astype(np.float32)

    def play(self):
        while len(self.game):
            self._step()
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
        views = self.habits.views(layout, tells, studied, self.possible, self.commands)
        knowledge = normalised(self.possible * ordinary[:, :1])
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

        yes = self.habits.votes(self.rng, rounds, views, knowledge, self.spy)
        self._answer({"loyal_vote": ~self.spy, "spy_vote": self.spy}, yes, self.votes_needed)
        approved = yes.sum(1) >= self.votes_needed
        able = self.spy & (layout.seated[rounds.team] > 0) & approved[:, None]
        cards = self.habits.cards(self.rng, rounds, knowledge, self.spy) & able
        self._answer({"spy_card": able}, cards, rounds.needed)
        bits = 1 << np.arange(layout.players)
        rounds = rounds.but(approve=yes @ bits, fails=np.where(approved, cards.sum(1), UNPLAYED))

        closed = reader.conduct(rounds, looks, voted=True)
        self.traces += reader.traces_of(expert, "spy", closed, places)
        self.tells += self.student.watch(rounds, (self.kinds == EXPERT) @ bits, self.spies)
        self._script.append(
            Transcript(
                self.game, rounds, opened, closed, tells[:, 0].copy(), self.spies, self.commander
            )
        )
        if len(self.states) in (3, 6):
            self.student.learn(self.tells, self.spies)
        self._move_on(rounds, yes, approved)

    def _seat(self, kind, rows, seats):
        belief = self.beliefs[rows, _READERS[kind][2]] * self.possible[rows, seats]
        return Seat(seats, normalised(belief), self.commands[rows, seats])

    def _propose(self, views, knowledge):
        rounds, everyone = self.rounds, np.arange(len(self.game))
        is_open = rounds.results == 0
        is_open[:, -1] &= rounds.successes >= SUCCESSES_TO_TARGET_LAST
        targeting = rounds.flags[:, TARGETING] > 0
        is_open &= targeting[:, None] | (is_open.cumsum(1) == 1)
        fancy = self.rng.random(is_open.shape) * 1.5 - self.layout.sizes
        rounds = rounds.but(mission=np.where(is_open, fancy, -99).argmax(1))
        team = self.habits.teams(self.rng, rounds, views, knowledge, self.spy)
        mission = rounds.mission.copy()
        for kind in _READERS:
            for task, side in (("loyal_team", ~self.spy), ("spy_team", self.spy)):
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

    def _move_on(self, rounds, yes, approved):
        rows, steps = np.arange(len(rounds)), len(self.states)
        results = rounds.results.copy()
        results[rows, rounds.mission] = approved * np.where(rounds.fails < rounds.needed, 1, -1)
        stays = approved & (rounds.flags[:, LEADER_STAYS] > 0)
        clean = self.layout.aboard[rounds.team, self.spies] < rounds.needed
        self.rightness += yes == clean[:, None]
        rounds = rounds.but(
            results=results,
            yes_rate=(rounds.yes_rate * steps + (2 * yes - 1).astype(np.float32)) / (steps + 1),
            favour=FAVOUR_KEPT * rounds.favour + rounds.favour_shown(),
            leader=(rounds.leader + ~stays) % self.layout.players,
            rejections=(rounds.rejections + 1) * ~approved,
            trusted=np.where(rounds.fails == 0, rounds.team, rounds.trusted),
            previous=rounds.team,
        )
        self.resistance_won[self.game] = rounds.successes == MISSIONS_TO_WIN
        going = np.maximum(rounds.successes, rounds.failures) < MISSIONS_TO_WIN
        going &= rounds.rejections < REJECTIONS_TO_LOSE
        self.rounds = rounds
        if not going.all():
            self.habits.keep(going)
            for name in _PER_GAME:
                setattr(self, name, getattr(self, name)[going])


_PER_GAME = (
    *("rounds", "game", "kinds", "votes_needed", "tells", "traces", "rightness"),
    *("spies", "spy", "commander", "commands", "possible"),
)
