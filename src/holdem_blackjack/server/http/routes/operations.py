"""What proxies and monitors ask."""

from fastapi import Request, Response
from prometheus_client.exposition import choose_encoder

from ....protocol.http import Problem
from ...errors import JsonResponse
from ..addresses import is_proxied
from ..routing import new_router

router = new_router()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    if problem := await request.app.state.health.problem():
        return JsonResponse(problem, 503)
    return JsonResponse({"status": "ok"})


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    if not _is_from_a_scraper(request):
        message = "Metrics are for the addresses in --metrics-from, and never through a proxy."
        return JsonResponse(Problem("forbidden", message), 403)
    encode, kind = choose_encoder(request.headers.get("accept", ""))
    return Response(encode(request.app.state.metrics.registry), headers={"Content-Type": kind})


def _is_from_a_scraper(request: Request) -> bool:
    """Proxied requests are refused: behind a local proxy, everyone has a trusted address."""
    if request.client is None or is_proxied(request):
        return False
    is_under_the_sub_path = request.scope["raw_path"] != b"/metrics"
    return not is_under_the_sub_path and request.client.host in request.app.state.access.scrapers
