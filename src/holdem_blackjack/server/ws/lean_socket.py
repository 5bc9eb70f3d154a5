"""uvicorn's WebSocket, spared two kinds of work that add up at hundreds of tables.

By way of ASGI a message costs a task switch and six nested calls, so there is a shortcut to a
socket that is keeping up. And a peer that has just spoken need not be asked if it is there.
"""

import asyncio
import math
from collections.abc import Callable

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_STATE_KEY = "hbj.shortcut"
_BACKLOG_BYTES = 32 * 1024
# RFC 6455, section 5.2: a whole text message, whose length is in the next two bytes.
_TEXT_FRAME = b"\x81\x7e"
_TWO_BYTE_LENGTHS = range(126, 2**16)


class LeanSocket(WebSocketsSansIOProtocol):
    """For a server that compresses nothing."""

    _spoke_at = -math.inf

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {_STATE_KEY: self._send_soon}

    def send_receive_event_to_app(self) -> None:
        self._spoke_at = self.loop.time()
        super().send_receive_event_to_app()

    def send_keepalive_ping(self) -> None:
        if (wait := self._spoke_at + (self.ping_interval or 0) - self.loop.time()) > 0:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def _send_soon(self, message: str) -> bool:
        text, backlog = message.encode(), self.transport.get_write_buffer_size()
        if backlog > _BACKLOG_BYTES or len(text) not in _TWO_BYTE_LENGTHS:
            return False
        # After the other rooms' messages are made: system calls in between slow that by a tenth.
        self.loop.call_soon(self._write, _TEXT_FRAME + len(text).to_bytes(2) + text)
        return True

    def _write(self, frame: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(frame)


def shortcut_of(socket: WebSocket) -> Callable[[str], bool] | None:
    shortcut: Callable[[str], bool] | None = socket.scope.get("state", {}).get(_STATE_KEY)
    return shortcut
