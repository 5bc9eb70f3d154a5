"""Making rooms, and reading them."""

from fastapi import Request, Response

from ....narration.settings import house_rules_in_words, stakes_in_words
from ....protocol.http import BotOnOffer, Defaults, RoomAddress, RoomInfo, RoomSetup, TextLimits
from ....protocol.messages import AddBot, SettingChanges, Sit, Start
from ....rooms.cash import settings as cash
from ....rooms.commands import Command
from ....rooms.machine import AnySettings
from ....rooms.seat_transfer import absent_namesake
from ....rooms.texts import MAX_CHAT, MAX_NAME, MAX_ROOM_NAME
from ....rooms.tournament import settings as tournament
from ....rooms.tournament.state import Tournament
from ...admission import admission_of
from ...decoding import normalise_fill_with
from ...errors import problem_of
from ...room.house_bots import HouseBots
from ...views.kinds import views_for
from ..routing import (
    AppServices,
    Caller,
    SettingsBody,
    checked,
    new_room,
    new_router,
    page_url,
    qr_svg,
)

router = new_router("/api/v1")


@router.get("/defaults")
async def defaults(services: AppServices) -> Defaults:
    return Defaults(
        settings=cash.CashSettings(name="").flat(),
        tournament=tournament.TournamentSettings(name="").flat(),
        bots=[BotOnOffer(name, about) for name, about in services.deps.bots.about.items()],
        limits=TextLimits(name=MAX_NAME, room_name=MAX_ROOM_NAME, chat=MAX_CHAT),
    )


@router.post("/rooms")
async def create_room(
    services: AppServices, guest: Caller, body: SettingsBody, request: Request
) -> RoomAddress:
    setup = _setup_commands(checked(body, RoomSetup), services.deps.bots)
    changes = {key: value for key, value in body.items() if key not in RoomSetup.__struct_fields__}
    if changes.get("name") in ("", None):
        changes.pop("name", None)
    settings = _settings_in(changes, guest.name, services.deps.bots)
    room_id = await new_room(services, request, guest.id, guest.name, settings, setup)
    return RoomAddress(room_id, page_url(services, request, room_id))


def _settings_in(body: SettingChanges, host: str, offered: HouseBots) -> AnySettings:
    if body.get("kind") != Tournament.KIND:
        return cash.changed_settings(cash.CashSettings(name=f"{host}'s game"), body)
    normalise_fill_with(body, offered)
    usual = tournament.TournamentSettings(name=f"{host}'s tournament")
    return tournament.changed_settings(usual, body)


def _setup_commands(setup: RoomSetup, offered: HouseBots) -> list[Command]:
    adding = [AddBot(offered.named(name)) for name in setup.bots]
    return [*([Sit()] if setup.sit else []), *adding, *([Start()] if setup.start else [])]


@router.get("/rooms/{room_id}")
async def describe_room(
    services: AppServices, room_id: str, request: Request, name: str = ""
) -> RoomInfo:
    guest = await services.guest_or_none(request)
    room = (await services.room_actor(room_id)).room
    in_club, refusal = await admission_of(services, room, guest.id if guest else None)
    typed = name[: 2 * MAX_NAME].strip() or (guest.name if guest else "")
    away = absent_namesake(room, typed, guest.id if guest else None) if typed else None
    rules = views_for(room).rules_in_force(room, None)
    info = RoomInfo(
        id=room_id,
        url=page_url(services, request, room_id),
        reach=services.addresses.root_for(request)[1],
        kind=room.KIND,
        name=room.settings.name,
        host=room.members[room.host].name,
        status=room.status,
        locked=room.locked,
        stakes=stakes_in_words(rules),
        rules=rules,
        house_rules=house_rules_in_words(rules),
        seats=room.settings.seats,
        barred=problem_of(refusal).message if refusal else None,
        entered=guest is not None and (guest.id in room.guests or guest.id in room.former_guests),
        away=away.name if away else None,
        in_club=in_club,
    )
    views_for(room).add_places(info, room)
    return info


@router.get("/rooms/{room_id}/qr.svg")
async def room_qr_code(services: AppServices, room_id: str, request: Request) -> Response:
    await services.room_actor(room_id)
    return Response(qr_svg(page_url(services, request, room_id)), media_type="image/svg+xml")
