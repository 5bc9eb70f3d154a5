"""Writing straight to a socket that is keeping up.

By way of ASGI a message costs a task switch and six nested calls, which at a full table come to
more than playing the action does.
"""

import asyncio
from collections.abc import Callable

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

_STATE_KEY = "hbj.shortcut"
_BACKLOG_BYTES = 32 * 1024


class SocketWithShortcut(WebSocketsSansIOProtocol):
    """For a server that compresses nothing."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {_STATE_KEY: self._send_at_once}

    def _send_at_once(self, message: str) -> bool:
        transport = self.transport
        if transport.is_closing() or transport.get_write_buffer_size() > _BACKLOG_BYTES:
            return False
        transport.write(Frame(Opcode.TEXT, message.encode()).serialize(mask=False))
        return True


def shortcut_of(socket: WebSocket) -> Callable[[str], bool] | None:
    shortcut: Callable[[str], bool] | None = socket.scope.get("state", {}).get(_STATE_KEY)
    return shortcut
