"""Ports for a host who should not have to know of them."""

import socket
from contextlib import suppress
from typing import Final

from resistance.web.serving.household import Household
from resistance.web.serving.server import listen

_TRIED: Final = 50
_REMEMBERED: Final = 4


def listen_anywhere(host: str, port: int, household: Household) -> list[socket.socket]:
    """On each port that a bookmark may name and that is free, or else on a new one."""
    listeners, before = [], household.remembered.ports
    for known in dict.fromkeys([port, *before]):
        with suppress(OSError):
            listeners.append(_listen_alone(host, known))
    if listeners:
        return listeners
    for other in range(port + 1, min(port + _TRIED, 2**16)):
        with suppress(OSError):
            listener = _listen_alone(host, other)
            household.update(ports=(*before, other)[-_REMEMBERED:])
            return [listener]
    return [listen(host, port)]


def _listen_alone(host: str, port: int) -> socket.socket:
    """Windows and macOS would give us all addresses beside a program that has loopback."""
    if host == "0.0.0.0":
        listen("127.0.0.1", port).close()
    return listen(host, port)
