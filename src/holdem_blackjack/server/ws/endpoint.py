"""A room's WebSocket: one task passes messages to the room's actor, and one sends the outbox."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ...model.errors import GameError, Refused
from ...protocol.messages import Act, Chat, ClientMessage, MessageId, Ping, StandIn, Watch
from ...protocol.replies import Ack, Pong
from .. import limits
from ..admission import admit
from ..decoding import id_in, read_message
from ..errors import error_reply, error_response, too_fast
from ..http.guards import address_of
from ..room.actor import RoomActor
from ..room.jobs import server_error
from ..services import EVERYONE, Services
from .outbox import BROKE_A_LIMIT, REMOVED, TRY_AGAIN, Outbox

router = APIRouter()

_SECONDS_TO_CLOSE = 2
_MOVE_REFUND = 3  # An accepted move pays for itself, and for a resend and a ping.
# An error reply promises that nothing changed. That is not known after a commit with this error,
# so the socket is closed instead, and the client resends.
_UNCONFIRMED = "unconfirmed"


@router.websocket("/api/v1/rooms/{room_id}/socket")
async def room_socket(socket: WebSocket, room_id: str) -> None:
    services: Services = socket.app.state.services
    counted_under = (address_of(socket), EVERYONE)
    services.sockets.update(counted_under)
    try:
        actor, outbox = await _admit(services, socket, room_id)
    except GameError as error:
        socket.app.state.metrics.refused(error.code)
        with contextlib.suppress(OSError):
            await socket.send_denial_response(error_response(error))
    else:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError, OSError):
            await socket.accept()
            await _serve(services, socket, actor, outbox)
    finally:
        services.sockets.subtract(counted_under)
        if not services.sockets[counted_under[0]]:
            del services.sockets[counted_under[0]]


async def _admit(services: Services, socket: WebSocket, room_id: str) -> tuple[RoomActor, Outbox]:
    address = address_of(socket)
    from_here = 0 if address == limits.UNLIMITED else services.sockets[address]
    if from_here > limits.SOCKETS_PER_ADDRESS or services.sockets[EVERYONE] > limits.SOCKETS:
        raise Refused("too_many_connections", "there are too many connections; try later")
    guest = await services.guest(socket)
    actor = await services.room_actor(room_id)
    has_records, is_program = (socket.query_params.get(flag) == "1" for flag in ("record", "bot"))
    await admit(services, actor, guest.id, is_program)
    return actor, Outbox(guest, has_records, is_program=is_program)


async def _serve(services: Services, socket: WebSocket, actor: RoomActor, outbox: Outbox) -> None:
    writing = asyncio.create_task(_write(socket, outbox))
    reading = asyncio.create_task(_read(services, socket, actor, outbox))
    try:
        with services.open_sockets.holding(outbox, actor):
            await outbox.closed.wait()
        reading.cancel()
        actor.detach(outbox)
        await asyncio.wait([writing], timeout=_SECONDS_TO_CLOSE)
    finally:
        reading.cancel()
        writing.cancel()


async def _write(socket: WebSocket, outbox: Outbox) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError, OSError):
        while (message := await outbox.take()) is not None:
            await socket.send_text(message)
        await socket.close(outbox.close_code or 1000)
    outbox.close(1000)


async def _read(services: Services, socket: WebSocket, actor: RoomActor, outbox: Outbox) -> None:
    excess = 0  # Roughly, how many more messages were over the rate limit than within it.
    try:
        await actor.attach(outbox)
        while (frame := await socket.receive())["type"] == "websocket.receive":
            is_allowed = services.messages.spend(outbox.guest.id)
            excess = max(0, excess - 1) if is_allowed else excess + 1
            data = frame.get("text") or frame.get("bytes") or ""
            try:
                message = read_message(data, services.deps.bots)
                await _handle(services, actor, outbox, message, is_allowed)
                if message.id is not None:
                    outbox.put(Ack(message.id))
                if isinstance(message, Act):  # A program may play as fast as its turns come.
                    services.messages.refund(outbox.guest.id, _MOVE_REFUND)
                    excess = 0
            except GameError as error:
                if error.code == _UNCONFIRMED:
                    raise
                _refuse(socket, outbox, error if is_allowed else too_fast("messages"), id_in(data))
            if excess > limits.REFUSALS_BEFORE_CLOSING:
                outbox.close(BROKE_A_LIMIT)
                return
    except GameError as error:
        if error.code != _UNCONFIRMED:
            _refuse(socket, outbox, error)
        outbox.close(REMOVED if isinstance(error, Refused) else TRY_AGAIN)
    except Exception as error:  # Nothing waits for this task, so nothing else would log it.
        server_error(error)
        outbox.close(TRY_AGAIN)
    finally:
        outbox.close(1000)


async def _handle(
    services: Services,
    actor: RoomActor,
    outbox: Outbox,
    message: ClientMessage,
    is_allowed: bool,
) -> None:
    if isinstance(message, Ping):
        outbox.put(Pong())
        return
    if not is_allowed and not isinstance(message, Act):
        raise too_fast("messages")
    if isinstance(message, Chat) and not services.chat.spend(outbox.guest.id):
        raise too_fast("chat lines")
    if isinstance(message, StandIn):  # Their role in the club may have changed since they came in.
        await admit(services, actor, outbox.guest.id)
    if isinstance(message, Watch):
        actor.viewers.watch(outbox, message.table)
    else:
        await actor.submit(outbox.guest.id, message)


def _refuse(
    socket: WebSocket, outbox: Outbox, error: GameError, id: MessageId | None = None
) -> None:
    socket.app.state.metrics.refused(error.code)
    outbox.put(error_reply(error, id))
