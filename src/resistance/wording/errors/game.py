"""A sentence for each error of the engine."""

from typing import Final

from resistance.wording.language import N_, aliased

GAME_ERRORS: Final = {
    "invalid_json": N_("This is not valid JSON: {detail}"),
    "nested_too_deep": N_("This JSON is nested too deeply."),
    "repeated_key": N_("The key “{key}” is given twice, so it is unclear which value holds."),
    "not_unicode": N_("Some of the text is not valid Unicode. Save it as UTF-8."),
    "misspelt_field": N_("There is no field “{field}”."),
    "unknown_side": N_("There is no side “{side}”. The sides are: {known}."),
    "special_roles_twice": N_(
        "The special roles in the rules ({inner}) differ from those beside them ({outer})."
    ),
    "several_assassins": N_(
        "Only one spy holds the shot, but several seats are called assassin: {seats}."
    ),
    "assassin_conflict": N_(
        "The roles give the shot to seat {by_role}, but “assassin” gives it to seat {by_field}."
    ),
    "malformed": N_("A field is missing or has the wrong form: {detail}"),
    "unknown_format": N_(
        "The format “{format}” is unknown. This version reads {known}: see docs/records.md."
    ),
    "unknown_preset": N_("There is no preset “{preset}”. The presets are: {known}."),
    "unknown_option": N_("There is no option “{option}”. The options are: {known}."),
    "option_not_boolean": N_("The option “{option}” must be true or false."),
    "unknown_role": N_("There is no role “{role}”. The roles are: {known}."),
    "wrong_player_count": N_("A game needs {least} to {most} players, not {got}."),
    "wrong_role_count": N_("There must be a role for each of the {expected} players, not {got}."),
    "wrong_spy_count": N_("This many players must have {expected} spies, not {got}."),
    "no_such_seat": N_("There is no seat {seat}. Seats go from 0 to {last}."),
    "repeated_seat": N_("Seat {seat} is named twice."),
    "wrong_team_size": N_("Mission {mission} needs a team of {expected}, not {got}."),
    "mission_required": N_("With targeted attacks, the leader must pick a mission too."),
    "no_such_mission": N_("There is no mission {mission}. Missions go from 1 to 5."),
    "mission_not_due": N_("Mission {due} is next, not mission {mission}."),
    "mission_already_played": N_("Mission {mission} has already been played."),
    "mission_locked": N_("Mission {mission} opens only after two others have succeeded."),
    "impossible_fails": N_("This team can play from 0 to {most} Fail cards, not {got}."),
    "wrong_phase": N_("That move does not belong to this step of the game."),
    "game_over": N_("The game is already over."),
    "not_leader": N_("Only the leader proposes a team."),
    "not_on_team": N_("Only members of the team play a card."),
    "not_awaited": N_("The game is not waiting for this seat."),
    "already_answered": N_("You have already answered. Your first answer stands."),
    "wrong_leader": N_("The lead belongs to seat {expected}, not seat {got}."),
    "mission_result_missing": N_(
        "The game goes on, but the approved mission {mission} has no count of fails."
    ),
    "rejected_team_played": N_("The team was rejected, so it cannot have a count of fails."),
    "saboteurs_mismatch": N_("The saboteurs ({got}) do not match the count of fails ({fails})."),
    "saboteur_not_on_team": N_("Seat {seat} sabotages without being on the team."),
    "resistance_sabotaged": N_(
        "Seat {seat} is in the resistance, which may not sabotage under these rules."
    ),
    "too_many_saboteurs": N_(
        "Only spies may sabotage, but there are more saboteurs ({got}) than spies ({most})."
    ),
    "role_not_special": N_("“{role}” is no special role. The special roles are: {known}."),
    "too_many_spy_roles": N_(
        "Too many special spies ({got}): a game of {players} has room for {most}."
    ),
    "too_many_resistance_roles": N_(
        "Too many special roles in the resistance ({got}): a game of {players} has room for {most}."
    ),
    "special_roles_mismatch": N_(
        "The special roles dealt ({got}) are not those in the rules ({expected})."
    ),
    "assassin_role_not_spy": N_("Only a spy can hold the shot, and “{role}” is no spy."),
    "assassin_role_absent": N_("The shot is to go to “{role}”, but that role is not in play."),
    "assassin_required": N_("With a commander in play, the deal must name the assassin."),
    "assassin_not_spy": N_("Seat {seat} holds the shot, but is no spy."),
    "wrong_assassin": N_("The rules give the shot to “{expected}”, not to “{got}”."),
    "no_shot": N_("With no commander in play, there is no assassin and no shot."),
    "shot_not_due": N_("The shot comes only after the third successful mission."),
    "shot_self": N_("The assassin must name another player."),
    "not_your_choice": N_("Another player makes this choice."),
    "former_inquisitor": N_("Seat {seat} has held the Inquisitor's token, and cannot be checked."),
    "check_missing": N_("The game goes on, but the Inquisitor's check is missing."),
    "check_not_due": N_("No check by the Inquisitor is due here."),
    "wrong_inquisitor": N_("The Inquisitor's token belongs to seat {expected}, not seat {got}."),
    "field_not_asked": N_("This question takes no “{field}”."),
    "option_not_offered": N_("Pick one of these options: {known}."),
    "wrong_seat_count": N_("The number of players to pick is {expected}, not {got}."),
    "seat_not_offered": N_("Seat {seat} cannot be picked now."),
    "vote_changed": N_("Seat {seat} has voted openly, and that vote stands."),
    "impossible_reverses": N_("This team can play from 0 to {most} Reverse cards, not {got}."),
    "count_against_cards": N_("This count does not fit the roles and the cards that were shown."),
    "card_against_role": N_("Seat {seat} cannot have played that card."),
    "defectors_not_a_pair": aliased(
        N_("The defectors come only as one pair, with one on each side."),
        N_("The Lancelots come only as one pair, with one on each side."),
    ),
    "defector_holds_shot": aliased(
        N_("A defector cannot hold the shot."), N_("Lancelot cannot hold the shot.")
    ),
    "too_many_reversers": N_("Each side can have only one reverser."),
    "wrong_decks": N_("The decks are not those that these rules use."),
    "event_missing": N_("The game goes on, but the event “{kind}” is missing."),
    "event_not_due": N_("No event “{kind}” is due after proposal {after}."),
    "event_against_secrets": N_("The event “{kind}” does not fit the roles, cards and decks."),
    "unknown_stance": N_("There is no stance “{stance}”. The stances are: {known}."),
    "too_many_statements": N_("A player can make at most {most} statements in a game."),
    "statement_out_of_time": N_("A statement's “after” must be from 0 to {most}, not {got}."),
    "too_many_remarks": N_("A player can make at most {most} remarks in a game."),
    "remark_out_of_time": N_("A remark's “after” must be from 0 to {most}, not {got}."),
    "remark_lacks": N_("A remark of the kind “{kind}” needs “{field}”."),
    "among_too_few": N_("“One of these” takes at least two players."),
    "claim_not_special": N_("Only a special role can be claimed: {known}."),
    "no_such_moment": N_("This game cannot be played on from that moment."),
    "no_other_deal": N_("No fresh deal was found that fits this moment. Try an earlier one."),
    "winner_too_early": N_("The record names a winner, but the game is not over."),
    "wrong_winner": N_("The winner is “{expected}”, but the record says “{got}”."),
}
