"""A club's cash night: its tables, its one ledger, and opening another table."""

from contextlib import suppress

from fastapi import Request, Response

from ....clubs import nights
from ....clubs.state import Club
from ....model.errors import Refused
from ....protocol.clubs.nights import Night, NightTable, OpenTable
from ....protocol.http import RoomAddress
from ....protocol.messages import Lock, Start
from ....rooms.cash.state import CashRoom
from ....rooms.commands import Command
from ....store.clubs.opening import open_room
from ....store.clubs.rooms import ClubRoom, find_room, rooms_of_game
from ....store.clubs.store import ClubTransaction
from ....store.people.guests import Guest
from ...admission import admission_of
from ...clubs import load_club
from ...services import Services
from .. import exports
from ..routing import AppServices, Caller, new_router, saved_as
from .access import AsMember
from .schedule.games import opened_room

router = new_router("/api/v1")


def _not_a_night() -> Refused:
    return Refused("no_such_game", "that is not a cash game of the club")


async def _tables(services: Services, room_id: str) -> tuple[ClubRoom, dict[str, CashRoom]]:
    """The night's rooms by their ids, oldest first."""
    if not isinstance((await services.room_actor(room_id)).room, CashRoom):
        raise _not_a_night()
    if (own := await services.read(find_room, room_id)) is None:
        raise _not_a_night()
    tables = {}
    for each in await services.read(rooms_of_game, own.club, own.game):
        with suppress(Refused):  # It has expired.
            if isinstance(room := (await services.room_actor(each.room)).room, CashRoom):
                tables[each.room] = room
    return own, tables


async def _night_for(
    services: Services, guest: Guest, room_id: str
) -> tuple[Club, dict[str, CashRoom]]:
    """For the club's members, and any guests whom the host has let into this room."""
    room = (await services.room_actor(room_id)).room
    in_club, refusal = await admission_of(services, room, guest.id)
    if refusal or not (in_club or room.member_of(guest.id)):
        raise refusal or Refused("not_in_room", "you are not in this room")
    if in_club is None:
        raise _not_a_night()
    own, tables = await _tables(services, room_id)
    has_left = not in_club and room.members[room.guests[guest.id]].club_member
    if has_left and any(table.locked and table.status != "ended" for table in tables.values()):
        raise Refused("removed", "this night is for the club's members, and you are no longer one")
    return await load_club(services, own.club), tables


@router.get("/rooms/{room_id}/night")
async def describe_night(services: AppServices, guest: Caller, room_id: str) -> Night:
    club, tables = await _night_for(services, guest, room_id)
    member, rooms = club.member_of(guest.id), list(tables.values())
    return Night(
        tables=[
            NightTable(number, id_, room.status, len(room.table.players), nights.open_seats(room))
            for number, (id_, room) in enumerate(tables.items(), 1)
        ],
        ledger=nights.ledger(club, rooms),
        can_open_table=member is not None and nights.why_no_table(rooms, member) is None,
    )


@router.get("/rooms/{room_id}/night.csv")
async def download_night(services: AppServices, guest: Caller, room_id: str) -> Response:
    club, tables = await _night_for(services, guest, room_id)
    text = exports.night_csv(nights.ledger(club, list(tables.values())))
    return Response(text, media_type="text/csv", headers=saved_as("ledger.csv"))


@router.post("/clubs/{club_id}/tables")
async def open_table(visit: AsMember, body: OpenTable, request: Request) -> RoomAddress:
    own, tables = await _tables(visit.services, body.beside)
    if own.club != visit.club.id:
        raise _not_a_night()
    beside = tables[body.beside]
    # It starts at once, since its host may be playing at another table.
    setup: list[Command] = [Start()] if beside.locked else [Start(), Lock(False)]

    def add(transaction: ClubTransaction, new_id: str) -> str:
        opened = rooms_of_game(transaction.connection, own.club, own.game)
        if 1 <= body.number <= len(opened):
            return opened[body.number - 1].room
        if body.number != len(opened) + 1:
            raise Refused("changed", f"the next table to open is number {len(opened) + 1}")
        command = nights.AddTable(list(tables.values()), beside)
        settings, chance = transaction.apply(visit.guest.id, command), visit.services.deps.chance
        open_room(transaction, new_id, visit.member, settings, chance, setup, own.game)
        return new_id

    return await opened_room(visit, request, add)
