"""What a table says in its chat, and the names of its bots' levels and its timers."""

from collections.abc import Sequence
from typing import Final

from resistance.game import Rules, setups
from resistance.tables.state import Line, Timers, Told
from resistance.wording.language import N_, Words
from resistance.wording.modules import step_text
from resistance.wording.remarks import uttered
from resistance.wording.talk import spoken, stances, worded

NOTICES: Final = {
    "game_begins": N_("Game {number} begins."),
    "side_dropped": N_("More people are playing now, so nobody chooses a side."),
    "new_host": N_("{name} is the host now."),
    "stand_in": N_("A bot takes over this seat: {name} (asked by: {about})"),
    "back": N_("{name} is back."),
    "nudged": N_("{name} nudges whoever is awaited."),
    "paused": N_("{name} pauses the timers."),
    "resumed": N_("{name} restarts the timers."),
    "timed_out": N_("Time is up, so a bot decides for: {name}"),
    "timed_out_passing": N_("Time is up, so {name} passes."),
    "draft_sent": N_("Time is up, so the team that {name} has picked goes to the vote."),
    "draft_completed": N_("Time is up, so a bot completes the team that {name} has begun."),
    "renamed": N_("{about} is now called: {name}"),
    "removed": N_("The host removes this person from the table: {name}"),
    "replaces_bot": N_("{name} takes the seat of a bot: {about}"),
    "swapped": N_("{name} comes in, and {about} sits this game out."),
    "benched": N_("The host lets this person sit out: {name}"),
    "unbenched": N_("The host brings this person back in: {name}"),
    "split": N_("The group splits. The second table is {about}."),
    "split_from": N_("The group splits. The first table is {about}."),
    "reunited": N_("The group is at one table again."),
    "counts_for": N_(
        "{name} plays for this member of the club: {about}. If that is wrong, change the name."
    ),
    "abandon_lapsed": N_("The vote to abandon is over, and the game goes on."),
    "abandoned": N_("The table has abandoned the game."),
    "moved": N_("{name} moves to another device."),
    "claimed": N_("Someone asks for this seat from a new browser: {name}"),
    "claimed_by": N_("{about} already has a seat, and asks to hold this one too: {name}"),
    "claim_vetoed": N_("{name} is still here, and keeps the seat."),
    "claim_cancelled": N_("The request for this seat is taken back: {name}"),
    "claim_granted": N_("This seat now belongs to the new browser: {name}"),
    "claim_refused": N_("The table has not agreed to hand over this seat: {name}"),
    "second_try": N_(
        "A second try. What you did not know is dealt afresh, and no rating counts it."
    ),
    "asks": N_("{name} asks: {about}, whom do you suspect?"),
    "asks_why": N_("{name} asks: {about}, why?"),
    "statements_spent": N_(
        "{name} has made all {number} statements or remarks. Further ones are only chat."
    ),
}

# Read later, outside the chat, so they say which step it was.
_TOO_LATE: Final = {
    "nudged": N_("{name} nudges you: it is your turn."),
    "timed_out": N_("Time ran out ({step}), so a bot decided for: {name}"),
    "timed_out_passing": N_("Time ran out ({step}), so this counted as a pass: {name}"),
    "draft_sent": N_("Time ran out, so the team went to the vote as picked by: {name}"),
    "draft_completed": N_("Time ran out, so a bot completed the team for: {name}"),
}

BOT_LEVELS: Final = {
    "random": N_("Random"),
    "simple": N_("Easy"),
    "medium": N_("Medium"),
    "expert": N_("Expert"),
}

_PHASE_NAMES: Final = {
    "briefing": N_("Looking at roles"),
    "proposal": N_("Picking a team"),
    "vote": N_("Voting"),
    "mission": N_("Mission cards"),
}


def phase_name(words: Words, phase: str) -> str:
    return words.gettext(_PHASE_NAMES.get(phase) or step_text(phase).name)


def timer_names(words: Words, rules: Rules) -> dict[str, str]:
    """The timers that these rules use, by their field in `Timers`."""
    other = words.gettext("Other questions")
    return {
        Timers.field_of(phase): phase_name(words, phase)
        if Timers.field_of(phase) == phase
        else other
        for phase in setups.phases(rules)
    }


def line_text(words: Words, players: Sequence[str], line: Line) -> str:
    if line.notice == "stand_in" and line.about == line.name:
        return words.gettext("{name} lets a bot play.", name=line.name)
    if line.notice:
        return words.gettext(
            NOTICES[line.notice], name=line.name, about=line.about, number=line.number
        )
    players = line.players or players
    if line.phrase:
        return worded(words, players, line.phrase)
    if line.text is None and line.seat is not None and line.remarks:
        return uttered(words, players, line.remarks[0])
    if line.text is None and line.seat is not None:
        return spoken(words, players, line.seat, *line.statements[0])
    return line.text or ""


def told_text(words: Words, told: Told) -> str:
    if told.phase and (text := _TOO_LATE.get(told.line.notice or "")):
        return words.gettext(text, name=told.line.name, step=phase_name(words, told.phase))
    return line_text(words, (), told.line)


def line_heard(words: Words, players: Sequence[str], line: Line) -> str:
    """What was understood in a person's own words."""
    if line.taken_back:
        return words.gettext("taken back")
    if line.text is None or line.seat is None:
        return ""
    return stances(words, line.players or players, line.seat, line.statements, line.remarks)
