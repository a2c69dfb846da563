"""A club's sentences: a member's tells, and what has just been done."""

from typing import Final

from resistance.standings import Habit, Tell
from resistance.wording.evidence import percent
from resistance.wording.language import N_, Words

DONE: Final = {
    "rename_club": N_("The club has its new name."),
    "rename_member": N_("The name is changed, in earlier games too."),
    "merge_members": N_("The two are one member now, and every rating is worked out anew."),
    "delete_member": N_("The member is deleted, and the name is gone from the club's games."),
    "add_alias": N_("This name now counts for the member."),
    "remove_alias": N_("That name no longer counts for the member. Earlier games stay theirs."),
    "give_seat": N_("The seat is corrected, and every rating is worked out anew."),
    "strike": N_("The game is struck, and every rating is worked out anew."),
    "restore": N_("The game counts again."),
    "change_link": N_("The club has a new link. Bookmark it, and send it to the members."),
    "change_key": N_("The key is changed. Only this device has the new one, so save it."),
    "take_key": N_("This device now holds the organiser's key."),
    "adopt": N_("The table and its games now belong to this club."),
    "add_game": N_("The game is added."),
    "known_game": N_("The club already has this game."),
}
_TELLS: Final = {
    Habit.APPROVES: N_("Approves {spy} of teams as a spy, and {loyal} when loyal."),
    Habit.APPROVES_ABOARD: N_(
        "When on the team, approves {spy} of the time as a spy, and {loyal} when loyal."
    ),
    Habit.APPROVES_LEFT_OUT: N_(
        "When left off the team, approves {spy} of the time as a spy, and {loyal} when loyal."
    ),
    Habit.APPROVES_OPENING: N_(
        "Approves {spy} of teams for the first mission as a spy, and {loyal} when loyal."
    ),
    Habit.PICKS_SELF: N_("As leader, joins {spy} of own teams as a spy, and {loyal} when loyal."),
    Habit.ACCUSES: N_("Accuses someone in {spy} of games as a spy, and {loyal} when loyal."),
}


def tell_sentence(words: Words, tell: Tell) -> str:
    spy, loyal = (percent(words, each.share) for each in (tell.as_spy, tell.when_loyal))
    return words.gettext(_TELLS[tell.habit], spy=spy, loyal=loyal)


def load_report(words: Words, added: int, known: int, skipped: int) -> str:
    parts = [words.gettext("Games added: {count}.", count=added)]
    if known:
        parts.append(words.gettext("Already in the club: {count}.", count=known))
    if skipped:
        parts.append(
            words.gettext("Left out as unfinished or without roles: {count}.", count=skipped)
        )
    return " ".join(parts)
