"""Just enough HTTP and WebSocket to be thousands of browsers on less CPU than the server takes."""

import asyncio
import base64
import os
import re
import zlib
from collections.abc import Callable

HOST = "127.0.0.1"
_TEXT, _PING, _PONG, _COMPRESSED = 0x1, 0x9, 0xA, 0x40
_LENGTH = re.compile(rb"content-length: (\d+)")


def browser_headers(port: int, token: str) -> str:
    """As many as a phone sends, since parsing them is part of a move's cost."""
    return (
        f"Host: {HOST}:{port}\r\nOrigin: http://{HOST}:{port}\r\nReferer: http://{HOST}:{port}/\r\n"
        "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
        "Chrome/130.0.0.0 Mobile Safari/537.36\r\n"
        "Accept: */*\r\nAccept-Encoding: gzip, deflate\r\nAccept-Language: cs,en;q=0.9\r\n"
        f"Cookie: resistance_device={token}\r\n"
    )


class Busy(Exception):
    """The server answered 503."""


class Requests(asyncio.Protocol):
    """One browser's HTTP connection, opened again whenever the server has closed it."""

    def __init__(self, port: int, headers: str, address: str) -> None:
        self._port, self._headers, self._address = port, headers, address
        self._transport = self._answer = None
        self._received = b""
        self._one_at_a_time = asyncio.Lock()

    async def ask(self, path: str, body: bytes | None = None) -> bytes:
        """The whole answer to a POST, or with no body to a GET. Any refusal raises."""
        loop, method = asyncio.get_running_loop(), "GET" if body is None else "POST"
        body = body or b""
        head = f"{method} {path} HTTP/1.1\r\n{self._headers}Content-Length: {len(body)}\r\n\r\n"
        async with self._one_at_a_time:
            # The server may close an idle connection just as it is used again.
            for _ in range(2):
                if self._transport is None:
                    local = (self._address, 0)
                    await loop.create_connection(lambda: self, HOST, self._port, local_addr=local)
                self._answer, self._received = loop.create_future(), b""
                self._transport.write(head.encode() + body)
                if answer := await self._answer:
                    if answer[9:12] == b"503":
                        raise Busy
                    if answer[9:10] not in b"23":
                        raise RuntimeError(f"{path} {body!r} was refused: {answer[:500]!r}")
                    return answer
        raise ConnectionError(f"{path} got no answer")

    def close(self) -> None:
        if self._transport:
            self._transport.close()

    def connection_made(self, transport) -> None:
        self._transport = transport

    def connection_lost(self, _error) -> None:
        self._transport = None
        if self._answer and not self._answer.done():
            self._answer.set_result(None)

    def data_received(self, data: bytes) -> None:
        self._received += data
        head, blank, body = self._received.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if blank and len(body) >= (int(length[1]) if length else 0) and not self._answer.done():
            self._answer.set_result(self._received)


class Socket(asyncio.Protocol):
    """Offers compression as browsers do. `on_text` gets each message and its size on the wire."""

    def __init__(self, path: str, headers: str, on_text: Callable[[bytes, int], None]) -> None:
        self._greeting = (
            f"GET {path} HTTP/1.1\r\n{headers}Connection: Upgrade\r\nUpgrade: websocket\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n"
            "Sec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n\r\n"
        )
        self._on_text = on_text
        self._received = b""
        self._inflater = None
        self._deflates = False

    def send(self, text: bytes) -> None:
        flags = 0x80 | _TEXT
        if self._deflates:
            packer = zlib.compressobj(1, wbits=-9, memLevel=1)
            text = (packer.compress(text) + packer.flush(zlib.Z_SYNC_FLUSH))[:-4]
            flags |= _COMPRESSED
        self._transport.write(bytes([flags, 0x80 | 126, *len(text).to_bytes(2), 0, 0, 0, 0]) + text)

    def close(self) -> None:
        self._transport.close()

    def connection_made(self, transport) -> None:
        self._transport = transport
        transport.write(self._greeting.encode())

    def data_received(self, data: bytes) -> None:
        data = self._received + data
        if self._inflater is None and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 101"):
                raise ConnectionError(head.decode())
            self._deflates = b"permessage-deflate" in head
            self._inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        while self._inflater and len(data) >= 2:
            start, size = 2, data[1]
            if size >= 126:
                start = 4 if size == 126 else 10
                size = int.from_bytes(data[2:start])
            if len(data) < start + size:
                break
            self._take(data[0], data[start : start + size], start + size)
            data = data[start + size :]
        self._received = data

    def _take(self, flags: int, payload: bytes, wire_bytes: int) -> None:
        if flags & 0xF == _TEXT:
            if flags & _COMPRESSED:
                payload = self._inflater.decompress(payload + b"\0\0\xff\xff")
            self._on_text(payload, wire_bytes)
        elif flags & 0xF == _PING:
            # A mask of zeros leaves the payload as it is.
            self._transport.write(bytes([0x80 | _PONG, 0x80 | len(payload), 0, 0, 0, 0]) + payload)
