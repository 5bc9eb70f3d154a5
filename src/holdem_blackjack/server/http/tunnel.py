"""Visitors who come through the tunnel of `hbj serve --share`.

The tunnel's program runs on this computer, so its connections look local. It therefore gets a port
of its own, and nothing that arrives there is local, whatever its headers say.
"""

import ipaddress

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

_UNKNOWN = "unknown"


class TunnelVisitors:
    def __init__(self, app: ASGIApp, port: int | None) -> None:
        self._app, self._listener = app, ("127.0.0.1", port)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if tuple(scope.get("server") or ()) == self._listener:
            scope["client"] = (_visitor(Headers(scope=scope)), 0)
            scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
        await self._app(scope, receive, send)


def _visitor(headers: Headers) -> str:
    """Cloudflare sets this header itself, whereas it only adds to a visitor's X-Forwarded-For."""
    try:
        address = ipaddress.ip_address(",".join(headers.getlist("cf-connecting-ip")))
    except ValueError:
        return _UNKNOWN
    return str(address) if address.is_global else _UNKNOWN
