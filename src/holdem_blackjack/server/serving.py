"""Listening on a port, and running the application there."""

import contextlib
import errno
import socket
import sys
from collections.abc import Callable

import uvicorn

from ..model.errors import GameError
from . import limits
from .app import create_app
from .site import Site

HEARTBEAT_SECONDS = 20

_STUCK_CONNECTION_MS = 60_000


def listen(port: int, *, lan: bool = False) -> socket.socket:
    try:
        listener = socket.create_server(("" if lan else "127.0.0.1", port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = "it is in use, perhaps by another hbj serve"
        else:
            reason = (error.strerror or "").partition(" (")[0].lower()
        advice = f"Choose another, such as: hbj serve --port {8022 if port != 8022 else 8023}"
        raise GameError("cannot_listen", f"cannot open port {port}: {reason}. {advice}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Or a peer that never reads would keep its closed socket alive for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STUCK_CONNECTION_MS)
    return listener


class RoomServer(uvicorn.Server):
    def __init__(self, site: Site, on_ready: Callable[[], object]) -> None:
        config = uvicorn.Config(
            create_app(site),
            log_config=None,
            access_log=False,  # A room's address is its invitation.
            server_header=False,
            ws_max_size=limits.FRAME_BYTES,
            ws_per_message_deflate=False,  # It more than doubles a socket's memory.
            ws_ping_interval=HEARTBEAT_SECONDS,
            ws_ping_timeout=HEARTBEAT_SECONDS,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._site, self._on_ready = site, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        _allow_many_sockets()
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._site.stop_rooms()  # First, so that closing sockets marks nobody absent.
        await super().shutdown(sockets)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.SOCKETS + 1000
        if most != resource.RLIM_INFINITY:
            wanted = min(wanted, most)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))
