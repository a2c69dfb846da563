"""The bots' table talk, by topic. Logs store a line by its topic and place: reorder none.

A topic's first line is plain. Then come those of the veteran, the worrier, the hothead, the joker
and the analyst, and for a common topic two more plain ones. Each plain line falls to one of them.
Seats are {names}, or singly {name} and
{other}, and numbers are {a} and {b}.
"""

from typing import Final

from resistance.wording.characters import in_answer, on_cue, on_modules, on_plans

TOPICS: Final[dict[str, tuple[str, ...]]] = {
    **on_cue.LINES,
    **in_answer.LINES,
    **on_modules.LINES,
    **on_plans.LINES,
}

# Old logs hold these codes, which read as the nearest topic.
FORMER_TOPICS: Final = {
    "propose_test": "propose_untried",
    "propose_good_record": "propose_most_trusted",
    "propose_no_failures": "propose_most_trusted",
    "reject_own_probe": "reject_unsure",
    "reject_own_wait": "reject_unsure",
    "reject_wait": "reject_unsure",
    "reject_failed_team": "reject_unsure",
    "reject_needs_me": "reject_left_out",
    "reject_counting": "reject_left_out",
    "reject_not_vouching": "reject_left_out",
    "reject_leader": "reject_suspect",
    "suspect_too_early": "suspect_nobody",
}
