"""A seat that stays in touch with its table, through lost connections and restarted servers."""

import logging
import random
import secrets
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any, Final, Self

import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from resistance.client.api import LONGEST_ANSWER, SECONDS_TO_ANSWER, Api, refusal_in
from resistance.client.errors import ClientError, Refused
from resistance.client.snapshot import Snapshot
from resistance.game import Answer

_FIRST_PAUSE: Final = 0.2
_LONGEST_PAUSE: Final = 3.0
_HEARTBEAT: Final = 10.0
_SECONDS_TO_LEAVE: Final = 3.0

# The library logs a traceback for a missed heartbeat, which is routine here.
_QUIET: Final = logging.Logger(__name__, logging.CRITICAL)


class Contact(Enum):
    LOST = auto()
    REGAINED = auto()


class Connection:
    """Listens in a thread of its own, and follows its seat to the other table of a split.

    Use it from one other thread, as a context manager.
    """

    def __init__(self, api: Api) -> None:
        self.api = api
        self._news: SimpleQueue[Snapshot | Contact | ClientError] = SimpleQueue()
        self._closed = Event()
        self._socket: ClientConnection | None = None

    def __enter__(self) -> Self:
        Thread(target=self._listen, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        if self._socket:
            self._socket.close()

    def has_news(self) -> bool:
        return not self._news.empty()

    def receive(self) -> Snapshot | Contact:
        """The next news, in order. Raises ClientError once the seat or the table is gone."""
        while True:
            # On Windows, Ctrl-C does not break a wait that has no limit.
            with suppress(Empty):
                news = self._news.get(timeout=0.5)
                if isinstance(news, ClientError):
                    raise news
                return news

    def send(
        self, kind: str, on_delay: Callable[[], None] = lambda: None, /, **fields: Any
    ) -> None:
        """Repeat a command until the server answers; its `id` makes it count only once.

        `on_delay` is called if the first try fails. Raises Refused.
        """
        command = {"type": kind, "id": secrets.token_urlsafe(12), **fields}
        for tries, pause in enumerate(_pauses()):
            try:
                return self.api.command(command)
            except ClientError as error:
                # Anything but the server's own no may come from a tunnel that is down.
                if isinstance(error, Refused):
                    raise
            if not tries:
                on_delay()
            time.sleep(pause)
        return None

    def move(self, turn: int, move: Answer, on_delay: Callable[[], None] = lambda: None) -> bool:
        """Whether it counted: False if the turn was answered or closed before it came."""
        fields = msgspec.to_builtins(move)
        try:
            self.send(fields.pop("type"), on_delay, turn=turn, **fields)
        except Refused as refusal:
            if refusal.reason in ("stale_turn", "already_answered"):
                return False
            raise
        return True

    def leave(self) -> bool:
        """Whether the seat is given up. The server allows that in the lobby and to onlookers."""
        try:
            self.api.command({"type": "leave"}, _SECONDS_TO_LEAVE)
        except ClientError as error:
            return isinstance(error, Refused) and error.seat_is_gone
        return True

    def _listen(self) -> None:
        lost, pauses = False, _pauses()
        while not self._closed.is_set():
            try:
                for table in self._tables():
                    if lost:
                        self._news.put(Contact.REGAINED)
                        lost, pauses = False, _pauses()
                    self._news.put(table)
            except (OSError, EOFError, WebSocketException):
                pass
            except ClientError as error:
                if not isinstance(error, Refused) or error.seat_is_gone:
                    self._news.put(error)
                    return
            if not lost:
                self._news.put(Contact.LOST)
                lost = True
            self._closed.wait(next(pauses))

    def _tables(self) -> Iterator[Snapshot]:
        while moved_to := (yield from self._until_moved()):
            self.api.link = self.api.link._replace(code=moved_to)

    def _until_moved(self) -> Generator[Snapshot, None, str | None]:
        with connect(
            self.api.link.events,
            additional_headers={"Accept-Language": self.api.language},
            proxy=None if self.api.link.nearby else True,
            open_timeout=SECONDS_TO_ANSWER,
            ping_interval=_HEARTBEAT,
            ping_timeout=_HEARTBEAT,
            close_timeout=0.5,
            max_size=LONGEST_ANSWER,
            logger=_QUIET,
        ) as self._socket:
            if self._closed.is_set():
                return None
            self._socket.send(msgspec.json.encode({"token": self.api.token}).decode())
            for frame in self._socket:
                if refusal := refusal_in(frame):
                    raise refusal
                table = Snapshot.from_json(frame)
                if table.sent.moved_to:
                    return table.sent.moved_to
                yield table
        return None


def _pauses() -> Iterator[float]:
    """Uneven, so that a restarted server does not get every client at once."""
    pause = _FIRST_PAUSE
    while True:
        yield pause * random.uniform(0.5, 1)
        pause = min(2 * pause, _LONGEST_PAUSE)
