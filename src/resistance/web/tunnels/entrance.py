"""A request that came through the tunnel, as its visitor made it."""

from starlette.datastructures import MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from resistance.web.tunnels.programs import ECHO_PATH
from resistance.web.tunnels.tunnel import Tunnel


class Entrance:
    def __init__(self, app: ASGIApp, tunnel: Tunnel) -> None:
        self._app, self._tunnel = app, tunnel

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, link = self._app, self._tunnel.status.link
        if not self._tunnel.brought(scope):
            pass
        elif scope["path"] == ECHO_PATH:
            app = Response(self._tunnel.echo, headers={"cache-control": "no-store"})
        elif link is None or scope["path"] == "/metrics":
            app = Response(status_code=404)
        else:
            headers = MutableHeaders(scope=scope)
            headers["host"] = link.removeprefix("https://")
            # The last is the tunnel's own word. Any before it are the visitor's.
            visitor = ",".join(headers.getlist("x-forwarded-for")).rpartition(",")[2].strip()
            scope["client"] = (visitor or "unknown", 0)
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await app(scope, receive, send)
