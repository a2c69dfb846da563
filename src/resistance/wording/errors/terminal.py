"""A sentence for each error of the terminal game and of the API's client."""

from typing import Final

from resistance.wording.language import N_

TERMINAL_ERRORS: Final = {
    "bad_link": N_("“{link}” is no table's link. One looks like http://192.168.1.20:8000/t/FXWZJ."),
    "unreachable": N_("The server at {server} does not answer: {detail}"),
    "bad_certificate": N_("The server's certificate cannot be trusted: {detail}"),
    "redirected": N_("The server has moved to {address}. Ask the host for the new link."),
    "not_our_server": N_("What answers at {server} is no Resistance server (HTTP {status})."),
    "unreadable_view": N_("This version cannot read the server's answer: {detail}"),
    "refused": N_("{message}"),
    "unknown_player": N_("Nobody here is “{typed}”. Type a name, or a number from 1 to {last}."),
    "ambiguous_player": N_("“{typed}” could be any of: {names}. Type more, or the number."),
    "one_player": N_("Name one player, by number or name."),
    "person_asked": N_("{name} is no bot. Ask aloud."),
    "vote_expected": N_("Type y to approve, or n to reject."),
    "play_expected": N_("Type y for yes, or n to pass."),
    "option_expected": N_("Type a number from 1 to {last}."),
    "card_expected": N_("Type 1 for Success, or 2 for Fail."),
    "card_of_three_expected": N_("Type 1 for Success, 2 for Fail, or 3 for Reverse."),
    "unknown_command": N_("There is no command {command} here. Type /help for the list."),
    "command_usage": N_("Type it like this: {usage}"),
    "no_question": N_("Nothing is asked of you now. To chat, start the line with /say."),
}
