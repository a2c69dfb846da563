"""A sentence for each error of a table and of the server."""

from typing import Final

from resistance.wording.language import N_

TABLE_ERRORS: Final = {
    "no_such_table": N_("There is no table with the code “{code}”. Check it with the host."),
    "no_such_game": N_("There is no such game. Check that the link is complete."),
    "no_such_puzzle": N_("There is no such puzzle. Check that the link is complete."),
    "puzzle_not_yet": N_("That day has not come yet, and nor has its puzzle."),
    "no_game_yet": N_("No game has started at this table yet."),
    "no_such_player": N_("That player is not at this table."),
    "unknown_token": N_("You have no seat at this table. It may have been moved or removed."),
    "not_a_player": N_("Only a seated player can do that."),
    "not_your_seat": N_("That seat is not on this device."),
    "not_host": N_("Only the host can do that."),
    "host_present": N_(
        "The host is still here. You can take over once the table has waited {seconds} seconds."
    ),
    "no_card_to_pass": N_("You hold no such card that can be set to pass."),
    "empty_name": N_("Type a name first."),
    "name_too_long": N_("A name can have at most {most} characters."),
    "name_taken": N_("That is too like “{name}”, who is already here. Pick another name."),
    "name_in_play": N_("You can change your name once this game is over."),
    "face_taken": N_("{name} already has that face. Pick another."),
    "hidden_character": N_("The text holds an invisible character ({character}). Type it anew."),
    "stacked_accents": N_("The text has too many accents on one letter."),
    "empty_line": N_("Type a message first."),
    "line_too_long": N_("A message can have at most {most} characters."),
    "chat_too_fast": N_("Slow down: at most {most} messages in {seconds} seconds."),
    "table_full": N_("The table is full: it seats {most}."),
    "table_locked": N_("The host has locked this table."),
    "too_many_onlookers": N_("This table already has {most} people waiting."),
    "already_started": N_("The game has already started."),
    "not_started": N_("The game has not started yet."),
    "not_over": N_("The game is not over yet."),
    "stale_turn": N_("The game has moved on since you chose that."),
    "unknown_bot_level": N_("There is no bot “{bot}”. The bots are: {known}."),
    "order_mismatch": N_("The seat order must name every player exactly once."),
    "side_needs_solo": N_("You can choose a side only when you play alone against bots."),
    "bad_call_link": N_(
        "Paste only the call's link. It starts with https:// and has at most {most} characters."
    ),
    "no_show_of_hands": N_("This table does not vote by a show of hands."),
    "hands_counted": N_("Everyone’s vote has been counted already."),
    "too_few_to_split": N_("Two tables need at least {least} people who want to play, not {got}."),
    "playing_at_other_table": N_("A game is on at table {code}. Try again once it is over."),
    "reunite_at_first": N_("Only the host of the first table, {code}, brings the tables together."),
    "cannot_split_devices": N_(
        "Too many people share a device to make two tables. Move some seats to another device."
    ),
    "no_seat_to_give": N_("No seat is due to change hands for: {name}"),
    "no_ratings": N_("Only a club’s table has ratings."),
    "is_a_bot": N_("{name} is a bot."),
    "not_a_bot": N_("{name} is no bot. Ask in the chat."),
    "player_present": N_(
        "{name} is still connected. A bot can step in once the table has waited {seconds} seconds."
    ),
    "unknown_move_code": N_("That code is wrong, used or too old. Ask for a new one."),
    "already_claimed": N_("Someone is already asking for this seat: {name}"),
    "claim_closed": N_("That request is no longer open."),
    "not_a_judge": N_("This request is for the other devices to answer."),
    "storage_down": N_("The server cannot reach its database just now. Try again in a moment."),
    "body_too_large": N_("The request is too large: the limit is {most} bytes."),
    "no_such_route": N_("There is nothing at this address."),
    "method_not_allowed": N_("This address does not take that kind of request."),
    "foreign_origin": N_(
        "The request came from another site. Behind a proxy, start the server with --public-url."
    ),
    "cookies_needed": N_("Your seat is kept in a cookie. Allow cookies, and reload the page."),
    "hello_expected": N_("The first message must give a token, or null to look on."),
    "server_error": N_("Something went wrong on the server. Try again."),
}
