"""One server's tables, and the addresses at which people reach them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from resistance.clubs.clubhouse import Clubhouse
from resistance.tables.hosting.hall import Hall
from resistance.web.guards.limits import Limits
from resistance.web.origins import is_local, origin_for

LONGEST_HOST: Final = 100


@dataclass(frozen=True)
class Site:
    """`addresses` gives this machine's own, best first; none if it serves only itself."""

    hall: Hall
    port: int
    addresses: Callable[[], Sequence[str]] = tuple
    public_url: str | None = None
    limits: Limits = field(default_factory=Limits)

    @cached_property
    def clubs(self) -> Clubhouse:
        return Clubhouse(self.hall)

    def share_origin(self, connection: HTTPConnection, picked: str | None = None) -> str:
        """The start of a link for other devices: never this machine's loopback, if it can help."""
        if self.public_url:
            return self.public_url
        addresses = self.addresses()
        if picked and picked in addresses:
            return origin_for(picked, self.port)
        if not is_local(host_name(connection)):
            scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
            return f"{scheme}://{connection.headers['host']}"
        return origin_for(addresses[0] if addresses else "127.0.0.1", self.port)

    def is_secure(self, connection: HTTPConnection) -> bool:
        """Whether the browser speaks HTTPS. A proxy may hide that, but `public_url` tells."""
        if connection.scope["scheme"] in ("https", "wss"):
            return True
        behind_tls = bool(self.public_url and self.public_url.startswith("https:"))
        return behind_tls and host_name(connection) not in self.addresses()


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def host_name(connection: HTTPConnection) -> str:
    """The header is anyone's text, and drawing a long one as a QR code would stall every table."""
    host = connection.headers.get("host", "")
    with suppress(ValueError):
        if len(host) <= LONGEST_HOST:
            return urlsplit("//" + host).hostname or "localhost"
    return "localhost"
