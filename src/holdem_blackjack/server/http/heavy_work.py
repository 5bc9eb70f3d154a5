"""How a route hands heavy work to the background thread, and streams a download from it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Generator, Mapping
from itertools import islice
from typing import Annotated, TypeVar, TypeVarTuple

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from ...model.errors import GameError
from .. import limits
from ..background import Steps, Worker, in_steps
from ..errors import too_fast
from .guards import address_of
from .routing import AppServices, MaybeCaller

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Pieces = Generator[bytes, None, None]
"""Each is a step for the background thread, and may be empty."""

_PIECES_PER_BLOCK = 200


class RequestWork:
    """Read the request's body first: watching for a disconnect discards what is left of it."""

    def __init__(self, worker: Worker, request: Request, address: str, person: str) -> None:
        self.worker, self._request = worker, request
        self._owners = (address, person)

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """As one step, so it should take milliseconds."""

        def one_step() -> Steps[T]:
            yield from ()
            return work(*arguments)

        return await self.run_steps(one_step())

    async def run_steps(self, steps: Steps[T]) -> T:
        """If the client leaves, the remaining steps are dropped, and so is the request."""
        result = self.worker.submit(self._owners, steps)
        leaving = asyncio.create_task(self._until_disconnected())
        leaving.add_done_callback(lambda _: result.cancel())
        try:
            await asyncio.wait([result])
        finally:
            result.cancel()
            leaving.cancel()
        if result.cancelled():
            raise ClientDisconnect
        return result.result()

    async def complete(self, steps: Steps[T]) -> T:
        """For a change that the person expects to happen even if they close the page."""
        return await self.worker.submit(self._owners, steps)

    async def _until_disconnected(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


async def _admit(
    services: AppServices, guest: MaybeCaller, request: Request
) -> AsyncIterator[RequestWork]:
    address = address_of(request)
    person = f"guest {guest.id}" if guest else f"strangers at {address}"
    if services.background_requests[person] >= limits.BACKGROUND_REQUESTS:
        raise too_fast("of your reviews, downloads and look-ups are under way")
    services.background_requests[person] += 1
    try:
        yield RequestWork(services.worker, request, address, person)
    finally:
        services.background_requests[person] -= 1
        if not services.background_requests[person]:
            del services.background_requests[person]


Background = Annotated[RequestWork, Depends(_admit)]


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
