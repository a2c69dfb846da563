"""A sentence for each error of outside bots, tournaments and the batch engine."""

from typing import Final

from resistance.wording.language import N_

ARENA_ERRORS: Final = {
    "no_such_bot": N_(
        "“{name}” is no bot or program. Give file.py:Class, a command line, or one of: {known}."
    ),
    "bot_file_unreadable": N_("The bot's file {path} cannot be read: {detail}"),
    "bot_file_does_not_run": N_(
        "{path} is a file, but no command. Give the command line that runs it, in quotes, "
        'such as "node bot.js", "sh bot.sh" or "./bot".'
    ),
    "bot_class_not_found": N_("Name a bot class, as {path}:Class. That file's bots are: {known}."),
    "file_holds_no_bot": N_(
        "{path} holds no subclass of resistance.Bot. If it is a program that speaks the bot "
        'protocol, give its command line in quotes: "python {path}".'
    ),
    "not_a_bot": N_("“{name}” is not a subclass of resistance.Bot."),
    "bot_is_a_program": N_("“{name}” is a program, and speaks the bot protocol by itself."),
    "bot_does_not_load": N_("The bot “{name}” does not start: {detail}"),
    "bot_loads_too_long": N_("The bot “{name}” does not start within {seconds} s."),
    "bot_exited_on_load": N_("The bot “{name}” exits at its start, with status {status}."),
    "bot_crashed": N_("The bot crashed: {detail}"),
    "bot_timed_out": N_("The bot did not answer within {seconds} s."),
    "bot_exited": N_("The bot exited with status {status}."),
    "bot_sent_rubbish": N_(
        "The bot's reply is no JSON object (its notes belong on standard error): {line}"
    ),
    "bot_returned_nonsense": N_("What the bot returned is no move: {detail}"),
    "bot_reply_malformed": N_("The bot's reply {line} does not answer the request: {detail}"),
    "bot_gave_up": N_("The bot answered with an error: {detail}"),
    "worker_died": N_("A process that plays games ended with status {status}."),
    "extra_missing": N_("This needs a package that is not installed. Run: {command}"),
    "cluster_failed": N_("The cluster at {address} cannot be used: {detail}"),
    "mission_not_open": N_("Mission {mission} is not open in game {game}."),
    "batch_lacks_module": N_(
        "The batch engine plays no modules or special roles, so not: {modules}. "
        "The arena and the PettingZoo environments play them all."
    ),
}
