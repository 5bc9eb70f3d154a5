"""Sending a file that is read from the database as it goes."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from itertools import chain

from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from ..store.errors import StoreError

log = logging.getLogger(__name__)


async def streamed(pieces: Iterator[str], headers: Mapping[str, str]) -> StreamingResponse:
    """The first piece is read at once, while a failure can still be answered with an error."""
    first = await asyncio.to_thread(next, pieces, "")
    return _Download(chain([first], pieces), media_type="text/plain", headers=headers)


class _Download(StreamingResponse):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        except StoreError as error:
            # Left unfinished, the reply is cut off, so nobody takes part of a file for all of it.
            log.error("%s", error, extra={"event": "request_failed", "code": error.code})
