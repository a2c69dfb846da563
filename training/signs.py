"""The signs that ordinary players go by, counted against each set of spies."""

import numpy as np

# For each sign, the share of players who heed it and the most weight that one gives it.
SIGNS = {
    "unexplained_fail": (0, 0),
    "spy_let_it_pass": (0.8, -3.0),
    "spy_let_the_first_pass": (0.6, -2.0),
    "spy_let_a_decisive_one_pass": (0.3, -4.0),
    "more_spies_than_fails": (0.5, -1.5),
    "spies_on_a_failure": (0.2, 1.0),
    "spy_led_a_clean_team": (0.6, -2.0),
    "spy_led_too_many_spies": (0.5, -1.2),
    "spy_led_from_outside": (0.4, 2.0),
    "spy_approved_a_clean_team": (0.7, -1.3),
    "spy_rejected_a_dirty_team": (0.7, -1.3),
    "spy_approved_too_many_spies": (0.3, -0.6),
    "spy_rejected_the_fifth": (0.8, 6.0),
    "spy_approved_a_full_team_from_outside": (0.65, 3.0),
    "spy_rejected_the_opening": (0.35, 1.5),
    "spy_rejected_own_place": (0.25, -0.8),
    "spy_approved_a_failure": (0.35, 1.2),
    "spy_rejected_a_success": (0.35, 1.2),
    "loyal_approved_a_dirty_team": (0.2, -0.4),
    "loyal_rejected_a_clean_team": (0.2, -0.4),
    "loyal_led_a_dirty_team": (0.25, -0.8),
    "spy_approved_from_outside": (0.1, 0.8),
    "spy_approved_a_dirty_team_from_outside": (0.1, 1.2),
}
SIGNS_OF_CONDUCT = slice(list(SIGNS).index("spy_led_a_clean_team"), None)


def decisive(now):
    """Whether either side is one mission from winning."""
    return np.maximum(now.successes, now.failures) == 2


def count_signs(now, team, approve, fails):
    """Rows, `SIGNS`, sets. `fails` is -1 for a team that was rejected."""
    layout = now.layout

    def spies_among(seats):
        return layout.aboard[seats]

    def loyal_among(seats):
        return np.bitwise_count(seats)[:, None] - layout.aboard[seats]

    fails, needed = fails[:, None], now.needed[:, None]
    leader, refuse = 1 << now.leader, (1 << layout.players) - 1 & ~approve
    # A fifth proposal leaves no choice, so approving it says nothing.
    yes, no = approve * ~now.last_chance, refuse * ~now.last_chance
    aboard, spy_yes, spy_no, spy_led = layout.aboard[team], *map(spies_among, (yes, no, leader))
    clean, crowded = aboard < needed, aboard > needed
    failed = fails >= needed
    passed = (fails >= 0) & ~failed
    quiet = passed & ~clean
    opening = now.opening[:, None]
    counts = (
        np.maximum(fails - aboard, 0),
        quiet & ~opening,
        quiet & opening,
        quiet & decisive(now)[:, None],
        failed & (aboard > fails),
        spies_among(team) * failed,
        spy_led * clean,
        spy_led * crowded,
        spies_among(leader & ~team),
        spy_yes * clean,
        spy_no * (aboard == needed),
        spy_yes * crowded,
        spies_among(refuse * now.last_chance),
        spies_among((yes & ~team) * now.full),
        spy_no * opening,
        spies_among(no & team),
        spy_yes * failed,
        spy_no * passed,
        loyal_among(yes) * ~clean,
        loyal_among(no) * clean,
        loyal_among(leader) * ~clean,
        spies_among(yes & ~team & ~leader),
        spies_among(yes & ~team & ~leader) * ~clean,
    )
    return np.stack(counts, axis=1, dtype=np.float32)
