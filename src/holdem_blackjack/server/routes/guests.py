"""Who the caller is."""

import asyncio

from fastapi import APIRouter, Request, Response

from ...model.errors import GameError, Refused
from ...rooms.commands import TakeOverSeat
from ...rooms.texts import MAX_NAME, clean_text
from ...store.guests import Guest, Link
from ...store.listings import games_of
from ..addresses import is_secure
from ..errors import too_fast
from ..guards import address_of
from ..site import COOKIE, Site
from .common import Body, Caller, Json, TheSite, make_link

router = APIRouter(prefix="/api/v1")

_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow.
_ROOMS_LISTED = 50


@router.post("/guests")
async def create_guest(site: TheSite, body: Body, request: Request, response: Response) -> Json:
    guest, token = await _new_guest(site, request, _name_in(body))
    _set_cookie(request, response, token)
    return {"token": token, "name": guest.name}


@router.get("/me")
async def describe_caller(site: TheSite, request: Request) -> Json:
    if (guest := await site.guest_or_none(request)) is None:
        return {"name": None, "rooms": []}
    games = await asyncio.to_thread(games_of, site.database, guest.id, _ROOMS_LISTED)
    return {"name": guest.name, "rooms": games}


@router.patch("/me")
async def rename_caller(site: TheSite, guest: Caller, body: Body) -> Json:
    name = _name_in(body)
    await asyncio.to_thread(site.guests.rename, guest.id, name)
    return {"name": name}


@router.post("/me/links")
async def link_another_device(site: TheSite, guest: Caller, body: Body, request: Request) -> Json:
    room_id = None if body.get("room") is None else (await site.runner(str(body["room"]))).id
    return await make_link(site, request, Link(guest.id, room_id, None))


@router.post("/claims")
async def claim_link(site: TheSite, body: Body, request: Request, response: Response) -> Json:
    code, now = str(body.get("code")), site.node.now()
    if (taken := await asyncio.to_thread(site.guests.take_link, code, now)) is None:
        raise Refused("bad_link", "this link has been used or has expired; ask for a new one")
    link, expires_at = taken
    try:
        if link.guest:
            await _guard_own_games(site, request, link.guest, body.get("replace") is True)
            token = await asyncio.to_thread(site.guests.another_token, link.guest, now)
        else:
            token = await _take_over_seat(site, request, link)
    except GameError:
        await asyncio.to_thread(site.guests.put_link_back, code, link, expires_at)
        raise
    guest = await asyncio.to_thread(site.guests.with_token, token)
    _set_cookie(request, response, token)
    return {"token": token, "name": guest and guest.name, "room": link.room}


async def _guard_own_games(site: Site, request: Request, new_guest: str, is_sure: bool) -> None:
    """A device has one cookie, so becoming someone else loses the way to its own games."""
    old = await site.guest_or_none(request)
    if is_sure or old is None or old.id == new_guest or "authorization" in request.headers:
        return
    if await asyncio.to_thread(games_of, site.database, old.id, 1):
        reason = f"this device plays as {old.name}, whose games it would no longer reach"
        raise Refused("would_replace", reason)


async def _take_over_seat(site: Site, request: Request, link: Link) -> str:
    """The link gives one seat in one room, never the identity of whoever had it."""
    assert link.room is not None and link.member is not None
    runner = await site.runner(link.room)
    if (member := runner.room.members.get(link.member)) is None:
        raise Refused("bad_link", "that player is no longer in the game")
    if guest := await site.guest_or_none(request):
        token = await asyncio.to_thread(site.guests.another_token, guest.id, site.node.now())
    else:
        guest, token = await _new_guest(site, request, member.name)
    await runner.submit(guest.id, TakeOverSeat(member.id))
    return token


async def _new_guest(site: Site, request: Request, name: str) -> tuple[Guest, str]:
    if not site.new_guests.spend(address_of(request)):
        raise too_fast("new guests from your address")
    return await asyncio.to_thread(site.guests.create, name, site.node.now())


def _name_in(body: Json) -> str:
    return clean_text("a name", body.get("name", ""), MAX_NAME)


def _set_cookie(request: Request, response: Response, token: str) -> None:
    site: Site = request.app.state.site
    public, origin = site.addresses.public, request.headers.get("origin")
    is_proxied = bool(public and origin and public.startswith(f"{origin}/"))
    response.set_cookie(
        COOKIE,
        token,
        max_age=_COOKIE_SECONDS,
        path=f"{site.addresses.prefix}/" if is_proxied else "/",
        secure=is_secure(request),
        httponly=True,
        samesite="lax",
    )
