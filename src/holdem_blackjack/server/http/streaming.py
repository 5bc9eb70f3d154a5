"""Sending a file that is read from the database as it goes."""

import logging
from collections.abc import AsyncIterator, Generator, Mapping
from itertools import islice

from starlette.requests import ClientDisconnect
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from ...model.errors import GameError
from ..background import in_steps
from .routes.background import RequestWork

log = logging.getLogger(__name__)

Pieces = Generator[bytes, None, None]
"""Each is a step for the background thread, and may be empty."""

_PIECES_PER_BLOCK = 200


class Download(StreamingResponse):
    """No block is made until the client has taken the one before."""

    def __init__(
        self, work: RequestWork, pieces: Pieces, media_type: str, headers: Mapping[str, str]
    ) -> None:
        super().__init__((), media_type=media_type, headers=headers)
        self._work, self._pieces = work, pieces

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            # The first piece comes before the headers, while an error can still be the reply.
            self.body_iterator = self._blocks_from(await self._next_block(1))
            await self._send_or_cut_off(send)
        finally:
            self._work.worker.clean_up(self._pieces)

    async def _send_or_cut_off(self, send: Send) -> None:
        try:
            await self.stream_response(send)
        except ClientDisconnect:
            pass
        except GameError as error:
            # Left unfinished, the reply is cut off, so nobody takes part of a file for all of it.
            log.error("%s", error, extra={"event": "request_failed", "code": error.code})

    async def _blocks_from(self, block: list[bytes]) -> AsyncIterator[bytes]:
        while block:
            yield b"".join(block)
            block = await self._next_block(_PIECES_PER_BLOCK)

    async def _next_block(self, pieces: int) -> list[bytes]:
        return await self._work.run_steps(in_steps(islice(self._pieces, pieces)))
