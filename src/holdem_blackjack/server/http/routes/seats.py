"""Getting back to a seat from another device."""

from fastapi import APIRouter, Request

from ....rooms import seat_transfer
from ....rooms.commands import AskForSeat, OfferSeatLink
from ....rooms.state import Room
from ....rooms.texts import MAX_NAME, clean_text
from ....store.people.guests import Link
from ...errors import too_fast
from .common import AppServices, Body, Caller, Json, make_link

router = APIRouter(prefix="/api/v1/rooms/{room_id}")


@router.post("/links")
async def link_to_seat(
    services: AppServices, guest: Caller, room_id: str, body: Body, request: Request
) -> Json:
    member = str(body.get("member"))
    await (await services.room_actor(room_id)).submit(guest.id, OfferSeatLink(member))
    return await make_link(services, request, Link(None, room_id, member))


@router.post("/seat-request")
async def ask_for_seat(services: AppServices, guest: Caller, room_id: str, body: Body) -> Json:
    name = clean_text("a name", body.get("name", guest.name), MAX_NAME)
    if not services.chat.spend(guest.id):  # Each request is a line in the room's chat.
        raise too_fast("requests")
    actor = await services.room_actor(room_id)
    await actor.submit(guest.id, AskForSeat(name))
    return _request_json(actor.room, guest.id)


@router.get("/seat-request")
async def describe_request(services: AppServices, guest: Caller, room_id: str) -> Json:
    return _request_json((await services.room_actor(room_id)).room, guest.id)


def _request_json(room: Room, guest: str) -> Json:
    request, member = seat_transfer.request_of(room, guest), room.member_of(guest)
    return {
        "code": request and request.code,
        "member": member and member.id,
        "name": member and member.name,
        "host_is_here": room.members[room.owner].connected,
    }
