"""Prometheus metrics. No label names a room or a person, and each has few values."""

import asyncio
import logging
import time

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .site import Site

log = logging.getLogger(__name__)

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_LAG_PROBE_SECONDS = 0.25


class Metrics:
    def __init__(self, site: Site) -> None:
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self.sockets = Gauge("hbj_sockets", "Open sockets.", registry=own)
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

    def refused(self, code: str) -> None:
        self._refusals.labels(code).inc()

    async def watch_the_loop(self) -> None:
        while True:
            due = time.monotonic() + _LAG_PROBE_SECONDS
            await asyncio.sleep(_LAG_PROBE_SECONDS)
            self._lag.observe(max(0.0, time.monotonic() - due))


class Metering:
    """Counts requests and sockets. A socket's messages pass untouched."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._time(scope, receive, send)
        elif scope["type"] == "websocket":
            with self._metrics.sockets.track_inprogress():
                await self._app(scope, receive, send)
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
        route = getattr(scope.get("route"), "path", "other")
        self._metrics.requests.labels(route, status).inc()
        self._metrics.request_seconds.observe(seconds)
        fields = {"event": "request", "route": route, "status": status, "seconds": seconds}
        log.debug("a request was answered", extra=fields)
