"""What a learned bot weighs about a team, in terms that fit every size of table."""

from typing import Final, NamedTuple

import numpy as np

from resistance.bots.mind.layout import Array, columns, normalised
from resistance.bots.mind.rounds import Rounds
from resistance.bots.mind.tells import Looks, best_chance
from resistance.game.rules import MISSIONS_TO_WIN, REJECTIONS_TO_LOSE

# Where `weigh` puts the figures that explanations and `forced` go by.
CLEAN, SEEMS_CLEAN, CROWDED, BEST = 0, 2, 7, -1
_NO_CHANCE: Final = 1e-4


class Seat(NamedTuple):
    """One decider a row."""

    seat: Array
    belief: Array  # rows, sets: its own reading, with all that it knows
    is_commander: Array


def weigh(rounds: Rounds, beliefs: Array, looks: Looks, me: Seat, teams: Array) -> Array:
    """Rows, teams, features. `teams` is rows, teams, and `beliefs` is rows, readers, sets.

    The readers go by results, by results and votes, and by the bot's own lights.
    """
    outlook = _Outlook(rounds, beliefs, me)
    about_teams = columns(teams.shape, *outlook.about_teams(looks, teams))
    situation = columns((len(rounds),), *outlook.situation())
    features = np.empty((*teams.shape, about_teams.shape[2] + situation.shape[1]), np.float32)
    features[..., : about_teams.shape[2]] = about_teams
    features[..., about_teams.shape[2] :] = situation[:, None]
    return features


class _Outlook:
    """The table from one seat. `loyal` and `fellows` weigh the other seats by their likely side."""

    def __init__(self, rounds: Rounds, beliefs: Array, me: Seat) -> None:
        layout = rounds.layout
        self.rounds, self.beliefs, self.me, self.rows = rounds, beliefs, me, np.arange(len(rounds))
        self.suspicion = me.belief @ layout.spy
        self.public = beliefs @ layout.spy
        self.others = 1 - layout.seated[1 << me.seat]
        self.loyal = normalised(np.maximum(1 - self.suspicion, 0) * self.others)
        self.fellows = normalised(self.suspicion * self.others)
        self.popularity = np.einsum("bn,bnm->bm", self.loyal, rounds.favour)
        self.best = best_chance(rounds, me.belief)

    def about_teams(self, looks: Looks, teams: Array) -> list[Array]:
        rounds, me, rows = self.rounds, self.me, self.rows
        aboard = rounds.layout.aboard[teams] - rounds.needed[:, None, None].astype(np.float32)
        clean, crowded = (
            np.einsum("bks,bs->bk", sets.astype(np.float32), me.belief)
            for sets in (aboard < 0, aboard > 0)
        )
        appeal = clean / self.best[:, None]
        standing, spies = self.public[:, 1], self.suspicion * self.others
        share = 2 / rounds.size[:, None].astype(np.float32)
        of_members = [
            spies / 2,
            spies * (standing - standing[rows, me.seat][:, None]),
            self.loyal * standing * 2,
            self.others * rounds.yes_rate * share,
            self.popularity * share,
            np.minimum(self.popularity, 0) * 2,
            rounds.favour[rows, me.seat] * share,
            rounds.favour[rows, rounds.leader] * share,
        ]
        summed = rounds.layout.seated[teams] @ np.stack(of_members, axis=2)
        own_appeal = looks.appeal[rows, :, me.seat].swapaxes(0, 1)
        to_others = (looks.appeal, looks.clean, (looks.appeal > 0.7).astype(np.float32))
        trusted = rounds.trusted[:, None]
        return [
            clean,
            *looks.clean[rows, :, me.seat].swapaxes(0, 1),
            appeal,
            _log(appeal),
            appeal > 0.98,
            crowded,
            teams >> me.seat[:, None] & 1,
            teams >> rounds.leader[:, None] & 1,
            (trusted > 0) & ((trusted & ~teams == 0) | (teams & ~trusted == 0)),
            teams == rounds.previous[:, None],
            *summed.transpose(2, 0, 1),
            *own_appeal,
            *_log(own_appeal),
            *(row for each in to_others for row in np.einsum("brnk,bn->rbk", each, self.loyal)),
        ]

    def situation(self) -> list[Array | float]:
        rounds, me, rows = self.rounds, self.me, self.rows
        layout = rounds.layout
        left = REJECTIONS_TO_LOSE - 1 - rounds.rejections
        wait = (me.seat - rounds.leader) % layout.players
        coming = [(rounds.leader + step) % layout.players for step in (0, 1, 2, left)]
        later = rounds.results == 0
        later[rows, rounds.mission] = False
        found_out = np.einsum("brs,bs->rb", self.beliefs, me.belief)
        taken_in = np.einsum("bnm,bm->bn", rounds.favour, self.fellows - self.loyal)
        about_others = np.stack([rounds.yes_rate, self.popularity, taken_in])
        return [
            *(rounds.successes == count for count in (1, 2)),
            *(rounds.failures == count for count in (1, 2)),
            rounds.opening,
            rounds.rejections / 4,
            *(rounds.rejections == count for count in (0, 3, 4)),
            rounds.size / layout.loyal_count,
            rounds.size == 2,
            rounds.full,
            rounds.needed - 1,
            (layout.sizes[later.argmax(1)] - rounds.size) / 2,
            (later & (rounds.thresholds > 1)).any(1),
            layout.players == 5,
            (layout.players - 5) / 5,
            5 * layout.loyal_count / layout.players - 3,
            *rounds.flags.T,
            me.is_commander,
            wait == 0,
            wait == 1,
            (wait > 0) & (wait <= left),
            wait == left,
            *(self.suspicion[rows, seat] for seat in coming),
            *(taken_in[rows, seat] for seat in coming[1:]),
            *(self.public[rows, 1, seat] for seat in coming[:2]),
            *self.public[rows, :, me.seat].T,
            *np.einsum("brn,bn->rb", self.public, self.fellows),
            *found_out,
            *_log(found_out),
            *about_others[:2, rows, me.seat],
            *np.einsum("fbn,bn->fb", about_others, self.loyal),
            *np.einsum("fbn,bn->fb", about_others, self.fellows),
            me.belief.max(1),
            self.best,
        ]


def _log(chances: Array) -> Array:
    return np.asarray(np.log(chances + 0.01) / 3 + 0.5)


def forced(task: str, rounds: Rounds, features: Array, me: Seat) -> Array:
    """1 for a yes and -1 for a no that is beyond doubt, so that no dice throw a game; else 0."""
    clean, last_straw = features[:, CLEAN], rounds.failures == MISSIONS_TO_WIN - 1
    if task == "loyal_vote":
        doomed = (clean < _NO_CHANCE) & (~me.is_commander | last_straw)
        return np.where(rounds.last_chance, 1, -1 * doomed)
    if task == "spy_card":
        # With a fellow aboard, holding back may still be right.
        must_stop = (rounds.successes == MISSIONS_TO_WIN - 1) & (features[:, CROWDED] < _NO_CHANCE)
        return np.where(clean < 1 - _NO_CHANCE, last_straw | must_stop, -1)
    return np.zeros(len(rounds))
