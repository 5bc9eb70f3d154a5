"""Messages on their way to one socket. Adding one never waits, so no reader can stall a table."""

import asyncio
from collections import deque

from ...protocol.encoding import encode
from ...protocol.replies import ServerMessage
from ...store.people.guests import Guest
from .. import limits

TRY_AGAIN = 1013
BROKE_A_LIMIT = 1008
REMOVED = 4403
REPLACED = 4409


class Outbox:
    def __init__(self, guest: Guest, wants_record: bool = False, is_program: bool = False) -> None:
        self.guest = guest
        self.wants_record = wants_record
        self.is_program = is_program
        self.close_code: int | None = None
        self.closed = asyncio.Event()
        self._messages: deque[str] = deque()
        self._size = 0
        self._waiter: asyncio.Future[None] | None = None

    def put(self, message: ServerMessage) -> None:
        if self.close_code is not None:
            return
        text = encode(message).decode()
        self._messages.append(text)
        self._size += len(text)
        self._wake()
        if self._size > limits.OUTBOX_BYTES:
            self._messages.clear()
            self.close(TRY_AGAIN)

    def close(self, code: int) -> None:
        self.close_code = self.close_code or code
        self.closed.set()
        self._wake()

    async def take(self) -> str | None:
        """The next message; None once it is closed and empty."""
        while not self._messages:
            if self.close_code is not None:
                return None
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        self._size -= len(self._messages[0])
        return self._messages.popleft()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)
