"""Addresses, written as browsers write them."""

import re
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit


def origin_of(url: str) -> str | None:
    """None unless it is a web address with no path."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
        name = (parts.hostname or "").encode("idna").decode()
        if parts.scheme in ("http", "https") and re.fullmatch(r"[\w.:-]+", name) and not extras:
            return origin_for(name, parts.port, parts.scheme)
    return None


def origin_for(address: str, port: int | None, scheme: str = "http") -> str:
    host = f"[{address}]" if ":" in address else address
    usual = port in (None, {"http": 80, "https": 443}[scheme])
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}"


def is_local(host: str) -> bool:
    """Whether this name means "this very device" wherever it is used."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
