"""A table's link, as people paste it."""

import re
from ipaddress import ip_address
from typing import Final, NamedTuple, Self
from urllib.parse import urlsplit

from resistance.client.errors import ClientError

_PATH: Final = re.compile(r"((?:/[\w.~%-]+)*)/t/([a-z0-9]+)(?:/screen)?/?", re.I | re.ASCII)


class Link(NamedTuple):
    """`server` is the scheme, the host and any prefix that a proxy adds."""

    server: str
    code: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """With no scheme, a nearby host is taken as http and any other as https."""
        text = text.strip()
        try:
            parts = urlsplit(text if "://" in text else f"//{text}")
            host, path = parts.hostname or "", _PATH.fullmatch(parts.path)
            scheme = parts.scheme or ("http" if _is_nearby(host) else "https")
            plain = host.encode("idna") and not re.search(r"[@\s\x00-\x1f\x7f]", parts.netloc)
            if path and plain and scheme in ("http", "https") and parts.port != 0:
                return cls(f"{scheme}://{parts.netloc.lower()}{path[1]}", path[2].upper())
        except ValueError:
            pass
        raise ClientError("bad_link", link=text)

    def __str__(self) -> str:
        return f"{self.server}/t/{self.code}"

    @property
    def api(self) -> str:
        return f"{self.server}/api/tables/{self.code}"

    @property
    def events(self) -> str:
        return "ws" + self.api.removeprefix("http") + "/events"

    @property
    def nearby(self) -> bool:
        """On this machine or the home network, where the system's proxy could not reach it."""
        return _is_nearby(urlsplit(self.server).hostname or "")


def _is_nearby(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(".local")
