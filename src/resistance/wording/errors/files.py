"""A sentence for each way that a file of games can be unreadable, and for places in one."""

from typing import Final

from resistance.files import Entry
from resistance.game import IllegalRecord, ResistanceError
from resistance.wording.language import N_, Words

FILE_ERRORS: Final = {
    "file_missing": N_("There is no file “{path}”."),
    "file_is_folder": N_("“{path}” is a folder, not a file of games."),
    "file_unreadable": N_("The file “{path}” cannot be read: {detail}"),
    "not_a_record": N_(
        "This is no {known} record: it has no “format”. Convert it first; docs/records.md "
        "describes the format."
    ),
    "rest_unread": N_("Reading stops at the broken JSON from line {line}. The rest was not read."),
    "no_such_move": N_(
        "A stand-in's move is listed that the game does not have: proposal {proposal}, “{phase}”, "
        "seat {seat}."
    ),
    "no_games": N_("There are no games here."),
    "gzip_truncated": N_("The gzip file is cut short. Copy or download it again."),
    "gzip_damaged": N_("The gzip file is damaged: {detail}"),
    "gzip_swells": N_("The gzip file swells over {most} times, which no file of games does."),
    "gap_too_large": N_("No game begins within {most} million characters, so reading stops."),
    "too_many_strays": N_("Over {most} entries in a row are no games at all, so reading stops."),
    "array_unclosed": N_("The file is cut short: its list of games has no closing bracket."),
    "game_truncated": N_("This game breaks off before its end."),
    "game_too_large": N_("This game is longer than the limit of {most} characters."),
    "json_syntax": N_("The JSON breaks at line {line}, column {column}: {detail}"),
    "bad_player_name": N_("Player {number}, “{name}”: {cause}"),
    "unreadable_date": N_("“{date}” is not a date such as 2026-03-10 or 2026-03-10 20:41."),
    "club_bot_unknown": N_(
        "There is no bot “{name}”. In “bots”, a person is null, and a bot is one of: {known}."
    ),
    "club_seat_unknown": N_("“{field}” lists seat {seat}, but seats count from 0 to {last}."),
    "club_seat_twice": N_("Only one of “bots”, “former” and “guests” may have seat {seat}."),
    "no_room_for_file": N_("Nothing was loaded. The server has no room for the file ({detail})."),
}


def place(words: Words, entry: Entry, error: ResistanceError | None = None) -> str:
    """Where a game stands in its file, down to the proposal that an error names."""
    if isinstance(error, IllegalRecord) and error.proposal:
        return words.gettext(
            "Game {game} (line {line}), proposal {proposal}",
            game=entry.number,
            line=entry.line,
            proposal=error.proposal,
        )
    return words.gettext("Game {game} (line {line})", game=entry.number, line=entry.line)
