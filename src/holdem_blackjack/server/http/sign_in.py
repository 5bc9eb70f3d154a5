"""Signing a device in as a guest who exists, by a link or by a key, without losing its own."""

import asyncio

from fastapi import Request, Response

from ...model.errors import GameError, Refused, SettingsError
from ...model.text import listed
from ...protocol.http import Claim, KeySignIn
from ...store.people.guests import Guest, belongings_of
from ...store.people.merging import merge_guests
from ..errors import JsonResponse, problem_of, too_fast
from ..services import Services
from . import cookies
from .guards import address_of
from .user_agents import user_agent_of


async def sign_in_as(
    services: Services, request: Request, new: Guest, choice: Claim | KeySignIn
) -> str:
    """Returns the device's token. What its present guest has is merged or left behind."""
    merge, replace = choice.merge, choice.replace
    if merge and replace:
        raise SettingsError("bad_setting", "choose merge or replace, not both")
    if replace is None:  # A program still has its old token afterwards.
        replace = cookies.bearer_token(request) is not None
    if (old := await services.guest_or_none(request)) and old.id != new.id:
        if merge:
            await _merge(services, request, old, new)
        elif not replace:
            means = "link" if isinstance(choice, Claim) else "key"
            await _refuse_if_anything_is_lost(services, old, new, means)
    return await token_for(services, request, new)


async def token_for(services: Services, request: Request, guest: Guest) -> str:
    """A browser that is already that guest keeps its token, so that it is listed only once."""
    if cookies.bearer_token(request) is None and await services.guest_or_none(request) == guest:
        for token in await cookies.known_tokens(services.guests, request):
            return token
    return await asyncio.to_thread(
        services.guests.another_token, guest.id, services.node.now(), user_agent_of(request)
    )


async def set_cookie(services: Services, request: Request, response: Response, token: str) -> None:
    known = await cookies.known_tokens(services.guests, request)
    cookies.replace(request, response, services.addresses, token, known)


def question_for(error: GameError, can_merge: bool) -> Response:
    """The reply to `would_replace`. Any other error is raised again."""
    if error.code != "would_replace":
        raise error
    problem = problem_of(error)
    problem.can_merge = can_merge
    return JsonResponse(problem, 409)


async def _merge(services: Services, request: Request, old: Guest, new: Guest) -> None:
    if not services.merges.spend(address_of(request)):  # Play waits while a history is rewritten.
        raise too_fast("merges from your address")
    changed = await asyncio.to_thread(
        merge_guests, services.database, old.id, new.id, services.node.now()
    )
    await services.reload_rooms(changed)


async def _refuse_if_anything_is_lost(
    services: Services, old: Guest, new: Guest, means: str
) -> None:
    if owned := await asyncio.to_thread(belongings_of, services.database, old.id):
        whom = f"another {new.name}" if new.name == old.name else new.name
        reason = f"this device plays as {old.name}, with {listed(owned)}. The {means} is for {whom}"
        raise Refused("would_replace", reason)
