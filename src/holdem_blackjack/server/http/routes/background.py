"""How a route hands its heavy work to the background thread."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Annotated, TypeVar, TypeVarTuple

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect

from ... import limits
from ...background import Steps, Worker
from ...errors import too_fast
from ..guards import address_of
from .common import AppServices, MaybeCaller

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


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
