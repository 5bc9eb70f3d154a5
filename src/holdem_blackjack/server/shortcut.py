"""Writing straight to a socket that is keeping up.

By way of ASGI a message costs a task switch and six nested calls, which at a full table come to
more than playing the action does.
"""

import asyncio
from collections.abc import Callable

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_STATE_KEY = "hbj.shortcut"
_BACKLOG_BYTES = 32 * 1024
# RFC 6455, section 5.2: a whole text message, whose length is in the next two bytes.
_TEXT_FRAME = b"\x81\x7e"
_TWO_BYTE_LENGTHS = range(126, 2**16)


class SocketWithShortcut(WebSocketsSansIOProtocol):
    """For a server that compresses nothing."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {_STATE_KEY: self._send_at_once}

    def _send_at_once(self, message: str) -> bool:
        transport, text = self.transport, message.encode()
        if transport.is_closing() or transport.get_write_buffer_size() > _BACKLOG_BYTES:
            return False
        if len(text) not in _TWO_BYTE_LENGTHS:
            return False
        transport.write(_TEXT_FRAME + len(text).to_bytes(2) + text)
        return True


def shortcut_of(socket: WebSocket) -> Callable[[str], bool] | None:
    shortcut: Callable[[str], bool] | None = socket.scope.get("state", {}).get(_STATE_KEY)
    return shortcut
