"""A sentence for each way that a club says no."""

from typing import Final

from resistance.wording.language import N_

CLUB_ERRORS: Final = {
    "no_such_club": N_(
        "This link opens no club. Check that it is complete, or ask the organiser for a new one."
    ),
    "no_such_member": N_("The club has no such member. They may have been merged or deleted."),
    "not_organiser": N_("Only the organiser can do that."),
    "wrong_organiser_key": N_("That is not this club's key. It may have been changed."),
    "member_exists": N_(
        "That is too like “{name}”, who is already a member. If they are one person, merge them."
    ),
    "name_in_roster": N_(
        "“{name}” is already a member. If that is you, tap the name below. If not, add an initial."
    ),
    "alias_taken": N_("“{name}” is another name of this member: {other}. Remove it there first."),
    "too_many_aliases": N_("A member can have at most {most} other names. Remove one first."),
    "not_a_persons_seat": N_("No person sat in that seat."),
    "pick_a_member": N_("Pick your name first."),
    "club_full": N_("A club can have at most {most} members. The organiser can delete some."),
    "too_many_club_games": N_("A club can hold at most {most} games. Start another club."),
    "club_busy": N_("The club is busy with other changes. Try again in a moment."),
    "table_has_club": N_("This table already belongs to a club."),
    "merge_with_self": N_("Pick two different members."),
    "played_together": N_("{name} and {other} sat in the same game, so they are two people."),
    "member_in_play": N_(
        "This member has sat at table {code}, where a game is on. Try again once it is over."
    ),
    "wrong_club_name": N_("That is not the club's name, so nothing was deleted."),
    "bad_game_in_file": N_("Nothing was loaded. Game {game} (line {line}): {cause}"),
    "bad_club_file": N_("Nothing was loaded. {cause}"),
    "club_file_too_large": N_("The file is too large: the limit is {most} MB."),
    "club_notes_misfit": N_("Its “club” must list a bot or a face for each of {players} seats."),
    "two_seats_one_name": N_("Two players have the name “{name}”."),
    "unlikely_date": N_("Its date, {date}, is in the future or before the year 2000."),
    "game_not_whole": N_("Only a finished game with its roles can be added."),
    "too_many_new_clubs": N_(
        "Too many clubs were started from your network. Try again in {seconds} s."
    ),
    "too_many_club_changes": N_("That is too many changes at once. Try again in {seconds} s."),
    "too_many_club_files": N_(
        "Too many requests come from your network. Try again in {seconds} s."
    ),
}
