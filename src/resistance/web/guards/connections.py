"""The guards that uvicorn has no setting for, and whose traffic never reaches ASGI.

These subclass its protocols, so pyproject.toml bounds its version, and a test fires each hook.
"""

import asyncio
import sys
from typing import Any, Final

from starlette.requests import HTTPConnection
from uvicorn.protocols.http.auto import AutoHTTPProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State

from resistance.game import ResistanceError
from resistance.tables.errors import TooFast, TryAgain
from resistance.web.browser import reader_words
from resistance.web.errors import error_json, status_of
from resistance.web.guards.bodies import MOST_BYTES, TooLarge
from resistance.web.guards.deflate import SharedDeflate
from resistance.web.guards.rates import Meter, Rate

FRAMES: Final = Rate(100, 5)
MOST_HEAD_BYTES: Final = 64 * 1024
HEAD_SECONDS: Final = 20
# On Windows, `select` raises past 512 sockets, which would end the server.
MOST_CONNECTIONS: Final = 500 if sys.platform == "win32" else sys.maxsize
_SLICE: Final = 1024


class GuardedHttp(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
    """Uvicorn would wait for a request's head for ever, however long it grew."""

    _head_bytes: int | None = None
    _head_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        self._expect_head(True)
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._expect_head(False)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._expect_head(self._head_bytes is not None)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > MOST_HEAD_BYTES and not self.transport.is_closing():
                self._refuse_head()

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._expect_head(False)
        super().on_headers_complete()

    def _refuse_head(self) -> None:
        begun = HTTPConnection({"type": "http", "headers": self.headers, "query_string": b""})
        body = error_json(reader_words(begun), TooLarge("body_too_large", most=MOST_HEAD_BYTES))
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\ncontent-type: application/json\r\n"
            b"content-length: %d\r\nconnection: close\r\n\r\n%b" % (len(body), body)
        )
        self.transport.close()

    def _expect_head(self, expected: bool) -> None:
        if expected and not self._head_timer:
            self._head_timer = self.loop.call_later(HEAD_SECONDS, self.transport.close)
        elif self._head_timer and not expected:
            self._head_timer.cancel()
            self._head_timer = None


class GuardedSocket(WebSocketsSansIOProtocol):
    """Counts pings and fragments, says why it closes, and compresses with `window_bits`."""

    def __init__(self, *, window_bits: int, **usual: Any) -> None:
        super().__init__(**usual)
        self._frames = Meter(FRAMES)
        self.conn.available_extensions = [SharedDeflate(window_bits)] if window_bits else []

    def data_received(self, data: bytes) -> None:
        # One read may hold 40,000 tiny frames, and parsing them all would stall every table.
        for start in range(0, len(data), _SLICE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + _SLICE])

    def handle_events(self) -> None:
        self._frames.spend(None, len(self.conn.events))
        if self._frames.wait(None, 0) <= 0:
            return super().handle_events()
        if self.conn.state is State.OPEN:
            self._tell(error := TooFast("too_many_frames"))
            self.conn.send_close(4000 + status_of(error))
            self.transport.write(b"".join(self.conn.data_to_send()))
        return self._close_now()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._close_now()

    def handle_parser_exception(self) -> None:
        if self.conn.close_sent and self.conn.close_sent.code == CloseCode.MESSAGE_TOO_BIG:
            self._tell(TooLarge("body_too_large", most=MOST_BYTES))
        super().handle_parser_exception()

    def shutdown(self) -> None:
        if self.conn.state is State.OPEN:
            self._tell(TryAgain("server_stopping"))
        super().shutdown()
        self._close_now()

    def _tell(self, error: ResistanceError) -> None:
        """Straight to the wire, since `conn` may have queued its close frame already."""
        if not self.close_sent and not self.transport.is_closing():
            said = error_json(reader_words(HTTPConnection(dict(self.scope))), error)
            self.transport.write(Frame(Opcode.TEXT, said).serialize(mask=False))

    def _close_now(self) -> None:
        """Closing waits until all is sent, which for a stalled reader is never."""
        self.transport.close()
        if self.transport.get_write_buffer_size():
            self.transport.abort()
