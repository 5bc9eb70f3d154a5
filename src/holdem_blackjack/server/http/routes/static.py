"""The browser client's script, stylesheet, icons and manifest, and which release they are."""

import re

from fastapi import HTTPException, Request, Response
from fastapi.responses import PlainTextResponse

from ..routing import AppServices, new_router

router = new_router()

_BUILT_NAME = re.compile(r"main-[0-9a-f]+\.(js|css)")


@router.api_route("/static/{name}", methods=["GET", "HEAD"])
async def static_file(services: AppServices, name: str, request: Request) -> Response:
    if (file := services.deps.client_files.static.get(name)) is None:
        # During an upgrade another node may have it, and a 503 makes the proxy ask that one.
        may_be_elsewhere = services.node.is_shared and _BUILT_NAME.fullmatch(name)
        raise HTTPException(503 if may_be_elsewhere else 404)
    headers = {"Cache-Control": file.cache_control, "Vary": "Accept-Encoding"}
    if file.gzipped and "gzip" in request.headers.get("accept-encoding", ""):
        headers["Content-Encoding"] = "gzip"
        return Response(file.gzipped, headers=headers, media_type=file.media_type)
    return Response(file.content, headers=headers, media_type=file.media_type)


@router.get("/release")
async def release(services: AppServices) -> Response:
    """An open page compares this with its own."""
    return PlainTextResponse(services.deps.client_files.release)
