"""Any bot behind one interface: a view in, and a legal move out or a BotFailure."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Final, Self, SupportsIndex, TypeVar

from msgspec import to_builtins

from resistance.arena.errors import (
    BotFailure,
    Fault,
    bots_traceback,
    summary,
)
from resistance.arena.outside.specs import (
    ClassSpec,
    make_bot,
)
from resistance.bots import Bot, Talk, protocol
from resistance.bots.bot import early_vote
from resistance.bots.protocol import Seed
from resistance.bots.speech.listening import hear_at
from resistance.game import Answer, Game, Knowledge, Move, Remark, ResistanceError, View
from resistance.game.acts.remarks import checked_remark
from resistance.game.acts.spellings import as_answer, spelled
from resistance.game.parsing import convert
from resistance.game.talk import said, within_limits
from resistance.tables.names import clean_line

T = TypeVar("T")

TIME_LIMIT: Final = 2.0
# `Bot.answer` takes every other question of a module.
_METHODS: Final = {"check": "check", "shot": "shoot"}


class Contender(ABC):
    """Serves any number of seats and games, one call at a time, and is usable after a failure."""

    name: str
    wants_roles = False
    # What it said with its latest move.
    talk: Talk | None = None
    # Whether that move was a question's default, because it does not know the question.
    defaulted = False

    @abstractmethod
    def decide(self, view: View) -> Answer:
        """A legal move for the view's seat. Raises BotFailure."""

    @abstractmethod
    def game_over(self, view: View) -> None:
        """Tell the bot the roles, if it has asked for them. Raises BotFailure."""

    @abstractmethod
    def reseed(self, seed: Seed) -> None:
        """Make the bot's dice, from here on, follow from this seed."""

    def close(self) -> None:  # noqa: B027
        """End its process, if it has one."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Trusted(Contender):
    """A built-in bot, which needs no guard."""

    def __init__(self, spec: ClassSpec) -> None:
        self.name = spec.name
        self.bot = make_bot(spec)
        self.wants_roles = protocol.wants_roles(self.bot)

    def decide(self, view: View) -> Answer:
        return as_answer(self.bot.decide(view), view.phase)

    def game_over(self, view: View) -> None:
        protocol.tell_roles(self.bot, view)

    def reseed(self, seed: Seed) -> None:
        self.bot.dice.seed(seed)


class Guarded(Trusted):
    """A stranger's class in this process. Fast, but only the process's end can stop a hang."""

    def __init__(
        self,
        spec: ClassSpec,
        time_limit: float | None,
        on_call: Callable[[float], None] = lambda now: None,
    ) -> None:
        super().__init__(spec)
        self._time_limit = time_limit
        self._on_call = on_call

    def decide(self, view: View) -> Answer:
        self.talk, self.defaulted = None, False
        if not view.turn or (you := view.you) is None:
            return Answer()
        move = checked(view, self._call(lambda view: self._move(view, you), view))
        if self._has_own("table_talk"):
            made = spelled(move, view.phase)
            talk = self._call(lambda view: self.bot.table_talk(view, you, made), view)
            self.talk = checked_talk(view, talk)
        return move

    def game_over(self, view: View) -> None:
        self._call(super().game_over, view)

    def reseed(self, seed: Seed) -> None:
        protocol.reseed(self.bot, seed)

    def _move(self, view: View, you: Knowledge) -> Move:
        if not (step := view.board.step):
            return self.bot.decide(view)
        known = self._has_own("decide") or self._has_own(_METHODS.get(view.phase, "answer"))
        with suppress(NotImplementedError):
            self.defaulted = not (known or early_vote(view))
            return self.bot.decide(view)
        self.defaulted = not early_vote(view)
        return Bot.answer(self.bot, view, you, step.question)

    def _has_own(self, method: str) -> bool:
        return getattr(type(self.bot), method) is not getattr(Bot, method)

    def _call(self, method: Callable[[View], T], view: View) -> T:
        self._on_call(started := perf_counter())
        try:
            result = method(view)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            failure = BotFailure("bot_crashed", detail=summary(error))
            raise failure.traced(bots_traceback(error)) from None
        if self._time_limit and perf_counter() - started > self._time_limit:
            raise BotFailure("bot_timed_out", seconds=f"{self._time_limit:g}")
        return result


def checked_talk(view: View, talk: object) -> Talk | None:
    """A stranger's talk in plain types, if a table would take it. Raises BotFailure."""
    if talk is None or view.you is None:
        return None
    if not (
        isinstance(talk, Talk) and isinstance(talk.say, str) and isinstance(talk.statements, dict)
    ):
        raise BotFailure("bot_returned_nonsense", detail=f"Expected `Talk(...)`, got {talk!r}")
    try:
        board = view.board
        for about, stance in talk.statements.items():
            board = board.state(view.you.seat, about, stance)
        stated = board.statements[len(view.board.statements) :]
        given = convert(to_builtins(talk.remarks, enc_hook=_plain), tuple[Remark, ...])
        remarks = tuple(checked_remark(each, len(board.players)) for each in given)
        stances = {each.about: each.stance for each in stated}
        return Talk(talk.say and clean_line(talk.say), stances, remarks)
    except ResistanceError as error:
        raise Fault.of(error).error() from None


def _plain(value: object) -> object:
    """NumPy's numbers as seats. Anything else is then refused by its type."""
    return int(value) if isinstance(value, SupportsIndex) else repr(value)


def with_talk(game: Game, seat: int, talk: Talk) -> Game:
    """The game with a bot's talk, and with what is heard in its line, as at a table."""
    heard = hear_at(game.board, talk.say, seat)
    stances = tuple((dict(heard.statements) | talk.statements).items())
    remarks = tuple(dict.fromkeys((*heard.remarks, *talk.remarks)))
    return said(game, seat, *within_limits(game.board, seat, stances, remarks))


def checked(view: View, move: object) -> Answer:
    """A stranger's move, if it is legal. Raises BotFailure."""
    if not isinstance(move, Move):
        expected = type(view.legal_moves()[0]).__name__
        raise BotFailure(
            "bot_returned_nonsense", detail=f"Expected `{expected}(...)`, got {move!r}"
        )
    try:
        return view.checked(move)
    except ResistanceError as error:
        if error.code == "malformed":
            raise BotFailure("bot_returned_nonsense", detail=error.params["detail"]) from None
        raise Fault.of(error).error() from None
    except Exception as error:
        # Such as an array where one truth value belongs.
        raise BotFailure("bot_returned_nonsense", detail=summary(error)) from None
