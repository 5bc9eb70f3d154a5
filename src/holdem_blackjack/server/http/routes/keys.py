"""Making a personal key, and signing in with one."""

import asyncio

from fastapi import Request, Response

from ....model.errors import GameError
from ....protocol.http import KeySignIn, MyDevices, NewKey, PersonalKey, SignedIn
from ....store.people.keys import create_key, delete_key, holder_of
from ....store.people.phrases import IN_A_LINK
from ...errors import too_fast
from ..guards import address_of
from ..routing import AppServices, Caller, new_router, page_url, qr_link
from ..sign_in import question_for, set_cookie, sign_in_as
from .devices import list_devices

router = new_router("/api/v1")


@router.post("/me/key")
async def make_key(
    services: AppServices, guest: Caller, body: NewKey, request: Request
) -> PersonalKey:
    phrase = await asyncio.to_thread(
        create_key, services.database, guest.id, services.node.now(), bool(body.replace)
    )
    # The link holds the words themselves, so it is still a key once its address is out of date.
    url = page_url(services, request, None) + IN_A_LINK + phrase.replace(" ", "-")
    link = await asyncio.to_thread(qr_link, url)
    return PersonalKey(guest.name, phrase, link.url, link.qr)


@router.delete("/me/key")
async def give_up_key(services: AppServices, guest: Caller) -> MyDevices:
    await asyncio.to_thread(delete_key, services.database, guest.id)
    return await list_devices(services, guest)


@router.post("/sign-in")
async def sign_in_with_key(
    services: AppServices, body: KeySignIn, request: Request, response: Response
) -> SignedIn | Response:
    # Only by address. A limit for the whole server would let one guesser lock everyone out.
    if not services.wrong_keys.spend(address := address_of(request)):
        raise too_fast("wrong keys from your address")
    guest = await asyncio.to_thread(holder_of, services.database, body.key)
    services.wrong_keys.refund(address)  # A whole club may be signing in behind one router.
    try:
        token = await sign_in_as(services, request, guest, body)
    except GameError as error:
        return question_for(error, can_merge=True)
    await set_cookie(services, request, response, token)
    return SignedIn(token, guest.name)
