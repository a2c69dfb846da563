"""A sentence for each limit and fault of a server."""

from typing import Final

from resistance.wording.language import N_

HOSTING_ERRORS: Final = {
    "table_closed": N_("The server is loading this table again. Try again in a moment."),
    "server_stopping": N_("The server is stopping. The game goes on when it is back."),
    "table_damaged": N_("This table's saved game is damaged. Please open a new table."),
    "server_busy": N_(
        "The server is full right now, and games in progress come first. Try again in a minute."
    ),
    "too_many_tables": N_("The server has no room for another table. Try again in a few minutes."),
    **dict.fromkeys(
        ("too_many_requests", "too_many_analyses"),
        N_("Too many requests come from your network. Try again in {seconds} s."),
    ),
    "too_many_new_tables": N_(
        "Too many tables were opened from your network. Try again in {seconds} s."
    ),
    "too_many_guesses": N_(
        "Too many wrong codes came from your network. Try again in {seconds} s."
    ),
    **dict.fromkeys(
        ("too_many_joins", "too_many_claims", "too_many_move_codes"),
        N_("Too many tries for a seat at this table. Try again in {seconds} s."),
    ),
    "too_many_commands": N_("That is too many changes at once. Try again in {seconds} s."),
    "too_many_sockets": N_("Too many connections are open: the limit is {most}. Try again later."),
    "too_many_items": N_("Too many things are listed: the limit is {most}."),
    "too_many_frames": N_("This connection sent too many messages, and was closed."),
    "not_at_host": N_("This can be done only at the computer that runs the game."),
    "tunnel_not_installed": N_("This way needs the program {program}. Install it first."),
    "bad_ssh_host": N_("Name the server as user@host, and its proxy's port as a number."),
    "bad_ssh_link": N_("Give that server's address with no path, like https://play.example"),
}
