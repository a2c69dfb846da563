"""Announces the installation's name by multicast DNS, at whatever address it has now."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from ipaddress import IPv4Address, ip_address
from threading import Event
from typing import Final

from zeroconf import Error, IPVersion, ServiceInfo, Zeroconf

from resistance.work import Crew

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS: Final = 2
_KIND: Final = "_http._tcp.local."


@contextmanager
def announced(name: str, port: int, addresses: Callable[[], Sequence[str]]) -> Iterator[None]:
    """Only on the network of the first address, which the QR code has too, and only if private."""
    stopping = Event()
    # It complains of every network that goes away.
    logging.getLogger("zeroconf").setLevel(logging.CRITICAL)

    def follow() -> None:
        while not stopping.is_set():
            best = addresses()[:1]
            with ExitStack() as announcing:
                if best and isinstance(own := ip_address(best[0]), IPv4Address) and own.is_private:
                    try:
                        _announce(announcing, name, port, own)
                    except (OSError, Error) as error:
                        logger.warning("The name %s cannot be announced: %r", name, error)
                while addresses()[:1] == best and not stopping.wait(_LOOK_EVERY_SECONDS):
                    pass

    following = Crew("local-name", 1).start(follow)
    try:
        yield
    finally:
        stopping.set()
        following.result()


def _announce(announcing: ExitStack, name: str, port: int, address: IPv4Address) -> None:
    responder = announcing.enter_context(Zeroconf([str(address)], ip_version=IPVersion.V4Only))
    service = f"{name.removesuffix('.local')}.{_KIND}"
    info = ServiceInfo(_KIND, service, port, addresses=[address.packed], server=f"{name}.")
    # Without asking first, as a cache may still hold our own word from before a crash.
    responder.register_service(info, cooperating_responders=True)
