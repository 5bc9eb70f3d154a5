"""Listening on a port, and running the application there."""

import asyncio
import contextlib
import errno
import gc
import logging
import socket
import sys
from collections.abc import Callable
from types import FrameType

import uvicorn

from ...model.errors import GameError, SettingsError
from ...model.text import quoted
from .. import limits
from ..app import create_app
from ..http.networks import Access
from ..services import Services

log = logging.getLogger(__name__)

_PING_SECONDS = 20
# On Windows, asyncio's usual loop stops listening for good after one failed accept (CPython issue
# 93821), and its other loop takes only 512 sockets.
_EVENT_LOOP = "winloop:new_event_loop" if sys.platform == "win32" else "auto"

_STUCK_CONNECTION_MS = 60_000
_NOT_OUR_ADDRESS = (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT, errno.EINVAL)
_OPEN_FILES_ON_ANY_MAC = 10_240
"""macOS starts at 256, and refuses a limit above its real one, which it reports as infinite."""
_SECONDS_FOR_COMMITS = 2
_SECONDS_FOR_OUTBOXES = 0.02
_SECONDS_FOR_REQUESTS = 2
# A collection over every table's objects pauses them all. Play frees what it allocates, but at 500
# tables the count swings by tens of thousands of objects. The first threshold is above that, so
# only new connections and real garbage start a collection, and the other two can be small.
_GC_THRESHOLDS = (100_000, 1, 1)


def listen(port: int, host: str = "127.0.0.1") -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)[0]
        is_everywhere = address[0] == "::" and socket.has_dualstack_ipv6()
        if address[0] == "0.0.0.0" or is_everywhere:
            # Windows and macOS would let another program keep the address that the host opens.
            socket.create_server(("127.0.0.1", port)).close()
        listener = socket.create_server(
            address, family=family, backlog=2048, dualstack_ipv6=is_everywhere
        )
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(error, host, port) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Or a peer that never reads would keep its closed socket alive for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STUCK_CONNECTION_MS)
    return listener


def _cannot_listen(error: OSError | UnicodeError, host: str, port: int) -> GameError:
    if isinstance(error, socket.gaierror | UnicodeError) or error.errno in _NOT_OUR_ADDRESS:
        message = f"--host must be an address of this computer, not {quoted(host)}"
        return SettingsError("bad_setting", message)
    if error.errno == errno.EADDRINUSE:
        reason = "it is in use, perhaps by another hbj serve"
    else:
        reason = (error.strerror or "").partition(" (")[0].lower()
    advice = f"Choose another, such as: hbj serve --port {8022 if port != 8022 else 8023}"
    return GameError("cannot_listen", f"cannot open port {port}: {reason}. {advice}")


class RoomServer(uvicorn.Server):
    def __init__(
        self,
        services: Services,
        on_ready: Callable[[], object],
        access: Access | None = None,
        on_draining: Callable[[], object] = lambda: None,
    ) -> None:
        self._app = create_app(services, access)
        config = uvicorn.Config(
            self._app,
            forwarded_allow_ips=self._app.state.access.proxies.with_ipv4_mapped(),
            loop=_EVENT_LOOP,
            log_config=None,
            access_log=False,  # A room's address is its invitation.
            server_header=False,
            ws="websockets-sansio",
            ws_max_size=limits.FRAME_BYTES,
            ws_per_message_deflate=False,  # It more than doubles a socket's memory.
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            timeout_graceful_shutdown=_SECONDS_FOR_REQUESTS,
        )
        super().__init__(config)
        self._services, self._on_ready, self._on_draining = services, on_ready, on_draining

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        _allow_many_sockets()
        await super().startup(sockets)
        self._watching = asyncio.create_task(self._app.state.health.watch())
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._services.node.is_draining = True
        self._watching.cancel()
        self._on_draining()
        log.info("the room is closing", extra={"event": "draining"})
        for server in self.servers:
            server.close()
        # The rooms first, so that closing their sockets marks nobody absent.
        stopping = asyncio.create_task(self._services.stop_rooms())
        await asyncio.wait([stopping], timeout=_SECONDS_FOR_COMMITS)
        await asyncio.sleep(_SECONDS_FOR_OUTBOXES)
        await super().shutdown(sockets)  # It closes each socket with 1012, "service restart".

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn's own raises the signal again afterwards, but draining is a success."""
        self.should_exit = True


def tune_gc() -> None:
    """Call it once everything is imported: what exists by then is never examined again."""
    gc.freeze()
    gc.set_threshold(*_GC_THRESHOLDS)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (_OPEN_FILES_ON_ANY_MAC, limits.SOCKETS + 1000):
            allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, allowed), most))
