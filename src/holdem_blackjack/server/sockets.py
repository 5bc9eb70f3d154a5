"""A room's WebSocket."""

import asyncio
import contextlib
import json

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ..model.errors import GameError, Refused
from ..rooms.commands import Act, Chat
from ..rooms.presence import why_barred
from . import limits
from .errors import error_json, too_fast
from .guards import address_of
from .messages import Ping, read_message
from .outbox import BROKE_A_LIMIT, REMOVED, TRY_AGAIN, Outbox
from .runner import RoomRunner
from .site import Site

router = APIRouter()

_GOODBYE_SECONDS = 2
_EVERYONE = "*"


@router.websocket("/api/v1/rooms/{room_id}/socket")
async def room_socket(socket: WebSocket, room_id: str) -> None:
    site: Site = socket.app.state.site
    places = (address_of(socket), _EVERYONE)
    site.sockets.update(places)
    try:
        runner, outbox = await _admit(site, socket, room_id)
    except GameError:
        await socket.close()
    else:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, OSError):
            await socket.accept()
            await _converse(site, socket, runner, outbox)
    finally:
        site.sockets.subtract(places)
        if not site.sockets[places[0]]:
            del site.sockets[places[0]]


async def _admit(site: Site, socket: WebSocket, room_id: str) -> tuple[RoomRunner, Outbox]:
    from_here, in_all = site.sockets[address_of(socket)], site.sockets[_EVERYONE]
    if from_here > limits.SOCKETS_PER_ADDRESS or in_all > limits.SOCKETS:
        raise Refused("too_many_connections", "too many connections")
    guest = await site.guest(socket)
    runner = await site.runner(room_id)
    if refusal := why_barred(runner.room, guest.id):
        raise refusal
    return runner, Outbox(guest, wants_record=socket.query_params.get("record") == "1")


async def _converse(site: Site, socket: WebSocket, runner: RoomRunner, outbox: Outbox) -> None:
    writing = asyncio.create_task(_write(socket, outbox))
    reading = asyncio.create_task(_read(site, socket, runner, outbox))
    try:
        await outbox.closed.wait()
        reading.cancel()
        runner.detach(outbox)
        await asyncio.wait([writing], timeout=_GOODBYE_SECONDS)
    finally:
        reading.cancel()
        writing.cancel()


async def _write(socket: WebSocket, outbox: Outbox) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError, OSError):
        while (message := await outbox.take()) is not None:
            await socket.send_text(message)
        await socket.close(outbox.close_code or 1000)
    outbox.close(1000)


async def _read(site: Site, socket: WebSocket, runner: RoomRunner, outbox: Outbox) -> None:
    allowance, refusals = limits.Allowance(limits.MESSAGES), 0
    try:
        await runner.attach(outbox)
        while (frame := await socket.receive())["type"] == "websocket.receive":
            try:
                if not allowance.spend():
                    refusals += 1
                    raise too_fast("messages")
                if await _handle(site, runner, outbox, frame.get("text") or frame.get("bytes")):
                    allowance.refund(3)  # A program may play as fast as its turns come.
                    refusals = 0
            except GameError as error:
                _tell(outbox, error)
            if refusals > limits.REFUSALS_BEFORE_CLOSING:
                outbox.close(BROKE_A_LIMIT)
                return
    except GameError as error:
        _tell(outbox, error)
        outbox.close(REMOVED if isinstance(error, Refused) else TRY_AGAIN)
    finally:
        outbox.close(1000)


async def _handle(site: Site, runner: RoomRunner, outbox: Outbox, data: str | bytes | None) -> bool:
    """Whether the message was a move in the game."""
    message = read_message(data or "")
    if isinstance(message, Ping):
        outbox.put('{"type":"pong"}')
        return False
    if isinstance(message, Chat) and not site.chat.spend(outbox.guest.id):
        raise too_fast("chat lines")
    await runner.submit(outbox.guest.id, message)
    return isinstance(message, Act)


def _tell(outbox: Outbox, error: GameError) -> None:
    outbox.put(json.dumps({"type": "error", **error_json(error)}))
