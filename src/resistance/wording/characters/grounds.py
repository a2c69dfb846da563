"""The facts on the board that a bot cites after a line. They are the same in every voice."""

from typing import Final

from resistance.wording.language import N_

GROUNDS: Final = {
    "cite_failed": N_("{name} was on mission {a}, which got a Fail."),
    "cite_failed_twice": N_("{name} was on missions {a} and {b}, and both got a Fail."),
    "cite_only_left": N_("On mission {a} my card was the only Success, and {name} was there."),
    "cite_clean": N_("{name} was on mission {a}, which came back clean."),
    "cite_backed": N_("{name} approved the sabotaged mission {a} from outside."),
    "cite_opposed": N_("{name} voted against the team that sabotaged mission {a}."),
    "cite_untried": N_("{name} has not been on a mission yet."),
    "cite_checked": N_("I checked {name} myself."),
    "cite_accuses": N_("{name} accuses me, and I am loyal."),
    "cite_elsewhere": N_("The Fail cards put every spy elsewhere."),
    "cite_no_mission": N_("No mission has been played yet."),
    "cite_score": N_("Missions so far: {a} won, {b} lost."),
    "cite_odds": N_("I make that team {a}% safe, and the best one {b}%."),
    "cite_best": N_("I see no safer team: {a}%."),
    "cite_tally": N_("The team was {names}: {a} for, {b} against."),
    "cite_mission": N_("Mission {a} takes {b} players. Fails needed to sink it: {c}."),
    "cite_roles": N_("Spies: {a}. Roles in play: {roles}."),
    "cite_no_roles": N_("Spies: {a}, and no special roles."),
}
