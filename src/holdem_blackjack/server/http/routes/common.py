"""What routes are given, and what several of them do."""

import asyncio
from typing import Annotated, Any

import segno
from fastapi import Depends, Request

from ....rooms.commands import Command
from ....rooms.machine import AnySettings
from ....rooms.presence import why_barred
from ....rooms.state import Room
from ....store.people.guests import Guest, Link
from ...errors import too_fast
from ...services import Services, required
from ...ws.messages import check_length, read_object
from ..guards import address_of

Json = dict[str, Any]

_LINK_SECONDS = 15 * 60


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _guest_or_none(request: Request) -> Guest | None:
    return await (await _services(request)).guest_or_none(request)


MaybeCaller = Annotated[Guest | None, Depends(_guest_or_none)]


async def _guest(guest: MaybeCaller) -> Guest:
    return required(guest)


async def _body(request: Request) -> Json:
    data = b""
    async for block in request.stream():
        data += block
        check_length(len(data))
    return read_object(data)


AppServices = Annotated[Services, Depends(_services)]
Caller = Annotated[Guest, Depends(_guest)]
Body = Annotated[Json, Depends(_body)]


async def new_room(
    services: Services,
    request: Request,
    guest: str,
    name: str,
    settings: AnySettings,
    setup: list[Command],
) -> str:
    if not services.new_rooms.spend(address_of(request)):
        raise too_fast("new games from your address")
    return await services.create_room(guest, name, settings, setup)


async def readable_room(services: Services, room_id: str, guest: Guest) -> Room:
    room = (await services.room_actor(room_id)).room
    if refusal := why_barred(room, guest.id):
        raise refusal
    return room


def saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="holdem-blackjack-{name}"'}


def page_url(services: Services, request: Request, room_id: str | None) -> str:
    root, _ = services.addresses.root_for(request)
    return f"{root}r/{room_id}" if room_id else root


def qr_code(url: str) -> segno.QRCode:
    return segno.make(url, error="m", micro=False)


async def make_link(services: Services, request: Request, link: Link) -> Json:
    code = await asyncio.to_thread(
        services.guests.create_link, link, services.node.now(), _LINK_SECONDS
    )
    # After the #, so that it reaches no proxy's log.
    url = f"{page_url(services, request, link.room)}#claim={code}"
    return link_json(url) | {"expires_in": _LINK_SECONDS}


def link_json(url: str) -> Json:
    return {"url": url, "qr": qr_code(url).svg_data_uri(scale=8, light="white")}
