"""The headers that every response carries."""

import re
from collections.abc import Sequence
from typing import Final

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from resistance.web.render.assets import early_script

_POLICY: Final = (
    "default-src 'none'; script-src 'self' {early}; style-src 'self'; img-src 'self' data:; "
    "media-src 'self' blob:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
    "font-src 'self'; manifest-src 'self'; connect-src 'self'"
)
_ALWAYS: Final = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
# The Host header is anyone's text, so only a plain name gets into the policy.
_PLAIN_HOST: Final = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")


class SecurityHeaders:
    def __init__(self, app: ASGIApp, public_url: str | None, homes: Sequence[str]) -> None:
        self._app = app
        self._policy = " ".join([_POLICY.format(early=early_script()[1]), *homes])
        self._public_host = (public_url or "").partition("://")[2]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_ALWAYS]
                headers = MutableHeaders(raw=message["headers"])
                headers.setdefault("cache-control", "no-store")
                sockets = self._sockets(scope) if scope["method"] == "GET" else ""
                headers.append("content-security-policy", self._policy + sockets)
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _sockets(self, scope: Scope) -> str:
        """Before version 16, Safari does not count a page's own socket as 'self'."""
        hosts = dict.fromkeys([Headers(scope=scope).get("host", ""), self._public_host])
        return "".join(
            f" ws://{each} wss://{each}" for each in filter(_PLAIN_HOST.fullmatch, hosts)
        )
