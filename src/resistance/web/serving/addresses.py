"""This machine's addresses on the home network, found without asking any other host."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from typing import Final

import ifaddr
import psutil

from resistance.web.origins import is_local

REFRESH_SECONDS: Final = 10
_VIRTUAL: Final = (
    *("docker", "br-", "veth", "virbr", "virtual", "vmnet", "vmware", "vbox", "bridge"),
    *("tun", "tap", "wg", "wsl", "hyper-v", "tailscale", "zerotier", "vpn"),
)


def addresses_of(bound: str) -> Callable[[], tuple[str, ...]]:
    """Where other devices can reach a socket that is bound to this address."""
    if ip_address(bound).is_unspecified:
        return home_addresses
    return lambda: () if is_local(bound) else (bound,)


def home_addresses() -> tuple[str, ...]:
    """Looked up afresh now and then, since a laptop may join the Wi-Fi after the server starts."""
    return _look_up(int(time.monotonic() // REFRESH_SECONDS))


@lru_cache(maxsize=1)
def _look_up(_period: int) -> tuple[str, ...]:
    unplugged = _unplugged()
    return ranked(
        (str(adapter.nice_name), address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and address.ip not in unplugged
    )


def _unplugged() -> set[str]:
    """Windows lists an adapter that is down with the address that it last had."""
    found: dict[bool, set[str]] = {True: set(), False: set()}
    with suppress(OSError):
        states = psutil.net_if_stats()
        for name, addresses in psutil.net_if_addrs().items():
            found[name not in states or states[name].isup] |= {each.address for each in addresses}
    return found[False] - found[True]


def ranked(found: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """Adapters' IPv4 addresses, those likeliest to be the home Wi-Fi first."""

    def unlikeliness(entry: tuple[str, str]) -> tuple[bool, ...]:
        adapter, address = entry
        return (
            IPv4Address(address).is_link_local,
            any(word in adapter.lower() for word in _VIRTUAL),
            not address.startswith("192.168."),
            not IPv4Address(address).is_private,
        )

    usable = [entry for entry in found if not is_local(entry[1])]
    return tuple(dict.fromkeys(address for _, address in sorted(usable, key=unlikeliness)))
