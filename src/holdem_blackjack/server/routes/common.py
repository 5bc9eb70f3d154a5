"""What routes are given, and what several of them do."""

import asyncio
from typing import Annotated, Any

import segno
from fastapi import Depends, Request

from ...rooms.commands import Command
from ...rooms.machine import AnySettings
from ...rooms.presence import why_barred
from ...rooms.state import Room
from ...store.guests import Guest, Link
from ..errors import too_fast
from ..guards import address_of
from ..messages import check_length, read_object
from ..site import Site, required

Json = dict[str, Any]

_LINK_SECONDS = 15 * 60


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _guest_or_none(request: Request) -> Guest | None:
    return await (await _site(request)).guest_or_none(request)


MaybeCaller = Annotated[Guest | None, Depends(_guest_or_none)]


async def _guest(guest: MaybeCaller) -> Guest:
    return required(guest)


async def _body(request: Request) -> Json:
    data = b""
    async for block in request.stream():
        data += block
        check_length(len(data))
    return read_object(data)


TheSite = Annotated[Site, Depends(_site)]
Caller = Annotated[Guest, Depends(_guest)]
Body = Annotated[Json, Depends(_body)]


async def new_room(
    site: Site, request: Request, guest: str, name: str, settings: AnySettings, setup: list[Command]
) -> str:
    if not site.new_rooms.spend(address_of(request)):
        raise too_fast("new games from your address")
    return await site.create_room(guest, name, settings, setup)


async def readable_room(site: Site, room_id: str, guest: Guest) -> Room:
    room = (await site.runner(room_id)).room
    if refusal := why_barred(room, guest.id):
        raise refusal
    return room


def saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="holdem-blackjack-{name}"'}


def page_url(site: Site, request: Request, room_id: str | None) -> str:
    root, _ = site.addresses.root_for(request)
    return f"{root}r/{room_id}" if room_id else root


def qr_code(url: str) -> segno.QRCode:
    return segno.make(url, error="m", micro=False)


async def make_link(site: Site, request: Request, link: Link) -> Json:
    code = await asyncio.to_thread(site.guests.create_link, link, site.node.now(), _LINK_SECONDS)
    # After the #, so that it reaches no proxy's log.
    url = f"{page_url(site, request, link.room)}#claim={code}"
    return link_json(url) | {"expires_in": _LINK_SECONDS}


def link_json(url: str) -> Json:
    return {"url": url, "qr": qr_code(url).svg_data_uri(scale=8, light="white")}
