"""Uvicorn's protocols, made to drop a client that floods them, dawdles or has stopped reading."""

import asyncio
import time
from http import HTTPStatus
from typing import Any, Final

from starlette.requests import HTTPConnection
from uvicorn.protocols.http.auto import AutoHTTPProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State

from resistance.game import ResistanceError
from resistance.tables.errors import TooFast, TryAgain
from resistance.web.browser import reader_words
from resistance.web.errors import error_json, status_of
from resistance.web.guards.bodies import MOST_BYTES, TooLarge
from resistance.web.guards.rates import Rate
from resistance.web.live.outlet import EXTENSION, Outlet

# Pings and fragments count too: they never reach the application.
FRAMES: Final = Rate(100, 5)
MOST_HEAD_BYTES: Final = 64 * 1024
HEAD_SECONDS: Final = 20
_SLICE: Final = 1024


class GuardedHttp(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
    """Httptools would keep the start of a request for ever, however long it grew."""

    _head_bytes: int | None = None
    _head_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        self._expect_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._expect_no_head()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is None:
            return self._expect_no_head()
        self._head_bytes += len(data)
        if self._head_bytes > MOST_HEAD_BYTES and not self.transport.is_closing():
            self._refuse(TooLarge("body_too_large", most=MOST_HEAD_BYTES))
        return self._expect_head()

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._expect_no_head()
        super().on_headers_complete()

    def _refuse(self, error: ResistanceError) -> None:
        """In the language of the headers that have come so far."""
        begun = HTTPConnection({"type": "http", "headers": self.headers, "query_string": b""})
        body, status = error_json(reader_words(begun), error), HTTPStatus(status_of(error))
        head = (
            f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()

    def _expect_head(self) -> None:
        if self._head_timer is None:
            self._head_timer = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _expect_no_head(self) -> None:
        if self._head_timer:
            self._head_timer.cancel()
            self._head_timer = None


class GuardedSocket(WebSocketsSansIOProtocol):
    _full_at = 0.0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._outlet = Outlet(self.conn, self.transport)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            extensions: dict[str, Any] = self.scope["extensions"]
            extensions[EXTENSION] = self._outlet

    def pause_writing(self) -> None:
        super().pause_writing()
        self._outlet.stall()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._outlet.resume()

    def data_received(self, data: bytes) -> None:
        # One read may hold 40,000 tiny frames, and parsing them all would stall every table.
        for start in range(0, len(data), _SLICE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + _SLICE])

    def handle_events(self) -> None:
        now = time.monotonic()
        self._full_at = max(self._full_at, now) + len(self.conn.events) / FRAMES.per_second
        if self._full_at - now <= FRAMES.burst / FRAMES.per_second:
            return super().handle_events()
        if self.conn.state is State.OPEN:
            error = TooFast("too_many_frames")
            self._tell(error)
            self.conn.send_close(4000 + status_of(error))
            self.transport.write(b"".join(self.conn.data_to_send()))
        self.transport.close()
        return self._drop_if_stalled()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._drop_if_stalled()

    def handle_parser_exception(self) -> None:
        if self.conn.close_sent and self.conn.close_sent.code == CloseCode.MESSAGE_TOO_BIG:
            self._tell(TooLarge("body_too_large", most=MOST_BYTES))
        super().handle_parser_exception()

    def shutdown(self) -> None:
        if self.conn.state is State.OPEN:
            self._tell(TryAgain("server_stopping"))
        super().shutdown()
        self._drop_if_stalled()

    def _tell(self, error: ResistanceError) -> None:
        """Straight to the wire, since `conn` may have queued its close frame already."""
        if not self.close_sent and not self.transport.is_closing():
            said = error_json(reader_words(HTTPConnection(dict(self.scope))), error)
            self.transport.write(Frame(Opcode.TEXT, said).serialize(mask=False))

    def _drop_if_stalled(self) -> None:
        """Closing waits until all is sent, which for such a client is never."""
        if self.transport.get_write_buffer_size():
            self.transport.abort()
