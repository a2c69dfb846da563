"""Finished games in, standings and each member's profile out. Pure, with no I/O or wording.

    facts = facts_of(record)            # once for each game; None if it cannot count
    season.add(facts, members, at)      # for each seat a member's id, or None
    standings(season), profile(season, member)

`Facts` and `Season` are stored with msgspec; read a season back as `Season[int]` or `Season[str]`,
by the type of its ids. After a strike or a merge, add the stored facts to a new `Season()`.
"""

from resistance.standings.facts import Facts, facts_of
from resistance.standings.habits import Count, Habit
from resistance.standings.rating import METHOD, START
from resistance.standings.reports import (
    PROVISIONAL_GAMES,
    Partner,
    Profile,
    Standing,
    profile,
    standings,
)
from resistance.standings.season import Hiding, Point, Season
from resistance.standings.tells import Tell

__all__ = [
    "METHOD",
    "PROVISIONAL_GAMES",
    "START",
    "Count",
    "Facts",
    "Habit",
    "Hiding",
    "Partner",
    "Point",
    "Profile",
    "Season",
    "Standing",
    "Tell",
    "facts_of",
    "profile",
    "standings",
]
