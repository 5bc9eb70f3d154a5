"""Making rooms, and reading them."""

import asyncio
import io

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from ...bots.catalog import ABOUT
from ...model.errors import SettingsError
from ...model.rules import MAX_PLAYERS
from ...narration.settings import stakes_in_words
from ...rooms.commands import Command, OfferSeatLink, Run, Sit
from ...rooms.presence import why_barred
from ...rooms.settings import Settings, changed_settings, settings_json
from ...rooms.state import Room
from ...rooms.texts import MAX_CHAT, MAX_NAME, MAX_ROOM_NAME
from ...store.documents import stored_hand
from ...store.guests import Guest, Link
from .. import downloads
from ..errors import error_json, too_fast
from ..guards import address_of
from ..messages import add_bot
from ..site import Site
from .common import Body, Caller, Json, TheSite, make_link, page_url, qr_code

router = APIRouter(prefix="/api/v1")

_HANDS_PER_PAGE = 10
_LAST_HAND = 2**31 - 1


@router.get("/defaults")
async def defaults() -> Json:
    return {
        "settings": settings_json(Settings(name="")),
        "bots": [{"name": name, "about": about} for name, about in ABOUT.items()],
        "limits": {"name": MAX_NAME, "room_name": MAX_ROOM_NAME, "chat": MAX_CHAT},
    }


@router.post("/rooms")
async def create_room(site: TheSite, guest: Caller, body: Body, request: Request) -> Json:
    setup = _take_setup(body)
    if body.get("name") in ("", None):
        body.pop("name", None)
    settings = changed_settings(Settings(name=f"{guest.name}'s game"), body)
    if not site.new_rooms.spend(address_of(request)):
        raise too_fast("new games from your address")
    room_id = await site.create_room(guest, settings, setup)
    return {"id": room_id, "url": page_url(site, request, room_id)}


def _take_setup(body: Json) -> list[Command]:
    """Remove the keys that are not settings, and return what they ask for."""
    bots, sit, start = body.pop("bots", []), body.pop("sit", False), body.pop("start", False)
    if not isinstance(bots, list) or len(bots) > MAX_PLAYERS:
        raise SettingsError("bad_setting", f"bots must be a list of at most {MAX_PLAYERS} names")
    if not isinstance(sit, bool) or not isinstance(start, bool):
        raise SettingsError("bad_setting", "sit and start must be true or false")
    return [*([Sit()] if sit else []), *map(add_bot, bots), *([Run("start")] if start else [])]


@router.get("/rooms/{room_id}")
async def describe_room(site: TheSite, room_id: str, request: Request) -> Json:
    guest = await site.guest_or_none(request)
    room = (await site.runner(room_id)).room
    refusal = why_barred(room, guest.id if guest else None)
    return {
        "id": room_id,
        "url": page_url(site, request, room_id),
        "reach": site.addresses.root_for(request)[1],
        "name": room.settings.name,
        "host": room.members[room.host].name,
        "status": room.status,
        "locked": room.locked,
        "stakes": stakes_in_words(room.settings.rules),
        "players": len(room.table.players),
        "seats": room.settings.seats,
        "barred": refusal and error_json(refusal)["message"],
    }


@router.get("/rooms/{room_id}/qr.svg")
async def room_qr_code(site: TheSite, room_id: str, request: Request) -> Response:
    await site.runner(room_id)
    image = io.BytesIO()
    qr_code(page_url(site, request, room_id)).save(image, kind="svg", scale=8, light="white")
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/rooms/{room_id}/hands")
async def download_hands(site: TheSite, guest: Caller, room_id: str) -> Response:
    # Someone who was removed may still fetch the hands that they played.
    member = (await site.runner(room_id)).room.member_of(guest.id)
    if member is None:
        await _readable_room(site, room_id, guest)
    records = downloads.hand_records(site.rooms, room_id, guest.id, bool(member and member.removed))
    return StreamingResponse(records, media_type="text/plain", headers=_saved_as("hands.hbj"))


@router.get("/rooms/{room_id}/log")
async def hand_log(site: TheSite, guest: Caller, room_id: str, before: int = _LAST_HAND) -> Json:
    room = await _readable_room(site, room_id, guest)
    hands = []
    if room.hand and room.hand_number < before:
        hands.append(stored_hand(room, room.hand))
    older_than = max(0, hands[0].number if hands else min(before, _LAST_HAND))
    hands += await asyncio.to_thread(
        site.rooms.hands_before, room_id, older_than, _HANDS_PER_PAGE + 1
    )
    page = [downloads.hand_in_words(hand, guest.id) for hand in hands[:_HANDS_PER_PAGE]]
    return {"hands": page, "more": len(hands) > _HANDS_PER_PAGE}


@router.get("/rooms/{room_id}/ledger.csv")
async def download_ledger(site: TheSite, guest: Caller, room_id: str) -> Response:
    ledger = downloads.ledger_csv(await _readable_room(site, room_id, guest))
    return Response(ledger, media_type="text/csv", headers=_saved_as("ledger.csv"))


@router.post("/rooms/{room_id}/links")
async def link_to_seat(
    site: TheSite, guest: Caller, room_id: str, body: Body, request: Request
) -> Json:
    member = str(body.get("member"))
    await (await site.runner(room_id)).submit(guest.id, OfferSeatLink(member))
    return await make_link(site, request, Link(None, room_id, member))


async def _readable_room(site: Site, room_id: str, guest: Guest) -> Room:
    room = (await site.runner(room_id)).room
    if refusal := why_barred(room, guest.id):
        raise refusal
    return room


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="holdem-blackjack-{name}"'}
