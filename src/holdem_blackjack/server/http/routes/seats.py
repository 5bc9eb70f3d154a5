"""Getting back to a seat from another device."""

from typing import Annotated

from fastapi import Depends, Request
from msgspec import UNSET

from ....protocol.http import NewSeatLink, NewSeatRequest, QrLink, SeatRequestState
from ....rooms import seat_transfer
from ....rooms.commands import AskForSeat, OfferSeatLink
from ....rooms.texts import MAX_NAME, clean_text
from ....store.people.guests import Link
from ...admission import check_admission
from ...errors import too_fast
from ...room.actor import RoomActor
from ..routing import AppServices, Caller, make_link, new_router

router = new_router("/api/v1/rooms/{room_id}")


async def _room_actor(services: AppServices, room_id: str) -> RoomActor:
    return await services.room_actor(room_id)


Actor = Annotated[RoomActor, Depends(_room_actor)]


@router.post("/links")
async def link_to_seat(
    services: AppServices, guest: Caller, actor: Actor, body: NewSeatLink, request: Request
) -> QrLink:
    await check_admission(services, actor.room, guest.id)
    await actor.submit(guest.id, OfferSeatLink(body.member))
    return await make_link(services, request, Link(None, actor.id, body.member))


@router.post("/seat-request")
async def ask_for_seat(
    services: AppServices, guest: Caller, actor: Actor, body: NewSeatRequest
) -> SeatRequestState:
    name = clean_text("a name", guest.name if body.name is UNSET else body.name, MAX_NAME)
    if not services.chat.spend(guest.id):  # Each request is a line in the room's chat.
        raise too_fast("requests")
    await actor.submit(guest.id, AskForSeat(name))
    return await describe_request(guest, actor)


@router.get("/seat-request")
async def describe_request(guest: Caller, actor: Actor) -> SeatRequestState:
    room = actor.room
    request, member = seat_transfer.request_of(room, guest.id), room.member_of(guest.id)
    return SeatRequestState(
        code=request.code if request else None,
        member=member.id if member else None,
        name=member.name if member else None,
        host_is_here=room.members[room.owner].connected,
    )
