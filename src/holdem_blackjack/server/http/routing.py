"""What routes share: their router, the parameters that they can ask for, and making links."""

import asyncio
import io
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Annotated, Any, TypeVar

import msgspec
import segno
from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from msgspec import UNSET, UnsetType
from msgspec.inspect import is_struct_type

from ...model.errors import GameError, Refused
from ...protocol.http import QrLink
from ...protocol.messages import SettingChanges
from ...rooms.commands import Command
from ...rooms.machine import AnySettings
from ...rooms.state import Room
from ...store.people.guests import Guest, Link
from ..admission import check_admission
from ..decoding import check_length, explain, read_object
from ..errors import JsonResponse, too_fast
from ..limits import LINK_SECONDS
from ..services import Services, required
from .guards import address_of

T = TypeVar("T")

# The error when that key of a body is missing or of the wrong type. Otherwise it is `bad_setting`.
_ERRORS: dict[str, tuple[type[GameError], str]] = {
    "code": (Refused, "bad_link"),
    "room": (Refused, "no_such_room"),
    "member": (Refused, "no_such_member"),
    "decision": (Refused, "no_such_decision"),
    "player": (Refused, "no_such_player"),
    "key": (GameError, "bad_key"),
    "action": (GameError, "bad_action"),
}
# For these keys anything but `true` counts as no, and is not an error.
_CONSENTS = ("keep", "merge", "replace")


class _StructRoute(APIRoute):
    """Lets a route take a msgspec struct as its `body`, and return one. FastAPI does neither."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        if is_struct_type(kind := endpoint.__annotations__.get("body", object)):
            endpoint.__annotations__["body"] = _body_as(kind)

        @wraps(endpoint)
        async def respond(**arguments: Any) -> Response:
            if isinstance(result := await endpoint(**arguments), Response):
                return result
            reply = JsonResponse(result)
            if "response" in arguments:  # The route has set its cookies there.
                reply.raw_headers += arguments["response"].raw_headers
            return reply

        options["response_model"] = None
        super().__init__(path, respond, **options)


def new_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=prefix, route_class=_StructRoute)


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _guest_or_none(request: Request) -> Guest | None:
    return await (await _services(request)).guest_or_none(request)


MaybeCaller = Annotated[Guest | None, Depends(_guest_or_none)]


async def _guest(guest: MaybeCaller) -> Guest:
    return required(guest)


async def _keys(request: Request) -> SettingChanges:
    data = b""
    async for block in request.stream():
        data += block
        check_length(len(data))
    return read_object(data)


AppServices = Annotated[Services, Depends(_services)]
Caller = Annotated[Guest, Depends(_guest)]
SettingsBody = Annotated[SettingChanges, Depends(_keys)]


def checked(keys: SettingChanges, kind: type[T]) -> T:
    try:
        return msgspec.convert(keys, kind)
    except msgspec.ValidationError as error:
        key, reason = explain(error)
        if key == "name":
            raise GameError("bad_text", "a name must be text") from None
        error_type, code = _ERRORS.get(key, (GameError, "bad_setting"))
        raise error_type(code, reason) from None


def _body_as(kind: type) -> object:
    async def read(keys: SettingsBody) -> object:
        consents = {key: keys[key] is True for key in _CONSENTS if keys.get(key) is not None}
        return checked(keys | consents, kind)

    return Annotated[object, Depends(read)]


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
    await check_admission(services, room, guest.id)
    return room


def saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="holdem-blackjack-{name}"'}


def page_url(services: Services, request: Request, room_id: str | None) -> str:
    root, _ = services.addresses.root_for(request)
    return f"{root}r/{room_id}" if room_id else root


def qr_code(url: str) -> segno.QRCode:
    return segno.make(url, error="m", micro=False)


@lru_cache(maxsize=256)
def qr_svg(url: str) -> bytes:
    """Kept, since drawing one holds up play for milliseconds, and anybody may ask."""
    image = io.BytesIO()
    qr_code(url).save(image, kind="svg", scale=8, light="white")
    return image.getvalue()


async def make_link(services: Services, request: Request, link: Link) -> QrLink:
    code = await asyncio.to_thread(
        services.guests.create_link, link, services.node.now(), LINK_SECONDS
    )
    # The code goes after the #, which browsers do not send, so that no proxy logs it.
    url = f"{page_url(services, request, link.room)}#claim={code}"
    return qr_link(url, LINK_SECONDS)


def qr_link(url: str, expires_in: int | UnsetType = UNSET) -> QrLink:
    return QrLink(url, qr_code(url).svg_data_uri(scale=8, light="white"), expires_in)
