"""The signs that ordinary players go by, counted against each set of spies.

The expert does not believe them. It uses them to judge how a move will look to the table.
"""

from typing import Final, NamedTuple

import numpy as np

from resistance.bots.mind.layout import TINY, Array, normalised, softmax
from resistance.bots.mind.rounds import Rounds

# Each sign's weight for a player who reads only results, and for one who reads votes too.
TELLS: Final = {
    "unexplained_fail": (-12.0, -12.0),
    "spy_let_it_pass": (-1.0, -1.0),
    "spy_let_the_first_pass": (-0.5, -0.3),
    "spy_let_a_decisive_one_pass": (-1.0, -1.5),
    "more_spies_than_fails": (-0.4, -0.4),
    "spies_on_a_failure": (0.0, 0.0),
    "spy_led_a_clean_team": (0.0, -1.0),
    "spy_led_too_many_spies": (0.0, -0.5),
    "spy_led_from_outside": (0.0, 0.5),
    "spy_approved_a_clean_team": (0.0, -0.5),
    "spy_rejected_a_dirty_team": (0.0, -0.5),
    "spy_approved_too_many_spies": (0.0, -0.1),
    "spy_rejected_the_fifth": (0.0, 2.5),
    "spy_approved_a_full_team_from_outside": (0.0, 1.0),
    "spy_rejected_the_opening": (0.0, 0.3),
    "spy_rejected_own_place": (0.0, 0.0),
    "spy_approved_a_failure": (0.0, 0.0),
    "spy_rejected_a_success": (0.0, 0.0),
    "loyal_approved_a_dirty_team": (0.0, 0.0),
    "loyal_rejected_a_clean_team": (0.0, 0.0),
    "loyal_led_a_dirty_team": (0.0, 0.0),
}
ORDINARY_WEIGHTS: Final = np.array(list(TELLS.values()), np.float32).T


def count_tells(rounds: Rounds, whose: Array | None = None) -> Array:
    """Rows, `TELLS`, sets. With `whose` (a mask a row), only those seats' moves are counted."""
    layout = rounds.layout

    def spies_among(seats: Array) -> Array:
        count: Array = layout.aboard[seats if whose is None else seats & whose]
        return count

    def loyal_among(seats: Array) -> Array:
        chosen = seats if whose is None else seats & whose
        count: Array = layout.seated[chosen].sum(1, keepdims=True) - layout.aboard[chosen]
        return count

    team, fails, needed = rounds.team, rounds.fails[:, None], rounds.needed[:, None]
    leader, refuse = 1 << rounds.leader, (1 << layout.players) - 1 & ~rounds.approve
    # A fifth proposal leaves no choice, so approving it says nothing.
    yes, no = rounds.approve * ~rounds.last_chance, refuse * ~rounds.last_chance
    aboard, spy_yes, spy_no, spy_led = layout.aboard[team], *map(spies_among, (yes, no, leader))
    clean, crowded = aboard < needed, aboard > needed
    failed = fails >= needed
    passed = (fails >= 0) & ~failed
    quiet = passed & ~clean & (spies_among(team) > 0)
    opening = rounds.opening[:, None]
    counts = (
        np.maximum(fails - aboard, 0),
        quiet & ~opening,
        quiet & opening,
        quiet & rounds.decisive[:, None],
        failed & (aboard > fails),
        spies_among(team) * failed,
        spy_led * clean,
        spy_led * crowded,
        spies_among(leader & ~team),
        spy_yes * clean,
        spy_no * (aboard == needed),
        spy_yes * crowded,
        spies_among(refuse * rounds.last_chance),
        spies_among((yes & ~team) * rounds.full),
        spy_no * opening,
        spies_among(no & team),
        spy_yes * failed,
        spy_no * passed,
        loyal_among(yes) * ~clean,
        loyal_among(no) * clean,
        loyal_among(leader) * ~clean,
    )
    return np.stack(counts, axis=1, dtype=np.float32)


def ordinary_beliefs(tells: Array) -> Array:
    """Rows, the two ordinary readers, sets."""
    return softmax(ORDINARY_WEIGHTS @ tells)


class Looks(NamedTuple):
    """How teams look to each seat, if it is loyal. Axes: rows, readers, seats, teams."""

    clean: Array  # the chance that the team is clean
    appeal: Array  # the same, as a share of the best team's chance

    def at(self, rows: Array | slice) -> "Looks":
        return Looks(self.clean[rows], self.appeal[rows])


def loyal_views(rounds: Rounds, beliefs: Array) -> Array:
    """Rows, readers, seats, sets: each reader's belief, given that the seat is loyal."""
    return normalised(beliefs[:, :, None] * rounds.layout.loyal)


def best_chance(rounds: Rounds, views: Array) -> Array:
    """The chance that the best team for each row's mission is clean. Drops the last axis."""
    best = np.empty(views.shape[:-1], np.float32)
    for rows, _, clean in rounds.by_task():
        chances = clean @ views[rows].reshape(-1, views.shape[-1]).T
        best[rows] = chances.max(0).reshape(-1, *views.shape[1:-1])
    return best + TINY


def looks_of_team(rounds: Rounds, views: Array) -> Looks:
    """The looks of each row's own team."""
    clean = np.einsum("brns,bs->brn", views, rounds.layout.clean(rounds.team, rounds.needed))
    return Looks(clean[..., None], (clean / best_chance(rounds, views))[..., None])


def looks_of_all(views: Array, clean: Array) -> Looks:
    """The looks of every team of one size; `clean` is teams, sets."""
    chances = (views.reshape(-1, views.shape[-1]) @ clean.T).reshape(*views.shape[:-1], -1)
    return Looks(chances, chances / (chances.max(-1, keepdims=True) + TINY))
