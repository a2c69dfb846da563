"""A server's settings as a value, and several processes that serve one port by them."""

import logging
import multiprocessing
import signal
import socket
import sys
from dataclasses import dataclass
from functools import partial

from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from resistance.storage import CannotOpen, Store
from resistance.tables.decisions.situation import Pace
from resistance.tables.hosting.hall import Hall, Keeping
from resistance.web.app import create_app
from resistance.web.guards.limits import Limits
from resistance.web.serving.addresses import addresses_of
from resistance.web.serving.logs import log_to_stderr
from resistance.web.serving.server import calm_collector, config_for, handles_of, room_for_sockets
from resistance.web.site import Site
from resistance.work import beside

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Setup:
    database: str
    host: str
    port: int
    public_url: str | None
    pace: Pace
    keeping: Keeping
    most_sockets: int
    compression: int
    trusted_proxies: list[str]
    metrics: bool

    def site(self, store: Store) -> Site:
        hall = Hall(store, self.pace, self.keeping)
        most_sockets = room_for_sockets(self.most_sockets)
        limits = Limits(enforced=self.pace.rate_limits, most_sockets=most_sockets)
        return Site(hall, self.port, addresses_of(self.host), self.public_url, limits)


def run_workers(setup: Setup, listener: socket.socket, count: int) -> None:
    """Until a signal ends it. A worker that dies or hangs is replaced."""
    app = partial(_worker_app, setup)
    config = config_for(app, setup.compression, setup.trusted_proxies, factory=True, workers=count)
    Multiprocess(config, handles_of(listener)).run()


def _worker_app(setup: Setup) -> Starlette:
    log_to_stderr()
    beside("parent", _stop_with_parent)
    try:
        store = Store(setup.database)
    except CannotOpen as error:
        logger.error("A worker cannot open the database: %s", error.params.get("cause", error.code))
        sys.exit(1)
    app = create_app(setup.site(store), metrics=setup.metrics)
    calm_collector()
    return app


def _stop_with_parent() -> None:
    """Or after a SIGKILL, workers that nobody watches would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
