"""Prometheus metrics at /metrics. They are counts of the whole server, and name no table."""

import time
from collections.abc import Iterator
from typing import Final

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector, make_asgi_app
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from resistance.web.site import Site

_BUCKETS: Final = (0.0025, 0.01, 0.025, 0.1, 0.25, 1, 5)


class _Counts(Collector):
    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        hall, limits = self._site.hall, self._site.limits
        yield GaugeMetricFamily("resistance_tables", "Tables in memory", hall.tables_in_memory)
        yield GaugeMetricFamily("resistance_sockets", "Open WebSockets", limits.sockets[None])
        yield GaugeMetricFamily("resistance_full", "Whether newcomers are refused", hall.load.full)
        refusals = {**limits.refusals, "server_busy": hall.load.refusals}
        for name, about, label, counts in (
            ("resistance_appends", "Writes to tables' logs", "outcome", hall.store.appends),
            ("resistance_refusals", "Requests refused by a limit", "limit", refusals),
        ):
            family = CounterMetricFamily(name, about, labels=[label])
            for value, count in counts.items():
                family.add_metric([value], count)
            yield family


class Metrics:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        registry = CollectorRegistry()
        registry.register(_Counts(site))
        ProcessCollector(registry=registry)
        self._app = app
        self._page = make_asgi_app(registry)
        self._seconds = Histogram(
            "resistance_request_seconds",
            "From a request to the start of its answer",
            ["handler", "status"],
            buckets=_BUCKETS,
            registry=registry,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if scope["path"] == "/metrics":
            await self._page(scope, receive, send)
            return None
        started = time.perf_counter()

        async def send_and_count(message: Message) -> None:
            if message["type"] == "http.response.start":
                labelled = self._seconds.labels(_handler(scope), message["status"])
                labelled.observe(time.perf_counter() - started)
            await send(message)

        return await self._app(scope, receive, send_and_count)


def _handler(scope: Scope) -> str:
    """Such as `api.command`. A path would hold a table's code."""
    endpoint = scope.get("endpoint")
    name = getattr(endpoint, "__name__", None)
    if name is None:
        return "other"
    part = endpoint.__module__.removesuffix(".routes").rpartition(".")[2]
    # People's dashboards know the table's page by this label.
    return f"{'table_page' if part == 'table' else part}.{name}"
