"""Does for the application what a server would, for the requests and sockets of one browser.

Nothing leaves before all that led to it is saved, so whatever a player has seen outlasts the tab.
"""

import asyncio
import logging
from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple
from urllib.parse import unquote, urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import Message

from resistance.pocket.device import Device
from resistance.pocket.page.routes import BACKUP_PATH

logger = logging.getLogger(__name__)

# It needs no room, and is the way out when there is none.
_NEVER_HELD: Final = BACKUP_PATH


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Gateway:
    """`tell_playing` hears whether a game is on, before any page does."""

    def __init__(self, device: Device, tell_playing: Callable[[bool], object]) -> None:
        self._device, self._tell_playing = device, tell_playing

    async def request(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes
    ) -> Answer:
        scope = self._scope("http", url, headers) | {"method": method}
        incoming = asyncio.Queue[Message]()
        incoming.put_nowait({"type": "http.request", "body": bytes(body)})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            await self._device.app(scope, incoming.get, send)
        except Exception:
            # The application has answered by now, and raises only for the log.
            logger.exception("A request failed.")
        start, *parts = sent
        answered = MutableHeaders(raw=list(start["headers"]))
        for cookie in answered.getlist("set-cookie"):
            self._device.jar.take(cookie)
        del answered["set-cookie"]
        if scope["path"] != _NEVER_HELD:
            await self._settle()
        whole = b"".join(part.get("body", b"") for part in parts)
        return Answer(start["status"], answered.items(), whole)

    def connect(
        self, url: str, headers: Mapping[str, str], deliver: Callable[[str | None], object]
    ) -> "Socket":
        """`deliver` gets each frame, and then None."""
        socket = Socket()

        async def send(message: Message) -> None:
            if message["type"] == "websocket.send":
                await self._settle()
                deliver(message["text"])

        scope = self._scope("websocket", url, headers)
        socket.task = asyncio.ensure_future(self._device.app(scope, socket.incoming.get, send))
        socket.task.add_done_callback(lambda _: deliver(None))
        return socket

    async def _settle(self) -> None:
        await self._device.vault.save()
        self._tell_playing(await self._device.is_playing())

    def _scope(self, kind: str, url: str, headers: Mapping[str, str]) -> dict[str, Any]:
        address = urlsplit(url)
        cookies = self._device.jar.sent_to(address.path).items()
        added = {"host": address.netloc, "cookie": "; ".join(map("=".join, cookies))}
        return {
            "type": kind,
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "http_version": "1.1",
            "scheme": address.scheme,
            "path": unquote(address.path),
            "raw_path": address.path.encode(),
            "query_string": address.query.encode(),
            "headers": Headers({**headers, **added}).raw,
        }


class Socket:
    """The page's end."""

    task: asyncio.Future[None]

    def __init__(self) -> None:
        self.incoming = asyncio.Queue[Message]()
        self.incoming.put_nowait({"type": "websocket.connect"})

    def say(self, text: str) -> None:
        self.incoming.put_nowait({"type": "websocket.receive", "text": text})

    def leave(self) -> None:
        self.incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})
