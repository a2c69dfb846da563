"""`resistance bot`."""

import sys
from typing import Annotated, Any

import typer

from resistance.cli.console import LanguageOption, fail, words_in


def bot(
    name: Annotated[
        str, typer.Argument(help="A built-in bot such as expert, or file.py:Class.", metavar="NAME")
    ],
    lang: LanguageOption = None,
) -> None:
    """Let a bot speak the bot protocol: one line of JSON in, one out."""
    from resistance.arena.errors import ArenaError, BadBot, BotFailure
    from resistance.arena.outside.bot_process import answer, serve
    from resistance.arena.outside.child import take_over_pipes
    from resistance.arena.outside.players import Guarded
    from resistance.arena.outside.specs import CommandLine, parse_spec
    from resistance.game import ResistanceError

    def worded(error: ResistanceError) -> str:
        from resistance.wording.errors.messages import error_message

        if isinstance(error, ArenaError) and error.trace:
            print(error.trace, file=sys.stderr)
        return error_message(words_in(lang), error)

    def reply_to(line: bytes) -> dict[str, Any]:
        try:
            return answer(player, line)
        except ResistanceError as error:
            reply = {"error": {"code": error.code, "message": worded(error)}}
            return {**reply, "forfeit": True} if isinstance(error, BotFailure) else reply

    try:
        spec = parse_spec(name)
        if isinstance(spec, CommandLine):
            raise BadBot("bot_is_a_program", name=name)
    except BadBot as error:
        fail(worded(error), 2)
    questions, answers = take_over_pipes()
    try:
        player = Guarded(spec, time_limit=None)
    except BadBot as error:
        fail(worded(error))
    serve(questions, answers, reply_to)
