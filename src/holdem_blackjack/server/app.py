"""The web application."""

import asyncio
import logging
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ..model.errors import GameError
from ..store.errors import StoreError
from . import sockets
from .coach import drills, hands, hints, lookup, progress, sessions, stats, tutorial
from .errors import error_response
from .guards import Guards
from .routes import guests, pages, rooms, structures, tournaments
from .site import Site

log = logging.getLogger(__name__)


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        tidying = asyncio.create_task(site.drop_idle_rooms())
        yield
        tidying.cancel()
        await site.stop_rooms()
        site.close()

    # Windows' registry can call .js plain text, which browsers refuse as a module.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.site = site
    coach = (sessions, hands, drills, hints, progress, tutorial, lookup, stats)
    for routes in (pages, guests, rooms, structures, tournaments, sockets, *coach):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    app.add_middleware(Guards, addresses=site.addresses)
    for kind in (GameError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _explain)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, StoreError):
        log.error("%s", error)
    if isinstance(error, GameError):
        return error_response(error)
    if isinstance(error, HTTPException):
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            # A person has mistyped an address. Relative, so that it holds under a sub-path.
            return RedirectResponse("../" * (request.scope["path"].count("/") - 1) or "./")
        body = {"code": error.detail.lower().replace(" ", "_"), "message": f"{error.detail}."}
        return JSONResponse(body, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return error_response(GameError("bad_request", f"{first['loc'][-1]}: {first['msg']}"))
    return error_response(GameError("bad_request", "the request was cut short"))
