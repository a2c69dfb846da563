"""A Python bot at the far end of a pipe: for `resistance bot`, and for `piped_players.Hosted`."""

import errno
import faulthandler
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO, Final

import msgspec

from resistance.arena.errors import BadBot, Fault
from resistance.arena.outside.child import take_over_pipes
from resistance.arena.outside.players import Contender, Guarded
from resistance.arena.outside.specs import ClassSpec
from resistance.bots import protocol
from resistance.game import MalformedInput, ResistanceError
from resistance.game.parsing import parse_json

Reply = dict[str, Any]

_LONGEST_REQUEST: Final = 1 << 20


def answer(player: Contender, line: bytes) -> Reply:
    """Raises a ResistanceError if the request is bad, or the bot fails."""
    if len(line) > _LONGEST_REQUEST:
        raise MalformedInput("body_too_large", most=_LONGEST_REQUEST)
    request = protocol.parse_request(parse_json(line.removeprefix(b"\xef\xbb\xbf")))
    view = protocol.read_request(request)
    if request.seed is not None:
        player.reseed(request.seed)
    if request.ask == "game_over":
        player.game_over(view)
        return {}
    reply = protocol.write_reply(view, player.decide(view))
    if player.talk:
        reply |= protocol.write_talk(player.talk)
    if player.defaulted:
        reply["defaulted"] = True
    return reply | {"tell_roles": True} if player.wants_roles else reply


def serve(questions: BinaryIO, answers: BinaryIO, reply_to: Callable[[bytes], Reply]) -> None:
    """Reply to each line that is not blank, at once, until either pipe closes."""
    while line := questions.readline(_LONGEST_REQUEST + 1):
        if (len(line) > _LONGEST_REQUEST or line.strip()) and not _send(answers, reply_to(line)):
            return
        while line and not line.endswith(b"\n"):
            line = questions.readline(_LONGEST_REQUEST)


def _send(answers: BinaryIO, reply: Reply) -> bool:
    try:
        answers.write(msgspec.json.encode(reply) + b"\n")
        answers.flush()
    except OSError as error:
        with suppress(OSError):
            answers.close()
        if error.errno == errno.ENOSPC:
            raise
        return False
    return True


def _main() -> None:
    questions, answers = take_over_pipes()
    spec, limit = msgspec.json.decode(questions.readline(), type=tuple[ClassSpec, float | None])
    try:
        player = Guarded(spec, limit)
    except BadBot as error:
        _send(answers, {"fault": Fault.of(error)})
        return

    def reply_to(line: bytes) -> Reply:
        if limit:
            # In place of a reply, the parent then learns where the bot hung.
            faulthandler.dump_traceback_later(limit, file=answers.fileno(), exit=True)
        try:
            return answer(player, line)
        except ResistanceError as error:
            return {"fault": Fault.of(error)}
        finally:
            faulthandler.cancel_dump_traceback_later()

    _send(answers, {"tell_roles": player.wants_roles})
    serve(questions, answers, reply_to)


if __name__ == "__main__":
    _main()
