"""A tournament's lobby, early finish and rematch."""

import asyncio
import secrets
from contextlib import suppress

from fastapi import Request

from ....model.errors import Refused
from ....protocol.http import EarlyFinish, EarlyPrize, Lobby, QrLink, RoomAddress
from ....protocol.messages import AddBot, End, Sit, Start
from ....rooms.commands import Arrive, CarryOver, Command, Depart, OfferRematch, OfferScreenLink
from ....rooms.machine import advance
from ....rooms.state import Member, Room
from ....rooms.texts import is_secret
from ....rooms.tournament import finish
from ....rooms.tournament.state import Tournament
from ....store.admin.expiry import discard_room
from ...admission import admit, check_admission
from ...services import Services
from ...views.lobby import lobby_view
from ..clubs.rematch import open_in_club
from ..heavy_work import Background
from ..routing import AppServices, Caller, new_room, new_router, page_url, qr_link, readable_room

router = new_router("/api/v1/rooms/{room_id}")


@router.get("/lobby")
async def lobby(services: AppServices, room_id: str, request: Request, screen: str = "") -> Lobby:
    actor = await services.room_actor(room_id)
    if actor.room.locked and not is_secret(screen, _tournament(actor.room).screen_key):
        guest = await services.guest_or_none(request)
        await check_admission(services, actor.room, guest.id if guest else None)
    now = services.node.now()
    actor.lobby = lobby_view(_tournament(actor.room), actor.viewers.version, now, actor.lobby)
    return actor.lobby


@router.post("/screen-link")
async def link_to_screen(
    services: AppServices, guest: Caller, room_id: str, request: Request
) -> QrLink:
    actor = await services.room_actor(room_id)
    await check_admission(services, actor.room, guest.id)
    await actor.submit(guest.id, OfferScreenLink(secrets.token_hex(8)))
    key = _tournament(actor.room).screen_key
    return qr_link(f"{page_url(services, request, room_id)}/screen#key={key}")


@router.get("/early-finish")
async def early_finish(
    services: AppServices, guest: Caller, work: Background, room_id: str
) -> EarlyFinish:
    room = _tournament(await readable_room(services, room_id, guest))
    if (host := room.member_of(guest.id)) is None or host.id != room.host:
        raise Refused("not_host", "only the host can do that")
    standings = finish.standings_digest(room)
    if room.status != "ended":  # End a copy, which leaves out those who are being withdrawn.
        now = services.node.now()
        room = advance(room, guest.id, End(now=True), now, services.deps.chance).room
    leaders = finish.leaders(room)
    stacks = [room.chips_of(entry) for entry in leaders]
    by_icm = await work.run(finish.prizes_by_icm, stacks, room.prizes) if stacks else []
    prizes = zip(leaders, finish.prizes_by_chips(stacks, room.prizes), by_icm, strict=True)
    players = [
        EarlyPrize(
            name=room.members[entry.member].name,
            chips=room.chips_of(entry),
            place=room.place_of(entry)[0],
            by_chips=by_chips,
            by_icm=icm,
        )
        for entry, by_chips, icm in prizes
    ]
    return EarlyFinish(players, standings)


@router.post("/rematch")
async def rematch(
    services: AppServices, guest: Caller, room_id: str, request: Request
) -> RoomAddress:
    actor = await services.room_actor(room_id)
    async with actor.rematch_lock:
        room = _tournament(await readable_room(services, room_id, guest))
        if (member := room.member_of(guest.id)) is None:
            raise Refused("not_in_room", "you were not in this tournament's room")
        if room.status != "ended":
            raise Refused("not_over", "the tournament is not over yet")
        if room.rematch is None:
            offer = OfferRematch(await _open_rematch(services, request, room_id, room, member))
            await actor.submit(guest.id, offer)
            if _tournament(actor.room).rematch != offer.room:  # Another node was first.
                await asyncio.to_thread(discard_room, services.database, offer.room)
    new = await services.room_actor(new_id := str(_tournament(actor.room).rematch))
    if new.room.club:
        await admit(services, new, guest.id)
    if new.room.member_of(guest.id) is None:  # They came after the rematch was opened.
        await new.submit(guest.id, Arrive(member.name))
        await new.submit(guest.id, Depart())
    newcomer = new.room.member_of(guest.id)
    if newcomer and newcomer.entry is None and member.entry is not None:
        with suppress(Refused):  # If it is full or closed, they can still watch.
            await new.submit(guest.id, Sit())
    return RoomAddress(new_id, page_url(services, request, new_id))


async def _open_rematch(
    services: Services, request: Request, room_id: str, room: Tournament, asker: Member
) -> str:
    host = room.members[room.owner]
    bots = [m.bot for m in room.members.values() if m.bot and m.bot != room.settings.fill_with]
    people = [member for member in room.members.values() if member.guest and member.entry]
    is_alone = people == [asker] == [host]
    # Bots that came in after the start must not crowd the people out.
    setup: list[Command] = [AddBot(bot) for bot in bots[: room.settings.players - len(people)]]
    starts_at_once = is_alone and (setup or room.settings.fill_with)
    setup.insert(0, CarryOver(room))
    if in_club := await open_in_club(services, request, room_id, room, asker, setup):
        return in_club
    if starts_at_once:
        setup += [Sit(), Start()]
    assert host.guest is not None
    return await new_room(services, request, host.guest, host.name, room.settings, setup)


def _tournament(room: Room) -> Tournament:
    if not isinstance(room, Tournament):
        raise Refused("wrong_kind", "this is a cash game, not a tournament")
    return room
