"""One server's tables, and the addresses at which people reach them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Final
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from resistance.clubs.clubhouse import Clubhouse
from resistance.tables.hosting.hall import Hall
from resistance.web.guards.limits import Limits
from resistance.web.origins import is_local, origin_for
from resistance.web.tunnels.status import Stage, Status

if TYPE_CHECKING:
    from resistance.web.tunnels.tunnel import Tunnel

LONGEST_HOST: Final = 100
_NO_TUNNEL: Final = Status()
_OF_A_PROXY: Final = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


@dataclass(frozen=True)
class Site:
    """`addresses` gives this machine's own, best first; none if it serves only itself.

    `name` leads to the first of them, for devices that understand multicast DNS. A site that
    is `alone` can be reached by no other device. `more_pages` are the titles of its own, by path.
    """

    hall: Hall
    port: int
    addresses: Callable[[], Sequence[str]] = tuple
    public_url: str | None = None
    limits: Limits = field(default_factory=Limits)
    name: str | None = None
    tunnel: "Tunnel | None" = None
    alone: bool = False
    more_pages: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def clubs(self) -> Clubhouse:
        return Clubhouse(self.hall)

    @property
    def tunnel_status(self) -> Status:
        return self.tunnel.status if self.tunnel else _NO_TUNNEL

    @property
    def far_origin(self) -> str | None:
        """The tunnel's, while it works."""
        return self.tunnel_status.link if self.tunnel_status.stage is Stage.OPEN else None

    def public_origin(self, connection: HTTPConnection) -> str | None:
        """None for a visitor on the home network."""
        if self.tunnel and self.tunnel.brought(connection.scope):
            return self.tunnel.status.link
        return self.public_url

    def share_origin(self, connection: HTTPConnection, picked: str | None = None) -> str:
        """The start of a link that any device nearby can open, if there is one."""
        if public := self.public_origin(connection):
            return public
        addresses, asked = self.addresses(), host_name(connection)
        if picked and picked in addresses:
            return origin_for(picked, self.port)
        if not is_local(asked) and asked != self.name:
            scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
            return f"{scheme}://{connection.headers['host']}"
        if addresses:
            return origin_for(addresses[0], self.port)
        return self.far_origin or origin_for("127.0.0.1", self.port)

    def lasting_origin(self, connection: HTTPConnection) -> str:
        """The start of a link to keep."""
        if self.name and not self.public_origin(connection):
            return origin_for(self.name, self.port)
        return self.share_origin(connection)

    @property
    def homes(self) -> tuple[str, ...]:
        """The origins that outlast today's address. The second is for this computer alone."""
        names = (self.name, "localhost") if self.name else ()
        return tuple(origin_for(name, self.port) for name in names)

    def homes_for(self, connection: HTTPConnection) -> tuple[str, ...]:
        """Those that a browser which came by the address should try."""
        by_address = self.name and host_name(connection) in self.addresses()
        return self.homes[: 1 + self.is_at_host(connection)] if by_address else ()

    def offers_names(self, connection: HTTPConnection) -> bool:
        """At home, a club's table lists its members' names, as a new address forgets who is who."""
        return self.name is not None and not self.public_origin(connection)

    def may_invite(self, connection: HTTPConnection) -> bool:
        return self.tunnel is not None and self.is_at_host(connection)

    def is_at_host(self, connection: HTTPConnection) -> bool:
        """Whether someone at this very computer asks. A tunnel's visitors come from it too."""
        if self.public_origin(connection) or any(map(connection.headers.get, _OF_A_PROXY)):
            return False
        ours = ("127.0.0.1", "::1", "localhost", self.name, *self.addresses())
        # The name counts too: any site can point its own at loopback.
        sender, asked = connection.client, host_name(connection)
        return bool(sender and sender.host in ours and asked in ours)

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
            return urlsplit("//" + host).hostname or "0.0.0.0"
    return "0.0.0.0"
