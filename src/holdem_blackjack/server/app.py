"""The web application."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ..model.errors import GameError
from ..protocol.http import Problem
from ..store.db.errors import StoreError
from . import scheduler
from .errors import JsonResponse, error_response
from .http.clubs.routers import ROUTERS as CLUB_ROUTERS
from .http.coach import (
    archives,
    drills,
    habits,
    hands,
    hints,
    importing,
    lookup,
    progress,
    sessions,
    shares,
    stats,
    tutorial,
)
from .http.guards import Guards
from .http.networks import Access
from .http.routes import (
    devices,
    downloads,
    guests,
    keys,
    lan,
    operations,
    pages,
    rooms,
    seats,
    static,
    structures,
    tournaments,
)
from .http.tunnel import TunnelVisitors
from .ops.health import Health
from .ops.metrics import Metrics, RequestMetrics
from .services import Services
from .ws import endpoint as sockets

log = logging.getLogger(__name__)


def create_app(services: Services, access: Access | None = None) -> FastAPI:
    access, metrics = access or Access(), Metrics(services)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            await services.start()
        except StoreError as error:
            log.error("%s", error, extra={"event": "start_failed"})
            raise
        watching = asyncio.create_task(metrics.measure_loop_lag())
        starting = asyncio.create_task(scheduler.run(services))
        yield
        watching.cancel()
        starting.cancel()
        await services.stop_rooms()
        services.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.services, app.state.access = services, access
    app.state.metrics, app.state.health = metrics, Health(services)
    coach = (sessions, hands, drills, hints, progress, tutorial, lookup, stats, habits)
    my_data = (importing, archives, shares)
    public = (guests, keys, devices, rooms, seats, downloads, structures, tournaments, sockets)
    for routes in (pages, static, operations, lan, *public, *coach, *my_data):
        app.include_router(routes.router)
    for router in CLUB_ROUTERS:
        app.include_router(router)
    app.add_middleware(Guards, addresses=services.addresses, access=access)
    app.add_middleware(RequestMetrics, metrics=metrics)
    app.add_middleware(TunnelVisitors, port=access.tunnel_port)
    for kind in (GameError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _explain)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            # A person has mistyped an address. Relative, so that it holds under a sub-path.
            return RedirectResponse("../" * (request.scope["path"].count("/") - 1) or "./")
        problem = Problem(error.detail.lower().replace(" ", "_"), f"{error.detail}.")
        return JsonResponse(problem, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        error = GameError("bad_request", f"{first['loc'][-1]}: {first['msg']}")
    if not isinstance(error, GameError):
        error = GameError("bad_request", "the request was cut short")
    # An outage is logged once, when it begins, and not again for each request.
    if isinstance(error, StoreError) and request.app.state.services.node.is_up:
        log.error("%s", error, extra={"event": "request_failed", "code": error.code})
    request.app.state.metrics.refused(error.code)
    return error_response(error)
