"""Making rooms, and reading them."""

import io
from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from msgspec import to_builtins

from ....model.errors import SettingsError
from ....narration.settings import house_rules_in_words
from ....protocol.messages import AddBot, Sit, Start
from ....rooms.cash import settings as cash
from ....rooms.cash.state import THE_TABLE
from ....rooms.commands import Command
from ....rooms.machine import AnySettings
from ....rooms.presence import why_barred
from ....rooms.seat_transfer import absent_namesake
from ....rooms.state import Room
from ....rooms.texts import MAX_CHAT, MAX_NAME, MAX_ROOM_NAME
from ....rooms.tournament import settings as tournament
from ....rooms.tournament.registration import is_full
from ....rooms.tournament.state import Tournament
from ...errors import error_json
from ...room.house_bots import HouseBots
from ...views.room import rules_in_force, stakes_of
from ...ws.messages import check_filler
from .common import AppServices, Body, Caller, Json, new_room, page_url, qr_code

router = APIRouter(prefix="/api/v1")

_BOTS_LISTED = 200


@router.get("/defaults")
async def defaults(services: AppServices) -> Json:
    return {
        "settings": to_builtins(cash.CashSettings(name="").flat()),
        "tournament": to_builtins(tournament.TournamentSettings(name="").flat()),
        "bots": [
            {"name": name, "about": about} for name, about in services.deps.bots.about.items()
        ],
        "limits": {"name": MAX_NAME, "room_name": MAX_ROOM_NAME, "chat": MAX_CHAT},
    }


@router.post("/rooms")
async def create_room(services: AppServices, guest: Caller, body: Body, request: Request) -> Json:
    setup = _take_setup(body, services.deps.bots)
    if body.get("name") in ("", None):
        body.pop("name", None)
    settings = _settings_in(body, guest.name, services.deps.bots)
    room_id = await new_room(services, request, guest.id, guest.name, settings, setup)
    return {"id": room_id, "url": page_url(services, request, room_id)}


def _settings_in(body: Json, host: str, offered: HouseBots) -> AnySettings:
    if body.get("kind") != Tournament.KIND:
        return cash.changed_settings(cash.CashSettings(name=f"{host}'s game"), body)
    check_filler(body, offered)
    usual = tournament.TournamentSettings(name=f"{host}'s tournament")
    return tournament.changed_settings(usual, body)


def _take_setup(body: Json, offered: HouseBots) -> list[Command]:
    """Remove the keys that are not settings, and return what they ask for."""
    bots, sit, start = body.pop("bots", []), body.pop("sit", False), body.pop("start", False)
    if not isinstance(bots, list) or len(bots) > _BOTS_LISTED:
        raise SettingsError("bad_setting", f"bots must be a list of at most {_BOTS_LISTED} names")
    if not isinstance(sit, bool) or not isinstance(start, bool):
        raise SettingsError("bad_setting", "sit and start must be true or false")
    adding = [AddBot(offered.named(str(name))) for name in bots]
    return [*([Sit()] if sit else []), *adding, *([Start()] if start else [])]


@router.get("/rooms/{room_id}")
async def describe_room(
    services: AppServices, room_id: str, request: Request, name: str = ""
) -> Json:
    guest = await services.guest_or_none(request)
    room = (await services.room_actor(room_id)).room
    refusal = why_barred(room, guest.id if guest else None)
    typed = name[: 2 * MAX_NAME].strip() or (guest.name if guest else "")
    away = absent_namesake(room, typed, guest.id if guest else None) if typed else None
    return {
        "id": room_id,
        "url": page_url(services, request, room_id),
        "reach": services.addresses.root_for(request)[1],
        "kind": room.KIND,
        "name": room.settings.name,
        "host": room.members[room.host].name,
        "status": room.status,
        "locked": room.locked,
        "stakes": stakes_of(room),
        "rules": asdict(rules_in_force(room)),
        "house_rules": house_rules_in_words(room.settings.rules),
        **_places_json(room),
        "seats": room.settings.seats,
        "barred": refusal and error_json(refusal)["message"],
        "entered": guest is not None and _has_entered(room, guest.id),
        "away": away and away.name,
    }


def _has_entered(room: Room, guest: str) -> bool:
    return guest in room.guests or guest in room.former_guests


def _places_json(room: Room) -> Json:
    if isinstance(room, Tournament):
        left, places = room.players_left, room.settings.players
        is_open = room.entry_open and not is_full(room)
        return {"players": left, "places": places, "entry_open": is_open}
    return {"players": len(room.tables[THE_TABLE].players)}


@router.get("/rooms/{room_id}/qr.svg")
async def room_qr_code(services: AppServices, room_id: str, request: Request) -> Response:
    await services.room_actor(room_id)
    image = io.BytesIO()
    qr_code(page_url(services, request, room_id)).save(image, kind="svg", scale=8, light="white")
    return Response(image.getvalue(), media_type="image/svg+xml")
