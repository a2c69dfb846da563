"""How much one address or device may ask of a server. docs/hosting.md states each figure."""

import asyncio
import math
from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Final

from starlette.types import Scope

from resistance.tables.errors import TooFast
from resistance.web.guards.rates import Meter, Rate

# Each is named by the error that refuses it.
RATES: Final = {
    "too_many_requests": Rate(5000, 500),
    "too_many_new_tables": Rate(1000, 1 / 10),
    "too_many_guesses": Rate(120, 1 / 6),
    "too_many_joins": Rate(100, 1),
    "too_many_claims": Rate(20, 1 / 15),
    "too_many_move_codes": Rate(30, 1 / 10),
    "too_many_commands": Rate(200, 10),
    "too_many_new_clubs": Rate(200, 1 / 60),
    "too_many_club_changes": Rate(200, 1),
    "too_many_club_files": Rate(120, 1 / 10),
    "too_many_analyses": Rate(300, 3),
}
MOST_SOCKETS: Final = 20_000
MOST_SOCKETS_OF_AN_ADDRESS: Final = 4000
MOST_SOCKETS_OF_AN_ADDRESS_AT_A_TABLE: Final = 200
# A flood that waits for its answers is slowed by this, and no answer comes sooner for a right code.
REFUSE_AFTER_SECONDS: Final = 0.1
LONGEST_WAIT_SECONDS: Final = 1.0
_KNOWN_CODES_KEPT: Final = 50_000


class Limits:
    """The counts of one server. Unless `enforced`, only `most_sockets` holds."""

    def __init__(self, *, enforced: bool = True, most_sockets: int = MOST_SOCKETS) -> None:
        self.enforced = enforced
        self.most_sockets = most_sockets
        self.sockets: Counter[Hashable] = Counter()
        self.refusals = Counter(dict.fromkeys([*RATES, "too_many_sockets"], 0))
        self.meters = {name: Meter(rate) for name, rate in RATES.items()}
        self._known: set[tuple[str, str]] = set()
        self._known_before: set[tuple[str, str]] = set()

    def spend(self, limit: str, caller: Hashable) -> None:
        """Raises TooFast."""
        if self.enforced:
            self.check(limit, caller)
            self.meters[limit].spend(caller)

    async def pace(self, address: str, cost: int = 1) -> None:
        """Wait for a request's turn. Raises TooFast if that would take too long."""
        if self.enforced:
            meter = self.meters["too_many_requests"]
            if (wait := meter.wait(address, cost)) > LONGEST_WAIT_SECONDS:
                self.check("too_many_requests", address, cost)
            meter.spend(address, cost)
            if wait > 0:
                await asyncio.sleep(wait)

    def check(self, limit: str, caller: Hashable, cost: int = 1) -> None:
        if (wait := self.meters[limit].wait(caller, cost)) > 0:
            self.refusals[limit] += 1
            raise TooFast(limit, seconds=math.ceil(wait))

    def knows(self, address: str, code: str) -> bool:
        """Whether this address has lately used this code, which is then no guess."""
        return (address, code) in self._known or (address, code) in self._known_before

    def learn(self, address: str, code: str) -> None:
        self._known.add((address, code))
        if len(self._known) >= _KNOWN_CODES_KEPT:
            self._known, self._known_before = set(), self._known


def address_of(scope: Scope) -> str:
    return _network(client[0]) if (client := scope.get("client")) else ""


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    """One household has a whole IPv6 network to pick addresses from."""
    try:
        address = ip_address(host)
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
