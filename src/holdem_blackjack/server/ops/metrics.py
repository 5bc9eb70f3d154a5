"""Prometheus metrics. No label names a room or a person, and each has few values."""

import asyncio
import logging
import time
from collections.abc import Iterator

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..services import EVERYONE, Services

log = logging.getLogger(__name__)

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_ROOMS = (1, 2, 5, 10, 25, 50, 100, 250)
_LAG_PROBE_SECONDS = 0.25
_COUNTERS = {
    "steps": "Changes to rooms that this node committed.",
    "actions": "Moves by people and bots that this node committed.",
    "hands": "Finished hands that this node committed.",
    "lost_races": "Commits that another node's came before.",
    "reloads": "Open rooms that had to be read afresh.",
    "outages": "Times that the database went away, or would take no writes.",
}


class _NodeCollector(Collector):
    """Read only when scraped, so play pays for no more than adding to integers."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[Metric]:
        services, node = self._services, self._services.node
        open_rooms = len(services.open_rooms.actors)
        yield GaugeMetricFamily("hbj_sockets", "Open sockets.", services.sockets[EVERYONE])
        yield GaugeMetricFamily("hbj_open_rooms", "Rooms in memory.", open_rooms)
        yield GaugeMetricFamily("hbj_live_nodes", "Nodes alive, with this one.", len(node.alive))
        yield GaugeMetricFamily("hbj_database_up", "1 while it takes writes.", node.is_up)
        for name, meaning in _COUNTERS.items():
            yield CounterMetricFamily(f"hbj_{name}", meaning, getattr(node.counters, name))


class Metrics:
    def __init__(self, services: Services) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        own.register(_NodeCollector(services))
        self.requests = Counter(
            "hbj_http_requests", "HTTP requests answered.", ["route", "status"], registry=own
        )
        self.request_seconds = Histogram(
            "hbj_http_request_seconds", "Time to a reply's start.", buckets=_SECONDS, registry=own
        )
        self._refusals = Counter(
            "hbj_refusals", "Requests and messages answered with an error.", ["code"], registry=own
        )
        self._lag = Histogram(
            "hbj_loop_lag_seconds", "How late a timer fires.", buckets=_SECONDS, registry=own
        )
        self._commit_seconds = Histogram(
            "hbj_commit_seconds", "Time for a transaction.", buckets=_SECONDS, registry=own
        )
        self._commit_rooms = Histogram(
            "hbj_commit_rooms", "Rooms that share a transaction.", buckets=_ROOMS, registry=own
        )
        services.node.counters.on_commit = self._committed

    def _committed(self, seconds: float, rooms: int) -> None:
        self._commit_seconds.observe(seconds)
        self._commit_rooms.observe(rooms)

    def refused(self, code: str) -> None:
        self._refusals.labels(code).inc()

    async def measure_loop_lag(self) -> None:
        while True:
            due = time.monotonic() + _LAG_PROBE_SECONDS
            await asyncio.sleep(_LAG_PROBE_SECONDS)
            self._lag.observe(max(0.0, time.monotonic() - due))


class RequestMetrics:
    """Counts HTTP requests. Sockets pass untouched."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._time(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _time(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, has_replied = time.monotonic(), False

        async def send_and_count(message: Message) -> None:
            nonlocal has_replied
            if message["type"] == "http.response.start":
                has_replied = True
                self._count(scope, message["status"], time.monotonic() - began)
            await send(message)

        try:
            await self._app(scope, receive, send_and_count)
        except Exception:
            if not has_replied:
                self._count(scope, 500, time.monotonic() - began)
            raise

    def _count(self, scope: Scope, status: int, seconds: float) -> None:
        # The template, since a path may hold a room's id, or anything that a visitor likes.
        is_static = scope["path"].startswith("/static/")
        route = "/static" if is_static else getattr(scope.get("route"), "path", "other")
        self._metrics.requests.labels(route, status).inc()
        self._metrics.request_seconds.observe(seconds)
        fields = {"event": "request", "route": route, "status": status, "seconds": seconds}
        log.debug("a request was answered", extra=fields)
