"""Many games at once among the expert, the imitator and the population.

The batch engine referees them. This module only asks each seat for its move, and takes notes.
"""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from resistance.arena.batch.engine import Batch
from resistance.bots.mind import manners
from resistance.bots.mind.outlook import easiest
from resistance.bots.mind.policy import PARTS, odds
from resistance.deduction.history import Row
from resistance.game.rules import MISSIONS
from training.adversaries import TELLS, Adversaries, count_conduct, no_conduct, tells_of
from training.critic import at_stage, hindsight, shot_chances
from training.knowledge import deal
from training.population import Habits
from training.setups import EXPERT, IMITATOR, MIMIC
from training.signs import SIGNS, count_signs
from training.tables import Tables
from training.transcripts import Transcripts


class Moves(NamedTuple):
    """The expert's free decisions by one network in one step."""

    network: str
    step: int
    game: np.ndarray
    features: np.ndarray
    base: np.ndarray
    chances: np.ndarray
    taken: np.ndarray
    rejections: np.ndarray
    hindsight: np.ndarray


class Games:
    """Plays them to their end. `rules` has one entry a game, and `kinds` is games, seats.

    `networks` are those of the imitator and of the expert.
    """

    def __init__(self, rng, reader, networks, rules, kinds, sharpness=1.0, adversaries=None):
        games, players = kinds.shape
        self.rng, self.kinds, self.sharpness = rng, kinds, sharpness
        self.networks = dict(zip((IMITATOR, EXPERT), networks, strict=True))
        self.transcripts = Transcripts.blank(rules, deal(rng, rules, players))
        leader = rng.integers(players, size=games)
        self.tables = tables = Tables(reader, rules, self.transcripts.roles, leader)
        bare = replace(rules[0], special_roles=(), inquisitor=False, isolated_spies=False)
        self.batch = Batch(players, tables.layout.sets[tables.secrets.spies], leader, bare)
        # Games with special roles are mostly played among people and the package's own bots.
        studious = 0.08 + 0.25 * tables.state["flags"][:, -1]
        self.adversaries = adversaries or Adversaries.untaught()
        self.habits = Habits(rng, games, players, studious, self.adversaries.reader)
        self.signs = np.zeros((games, len(SIGNS), len(tables.layout.sets)), np.float32)
        self.moves, self.states = [], []
        self.conduct, self.hit = no_conduct(games, players), np.zeros(games, np.float32)
        # What the adversaries saw by the end of each game.
        self.all_signs, self.tells = self.signs.copy(), np.zeros((*kinds.shape, TELLS), np.float32)
        # The chance that the commander is shot: by the reader, by a count of right votes, and by
        # the assassin that adapts.
        self.shot = np.zeros((games, 3), np.float32)
        while self.batch.rows:
            self._step()
        self.won = self.batch.resistance_won

    def _step(self):
        rng, batch, tables, habits = self.rng, self.batch, self.tables, self.habits
        layout, spy, game = tables.layout, tables.secrets.spy, batch.game
        is_open = batch.open_missions()[:, None] >> np.arange(len(MISSIONS)) & 1
        mission = easiest(tables.state["sizes"], tables.state["thresholds"], is_open)
        now = tables.position(mission, batch.leader.astype(int), batch.rejections.astype(int))
        views, bits = habits.views(now, self.signs, tables.secrets), 1 << np.arange(layout.players)
        self.state = hindsight(now, tables, habits, self.kinds, views, self.hit)
        self.states.append((game, at_stage(self.state, 0)))

        named = habits.teams(rng, now, views, tables.beliefs, spy)[:, None] + 0 * bits
        self._ask("team", now, layout.seated[1 << now.leader] > 0, named, None, None)
        team = named[np.arange(len(now)), now.leader]
        batch.propose(team, mission + 1)

        yes = habits.votes(rng, now, team, views, tables.beliefs, spy)
        needed = np.full(len(now), batch.rules.votes_needed(layout.players))
        self._ask("vote", now, np.ones_like(spy), yes, team, needed)
        batch.vote(yes @ bits)

        approved = batch.rejections == 0
        able = spy & (layout.seated[team] > 0) & approved[:, None]
        cards = habits.cards(rng, now, team, tables.beliefs, spy) & able
        self._ask("card", now, able, cards, team, now.needed)
        batch.play(cards @ bits)

        fails = cards.sum(1)
        row = Row(
            now.leader, team, yes @ bits, now.rejections, approved, approved, fails, now.needed
        )
        self.transcripts.rows[game, len(self.states) - 1] = np.stack(row, axis=1)
        self.transcripts.lengths[game] += 1
        self.signs += count_signs(now, team, row.approve, np.where(approved, fails, -1))
        tables.read(now, row)
        tables.secrets.check(rng, approved, np.abs(tables.state["results"]).sum(1), tables.beliefs)
        going = np.isin(game, batch.game)
        self.conduct += count_conduct(now, team, yes, tables.secrets.spies)
        tells = tells_of(self.conduct, tables, self.kinds >= MIMIC)
        hit = self.adversaries.hit(tells, tables.secrets)
        self.shot[game] = np.column_stack([shot_chances(tables), hit])
        self.all_signs[game[~going]], self.tells[game[~going]] = self.signs[~going], tells[~going]
        self.conduct, self.hit = self.conduct[going], hit[going]
        tables.keep(going)
        habits.keep(going)
        self.kinds, self.signs = self.kinds[going], self.signs[going]

    def _ask(self, task, now, asked, answers, team, enough):
        """Put the learned players' answers in place of their habits'."""
        noted = []
        for kind, sits in ((IMITATOR, self.kinds == IMITATOR), (EXPERT, self.kinds >= MIMIC)):
            rows, seats = np.nonzero(asked & sits)
            if not len(rows):
                continue
            mimics, there = self.kinds[rows, seats] == MIMIC, now[rows]
            me = self.tables.seat(now, rows, seats, mimics & (task != "card"))
            if task == "team":
                teams, allowed = manners.teams(there, me, self.rng)
            else:
                teams = team[rows, None]
                allowed = (manners.votes if task == "vote" else manners.cards)(
                    there, me, teams[:, 0]
                )
            sharpness = self.sharpness if kind == EXPERT else 1
            chances, steps = odds(self.networks[kind], task, there, me, teams, allowed, sharpness)
            taken = (np.log(chances + 1e-30) + self.rng.gumbel(size=chances.shape)).argmax(1)
            answers[rows, seats] = teams[np.arange(len(rows)), taken] if task == "team" else taken
            noted = steps if kind == EXPERT else []
        for network, some, features, base in noted:
            parts = np.array([network.endswith(name) for name in PARTS.values()])
            own = parts[me.part[some]] & ~mimics[some]
            some, at = some[own], rows[some[own]]
            if task == "team":
                seen = at_stage(self.state[at], 1)
            else:
                # The critic may know the others' answers, but not this one.
                short = enough[at] - answers[at].sum(1) + taken[some]
                carries = np.where(short == 1, chances[some, 1], short < 1)
                spare = now.layout.aboard[team[at], self.tables.secrets.spies[at]] - now.needed[at]
                seen = at_stage(self.state[at], 2 if task == "vote" else 3, spare, carries)
            choice = features[own], base[own], chances[some], taken[some], now.rejections[at]
            self.moves.append(
                Moves(network, len(self.states) - 1, self.batch.game[at], *choice, seen)
            )
