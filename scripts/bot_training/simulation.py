"""Many games at once, in lockstep, among the expert, the imitator and the population.

It restates the round on arrays, for speed. A test replays its games on the engine.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from bot_training.choices import Choices
from bot_training.learning import group_starts
from bot_training.population import Habits
from bot_training.reading import TRACE_WIDTH, Transcript
from resistance import Role
from resistance.bots.mind import reader
from resistance.bots.mind.features import Seat, forced, weigh
from resistance.bots.mind.layout import columns, layout_for, normalised, sigmoid
from resistance.bots.mind.rounds import (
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
    count_tells,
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

HABIT, IMITATOR, EXPERT = range(3)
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
            rng.integers(players, size=count),
            *[zeros] * 6,
            zeros + UNPLAYED,
        )
        self.habits = Habits(rng, count, players)
        self.game, self.kinds = np.arange(count), kinds
        self.votes_needed = per_game(lambda each: each.votes_needed(players))
        self.spies = rng.integers(len(layout.sets), size=count)
        self._deal(per_game(lambda each: Role.DEEP_COVER in each.special_roles))
        self.tells = np.zeros((count, 2 * len(TELLS), len(layout.sets)), np.float32)
        self.traces = np.zeros((count, *layout.members.shape, TRACE_WIDTH), np.float32)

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
        self.state = self._hindsight(views)
        self.states.append((self.game, self._seen(np.arange(len(self.game)), 0)))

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
        tells += count_tells(rounds)
        self.tells[:, len(TELLS) :] += count_tells(rounds, (self.kinds == EXPERT) @ bits)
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
            self._note(task, Choices(row, features, taken), row[starts], self._seen(row[starts], 1))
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
                chance = sigmoid(self._scores(kind, task, features) + force)
                answers[rows, seats] = taken = self.rng.random(len(rows)) < chance
                if kind == EXPERT:
                    choices, free = Choices(np.arange(len(rows)), features, taken), force == 0
                    noted.append((task, choices.where(free), rows[free], chance[free]))
        for task, choices, rows, chance in noted:
            short = enough[rows] - answers[rows].sum(1) + choices.taken
            carries = np.where(short == 1, chance, short < 1)
            stage = 3 if task == "spy_card" else 2
            self._note(task, choices, rows, self._seen(rows, stage, carries))

    def _note(self, task, choices, rows, hindsight):
        self.moves[task].append(Moves(choices, len(self.states) - 1, self.game[rows], hindsight))

    def _hindsight(self, views):
        """What only the critic sees: the truth, and how near to it the loyal players are."""
        layout, rounds, rows = self.layout, self.rounds, np.arange(len(self.game))
        habit, expert = self.kinds == HABIT, self.kinds == EXPERT
        held = self.views[rows, :, :, self.spies]
        truth = np.where(
            habit, views[rows, :, self.spies], np.where(expert, held[:, 2], held[:, 1])
        )
        loyal, spy = normalised((~self.spy).astype(np.float32)), self.spy / self.spy.sum(1)[:, None]
        habit_views = np.where(habit[..., None], views, self.views[:, 2])
        overlap = layout.aboard[layout.set_masks[self.spies]] / layout.members.shape[1]
        caught = np.einsum("bns,bs->bn", habit_views, overlap)
        coming = (rounds.leader[:, None] + np.arange(5)) % layout.players
        fifth = coming[rows, REJECTIONS_TO_LOSE - 1 - rounds.rejections]
        public = self.beliefs[rows, :, self.spies].T
        about_loyal = (truth, np.log(truth + 1e-3) / 4, truth > 0.5, caught, expert, habit)
        about_loyal += (habit * self.habits.demands, habit * self.habits.studies)
        about_spies = (expert, habit, habit * self.habits.blunt, habit * self.habits.eagerness)
        return columns(
            rows.shape,
            *(rounds.successes == count for count in (1, 2)),
            *(rounds.failures == count for count in (1, 2)),
            rounds.rejections / 4,
            rounds.last_chance,
            layout.players == 5,
            (layout.players - 5) / 5,
            5 * layout.loyal_count / layout.players - 3,
            *rounds.flags.T,
            (rounds.thresholds * (rounds.results == 0)).max(1) > 1,
            (layout.sizes * (rounds.results == 0)).sum(1) / layout.sizes.sum(),
            *np.take_along_axis(self.spy, coming, 1).T,
            *np.take_along_axis(caught * ~self.spy, coming[:, :3], 1).T,
            self.spy[rows, fifth],
            *public,
            *np.log(public + 1e-3) / 4,
            *((each * loyal).sum(1) for each in about_loyal),
            *((each * spy).sum(1) for each in about_spies),
            np.where(self.spy, 1, caught).min(1),
            self._exposure(),
        )

    def _exposure(self):
        """How much better than the other loyal players the commander has voted so far."""
        if not self._script:
            self.rightness = np.zeros(self.spy.shape, np.float32)
        usual = (self.rightness * ~self.spy).sum(1) / self.layout.loyal_count
        return ((self.rightness - usual[:, None]) * self.commands).sum(1) / 2

    def _seen(self, rows, stage, carries=0.0):
        """The critic's inputs at a stage: 0 between moves, then team, vote and card."""
        rounds = self.rounds
        spare = (self.layout.aboard[rounds.team, self.spies] - rounds.needed)[rows]
        named = stage > 1
        extra = columns(
            rows.shape,
            *(stage == each for each in (1, 2, 3)),
            named * (spare >= 0),
            named * (spare > 0),
            named * rounds.full[rows],
            carries,
            carries * (spare >= 0),
        )
        return np.concatenate([self.state[rows], extra], axis=1)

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
