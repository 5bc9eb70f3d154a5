"""What every request passes through: the sub-path, the reasons to refuse it, the headers."""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...model.errors import Refused
from ...store.db.errors import StoreError
from .. import limits
from ..errors import error_response, too_fast
from ..room.node import Node
from .addresses import Addresses, host_of
from .networks import Access

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "media-src data:; connect-src 'self' {sockets}; manifest-src 'self'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_RATE_LIMIT_KEY = "hbj.address"


def address_of(request: HTTPConnection) -> str:
    """The client's address, as the rate limits count it."""
    address: str = request.scope[_RATE_LIMIT_KEY]
    return address


def _outage(request: HTTPConnection) -> StoreError | None:
    """Refuse at once, so that a proxy tries another node and no thread waits on the database."""
    node: Node = request.app.state.services.node
    return node.outage if node.is_shared and request.scope["path"].startswith("/api/") else None


class Guards:
    def __init__(self, app: ASGIApp, addresses: Addresses, access: Access) -> None:
        self._app, self._addresses, self._access = app, addresses, access
        self._requests = limits.RateLimiter(limits.REQUESTS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request, app, prefix = HTTPConnection(scope), self._app, self._addresses.prefix
        scope[_RATE_LIMIT_KEY] = self._access.rate_limit_key(
            request.client.host if request.client else ""
        )
        # Some proxies strip the sub-path and some pass it on.
        if prefix and scope["path"].startswith(f"{prefix}/"):
            scope["path"] = scope["path"].removeprefix(prefix)
        elif prefix and scope["path"] == prefix and scope["type"] == "http":
            app = RedirectResponse(f"{prefix}/")
        if refusal := self._refusal(request) or _outage(request):
            request.app.state.metrics.refused(refusal.code)
            app = error_response(refusal)
        if scope["type"] == "websocket":
            return await app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(request, MutableHeaders(scope=message))
            await send(message)

        return await app(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> Refused | None:
        if not self._requests.spend(address_of(request)):
            return too_fast("requests from your address")
        if not self._addresses.allows_origin(request):
            reason = "this page is not the room's own; behind a proxy, pass --public-url"
            return Refused("bad_origin", reason)
        return None

    def _add_headers(self, request: HTTPConnection, headers: MutableHeaders) -> None:
        # The socket's hosts are named, since older Safari does not count a socket as 'self'.
        hosts = {host_of(request), urlsplit(self._addresses.public or "").netloc}
        names = sorted(host for host in hosts if host and not host.startswith("["))
        sockets = " ".join(f"{scheme}://{host}" for host in names for scheme in ("ws", "wss"))
        headers["Content-Security-Policy"] = _POLICY.format(sockets=sockets)
        headers["X-Content-Type-Options"] = "nosniff"
        headers["Referrer-Policy"] = "same-origin"  # A room's URL lets anyone in.
        headers["X-Robots-Tag"] = "noindex"
        if request.scope["path"].startswith("/api/"):
            headers["Cache-Control"] = "no-store"
        headers.setdefault("Cache-Control", "no-cache")
