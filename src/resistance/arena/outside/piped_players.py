"""Bots in a process of their own, and the choice of a `Contender` for any spec."""

from abc import abstractmethod
from contextlib import suppress
from random import Random
from time import perf_counter
from typing import Any, Final

import msgspec

from resistance.arena.errors import (
    BadBot,
    BotFailure,
    Fault,
    hung_traceback,
)
from resistance.arena.outside.child import Child
from resistance.arena.outside.players import TIME_LIMIT, Contender, Trusted, checked, checked_talk
from resistance.arena.outside.specs import (
    BotSpec,
    BuiltIn,
    ClassSpec,
    CommandLine,
    find_program,
    parse_spec,
)
from resistance.bots import protocol
from resistance.bots.bot import early_vote
from resistance.bots.protocol import Seed
from resistance.game import Answer, MalformedInput, View
from resistance.game.acts.moves import CARDS
from resistance.game.parsing import parse_json
from resistance.game.roles import Card

SECONDS_TO_LOAD: Final = 60.0
_SECONDS_TO_START_PROGRAM: Final = 10.0
_SECONDS_FOR_HOST: Final = 2.0
_LONGEST_REPLY: Final = 1 << 16
# Every language can hold this many bits in a signed integer.
_SEED_BITS: Final = 31


def open_bot(spec: str | BotSpec, time_limit: float | None = TIME_LIMIT) -> Contender:
    """A bot ready to play; any but a built-in one runs in a process of its own. Raises BadBot.

    >>> with open_bot("my_bot.py:MyBot") as player:
    ...     move = player.decide(view)
    """
    spec = parse_spec(spec) if isinstance(spec, str) else spec
    if isinstance(spec, BuiltIn):
        return Trusted(spec)
    return Program(spec, time_limit) if isinstance(spec, CommandLine) else Hosted(spec, time_limit)


class _Outside(Contender):
    """A bot in another process, which is started afresh after it has failed."""

    def __init__(self, name: str, time_limit: float | None) -> None:
        self.name = name
        self._time_limit = time_limit
        self._child: Child | None = self._start()

    @abstractmethod
    def _start(self) -> Child: ...

    @abstractmethod
    def _ask(self, view: View) -> dict[str, Any]: ...

    def decide(self, view: View) -> Answer:
        self.talk, self.defaulted = None, False
        if not view.turn:
            return Answer()
        reply = self._ask(view)
        self.wants_roles |= reply.pop("tell_roles", None) is True
        return self._move_in(view, reply)

    def _move_in(self, view: View, reply: dict[str, Any]) -> Answer:
        self.defaulted = reply.get("defaulted") is True
        try:
            move, talk = protocol.read_reply(view, reply), protocol.read_talk(reply)
        except MalformedInput as error:
            # It may have lost its place in the dialogue.
            self._stop()
            line = msgspec.json.encode(reply).decode()
            detail = error.params.get("detail", error.code)
            raise BotFailure("bot_reply_malformed", line=line, detail=detail) from None
        answer, self.talk = checked(view, move), checked_talk(view, talk)
        return answer

    def game_over(self, view: View) -> None:
        if self.wants_roles:
            _refuse_error(self._ask(view))

    def close(self) -> None:
        if self._child:
            self._child.close()
            self._child = None

    def _exchange(self, request: bytes, extra_seconds: float) -> dict[str, Any]:
        try:
            self._child = child = self._child or self._start()
            line = child.ask(request, self._time_limit and self._time_limit + extra_seconds)
            self._screen(child, line)
            if isinstance(reply := parse_json(line), dict):
                return reply
        except BadBot as error:
            raise Fault.of(error).error() from None
        except TimeoutError:
            raise self._timed_out() from None
        except EOFError:
            self._child = None
            raise BotFailure("bot_exited", status=child.close()) from None
        except MalformedInput:
            pass
        self._stop()
        raise BotFailure("bot_sent_rubbish", line=line.decode(errors="replace").strip())

    def _screen(self, child: Child, line: bytes) -> None:
        """Raises BotFailure if this line tells of one."""

    def _timed_out(self) -> BotFailure:
        self._stop()
        return BotFailure("bot_timed_out", seconds=f"{self._time_limit:g}")

    def _stop(self) -> None:
        if self._child:
            self._child.close(patience=0)
            self._child = None


class Program(_Outside):
    """A program in any language that speaks the bot protocol."""

    def __init__(self, spec: CommandLine, time_limit: float | None) -> None:
        self._arguments = spec.arguments
        self._dice = Random()
        self._seconds_to_start = _SECONDS_TO_START_PROGRAM
        super().__init__(spec.name, time_limit)

    def reseed(self, seed: Seed) -> None:
        self._dice.seed(seed)

    def _move_in(self, view: View, reply: dict[str, Any]) -> Answer:
        if not protocol.does_not_know(view, reply):
            _refuse_error(reply)
            return super()._move_in(view, reply)
        if voting := early_vote(view):
            return self.decide(voting)
        self.defaulted, step = True, view.board.step
        return step.question.default(self._dice) if step else CARDS[Card.SUCCESS]

    def _start(self) -> Child:
        program, *arguments = self._arguments
        self._warm = False
        try:
            return Child(
                [find_program(program) or program, *arguments], longest_line=_LONGEST_REPLY
            )
        except OSError as error:
            raise BadBot("bot_does_not_load", name=self.name, detail=error.strerror) from None

    def _ask(self, view: View) -> dict[str, Any]:
        request = protocol.write_request(view, self._dice.getrandbits(_SEED_BITS))
        if self._child and self._warm:
            reply = self._exchange(request, 0)
        else:
            started = perf_counter()
            # One that hangs at every start gets the long wait only once.
            allowed, self._seconds_to_start = self._seconds_to_start, 1.0
            reply = self._exchange(request, allowed)
            self._warm = True
            self._seconds_to_start = 1 + 4 * (perf_counter() - started)
        return reply


class Hosted(_Outside):
    """A stranger's class in a process of its own, where it plays as it would when `Guarded`."""

    def __init__(self, spec: ClassSpec, time_limit: float | None) -> None:
        self._spec = spec
        self._seed: Seed | None = None
        super().__init__(spec.name, time_limit)

    def reseed(self, seed: Seed) -> None:
        self._seed = seed

    def _start(self) -> Child:
        child = Child.python("resistance.arena.outside.bot_process")
        try:
            line = child.ask(msgspec.json.encode([self._spec, self._time_limit]), SECONDS_TO_LOAD)
        except TimeoutError:
            child.close(patience=0)
            raise BadBot("bot_loads_too_long", name=self.name, seconds=SECONDS_TO_LOAD) from None
        except EOFError:
            raise BadBot("bot_exited_on_load", name=self.name, status=child.close()) from None
        greeting = parse_json(line)
        if "fault" in greeting:
            child.close()
            raise msgspec.convert(greeting["fault"], Fault).error(BadBot)
        self.wants_roles = greeting["tell_roles"]
        return child

    def _ask(self, view: View) -> dict[str, Any]:
        seed, self._seed = self._seed, None
        # The host times the move itself, so our own limit is only the last resort.
        reply = self._exchange(protocol.write_request(view, seed), _SECONDS_FOR_HOST)
        if "fault" in reply:
            raise msgspec.convert(reply["fault"], Fault).error()
        return reply

    def _screen(self, child: Child, line: bytes) -> None:
        if line.startswith(b"Timeout"):
            dump = []
            with suppress(EOFError, TimeoutError):
                while True:
                    dump.append(child.next_line(_SECONDS_FOR_HOST).decode(errors="replace"))
            raise self._timed_out().traced(hung_traceback(dump))


def _refuse_error(reply: dict[str, Any]) -> None:
    if error := reply.get("error"):
        detail = error.get("message", error) if isinstance(error, dict) else error
        raise BotFailure("bot_gave_up", detail=detail)
