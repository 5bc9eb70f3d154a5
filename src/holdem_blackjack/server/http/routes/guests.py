"""Who the caller is."""

import asyncio

from fastapi import Request, Response

from ....clubs.server_commands import RestoreOwner
from ....model.errors import GameError, Refused
from ....protocol.http import Claim, Me, Named, NewDeviceLink, NewGuest, QrLink, SignedIn
from ....rooms.commands import TakeOverSeat
from ....rooms.texts import MAX_NAME, clean_text
from ....store.clubs.listings import clubs_of
from ....store.people.guests import Guest, Link
from ....store.people.keys import needs_key
from ....store.rooms.listings import games_of
from ...clubs import change_club
from ...errors import too_fast
from ...services import Services
from .. import cookies
from ..guards import address_of
from ..routing import AppServices, Caller, make_link, new_router
from ..sign_in import question_for, set_cookie, sign_in_as, token_for
from ..user_agents import user_agent_of

router = new_router("/api/v1")

_ROOMS_LISTED = 50


@router.post("/guests")
async def create_guest(
    services: AppServices, body: NewGuest, request: Request, response: Response
) -> SignedIn:
    name = clean_text("a name", body.name, MAX_NAME)
    if body.keep and (known := await services.guest_or_none(request)):
        return SignedIn(None, known.name)
    _allow_new_guest(services, request)
    guest, token = await asyncio.to_thread(
        services.guests.create, name, services.node.now(), user_agent_of(request)
    )
    await set_cookie(services, request, response, token)
    return SignedIn(token, guest.name)


@router.get("/me")
async def describe_caller(services: AppServices, request: Request, response: Response) -> Me:
    if (guest := await services.guest_or_none(request)) is None:
        return Me(None, [], [])
    if cookies.bearer_token(request) is None:
        for token in (await cookies.known_tokens(services.guests, request))[:1]:
            cookies.renew(request, response, services.addresses, token)
    games = await asyncio.to_thread(games_of, services.database, guest.id, _ROOMS_LISTED)
    clubs = await asyncio.to_thread(clubs_of, services.database, guest.id)
    is_due = await asyncio.to_thread(needs_key, services.database, guest.id)
    return Me(guest.name, games, clubs, needs_key=is_due)


@router.patch("/me")
async def rename_caller(services: AppServices, guest: Caller, body: Named) -> Named:
    name = clean_text("a name", body.name, MAX_NAME)
    await asyncio.to_thread(services.guests.rename, guest.id, name)
    return Named(name)


@router.post("/me/links")
async def link_another_device(
    services: AppServices, guest: Caller, body: NewDeviceLink, request: Request
) -> QrLink:
    room_id = None if body.room is None else (await services.room_actor(body.room)).id
    return await make_link(services, request, Link(guest.id, room_id, None))


@router.post("/claims")
async def claim_link(
    services: AppServices, body: Claim, request: Request, response: Response
) -> SignedIn | Response:
    keys = [body.code, f"{body.code} {body.id}"] if body.id else [body.code]
    key, link, expires_at = await _take_link(services, keys)
    try:
        if link.guest:
            guest, token = await _sign_in_by_link(services, request, link, body)
        else:
            guest, token = await _take_over_seat(services, request, link, bool(body.replace))
        if body.id:  # If the reply is lost, the same request signs in as the same guest.
            again = Link(guest.id, link.room, None)
            await asyncio.to_thread(services.guests.put_link_back, keys[-1], again, expires_at)
    except GameError as error:
        await asyncio.to_thread(services.guests.put_link_back, key, link, expires_at)
        return question_for(error, can_merge=link.guest is not None)
    await set_cookie(services, request, response, token)
    return SignedIn(token, guest.name, link.room)


async def _take_link(services: Services, keys: list[str]) -> tuple[str, Link, float]:
    for key in keys:
        if taken := await asyncio.to_thread(services.guests.take_link, key, services.node.now()):
            return key, *taken
    raise _bad_link()


def _bad_link() -> Refused:
    return Refused("bad_link", "this link has been used or has expired; ask for a new one")


async def _sign_in_by_link(
    services: Services, request: Request, link: Link, claim: Claim
) -> tuple[Guest, str]:
    assert link.guest is not None
    if (guest := await asyncio.to_thread(services.guests.with_id, link.guest)) is None:
        raise _bad_link()
    token = await sign_in_as(services, request, guest, claim)  # It may ask a question first.
    if link.club and link.member:
        restore = RestoreOwner(link.member, guest.id)
        await change_club(services, link.club, lambda transaction: transaction.apply(None, restore))
    return guest, token


async def _take_over_seat(
    services: Services, request: Request, link: Link, is_sure: bool
) -> tuple[Guest, str]:
    """The link gives one seat in one room, never the identity of whoever had it."""
    assert link.room is not None and link.member is not None
    actor = await services.room_actor(link.room)
    if (member := actor.room.members.get(link.member)) is None:
        raise Refused("bad_link", "that player is no longer in the game")
    command = TakeOverSeat(member.id, is_sure)
    if guest := await services.guest_or_none(request):
        await actor.submit(guest.id, command)
        return guest, await token_for(services, request, guest)
    _allow_new_guest(services, request)
    guest = Guest.named(member.name)  # Stored only once the room has agreed.
    await actor.submit(guest.id, command)
    return guest, await asyncio.to_thread(
        services.guests.add, guest, services.node.now(), user_agent_of(request)
    )


def _allow_new_guest(services: Services, request: Request) -> None:
    if not services.new_guests.spend(address_of(request)):
        raise too_fast("new guests from your address")
