"""The batch engine, for games that do not all have the same rules."""

import numpy as np
from msgspec.structs import replace

from resistance.arena.batch.engine import Batch
from resistance.game.rules import MISSIONS


def _by_mission(masks):
    return masks[:, None].astype(int) >> np.arange(len(MISSIONS)) & 1


class Referee:
    """One `Batch` for each set of rules. Arrays have a row for each game that is still going."""

    def __init__(self, setups, setup, players, spies, first_leader):
        # These change only who knows what, and the shot is judged afterwards.
        bare = [
            replace(r, special_roles=(), inquisitor=False, isolated_spies=False) for r in setups
        ]
        kinds = list(dict.fromkeys(bare))
        self._kind = np.array([kinds.index(each) for each in bare])[setup]
        self._dealt = self._kind
        self._batches = [
            Batch(players, spies[self._kind == kind], first_leader[self._kind == kind], rules)
            for kind, rules in enumerate(kinds)
        ]

    def _live(self):
        return [(each, self._kind == kind) for kind, each in enumerate(self._batches) if each.rows]

    def _gather(self, ask):
        answers = np.zeros(len(self._kind), int)
        for batch, rows in self._live():
            answers[rows] = ask(batch)
        return answers

    def open_missions(self):
        return _by_mission(self._gather(Batch.open_missions)) > 0

    def vote(self, team, mission, approve):
        """Whether each team is approved. Missions count from 0."""
        for batch, rows in self._live():
            batch.propose(team[rows], mission[rows] + 1)
            batch.vote(approve[rows])
        return self._gather(lambda batch: batch.rejections) == 0

    def play(self, sabotage):
        """End the round. Returns which games go on, and drops the others."""
        going = np.zeros(len(self._kind), bool)
        for batch, rows in self._live():
            before = batch.game
            batch.play(sabotage[rows])
            going[rows] = np.isin(before, batch.game)
        self._kind = self._kind[going]
        return going

    def standing(self):
        """The fields of `Rounds` that the rules decide."""
        seen = {batch: batch.observe(0) for batch, _ in self._live()}
        won, lost, leader, rejections = (
            self._gather(lambda batch, name=name: getattr(seen[batch], name))
            for name in ("succeeded", "failed", "leader", "rejections")
        )
        results = _by_mission(won) - _by_mission(lost)
        return {"results": results, "leader": leader, "rejections": rejections}

    def resistance_won(self):
        """For every game, whether three missions succeeded."""
        won = np.zeros(len(self._dealt), bool)
        for kind, batch in enumerate(self._batches):
            won[self._dealt == kind] = batch.resistance_won
        return won
