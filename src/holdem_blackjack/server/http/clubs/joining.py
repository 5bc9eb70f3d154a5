"""Founding a club, and joining one by its link. These are the routes that outsiders may use."""

import asyncio

from fastapi import Request

from ....clubs.joining import Join, check_code, found
from ....clubs.state import Club
from ....protocol.clubs.roster import ClubInvitation, ClubView, JoinClub, NewClub
from ....store.clubs.store import ClubTransaction, insert_club
from ....store.people.guests import Guest
from ...errors import too_fast
from ...services import Services, random_id
from ..guards import address_of
from ..routing import AppServices, Caller, MaybeCaller, new_router
from .access import change_club, load_club
from .views import club_view

router = new_router("/api/v1")

_ID_LENGTH = 10


async def found_club(services: Services, request: Request, owner: Guest, name: str) -> Club:
    now = services.node.now()
    club = found(random_id(_ID_LENGTH), random_id(), name, owner.id, owner.name, now)
    if not services.new_clubs.spend(address_of(request)):
        raise too_fast("new clubs from your address")

    def save() -> None:
        with services.database.writing() as connection:
            insert_club(connection, club)

    await asyncio.to_thread(save)
    return club


@router.post("/clubs")
async def create_club(
    services: AppServices, guest: Caller, body: NewClub, request: Request
) -> ClubView:
    club = await found_club(services, request, guest, body.name)
    return club_view(services, request, club, 0, club.owner)


@router.get("/club-links/{link}")
async def describe_link(services: AppServices, guest: MaybeCaller, link: str) -> ClubInvitation:
    club_id, _, code = link.partition("-")
    club = (await load_club(services, club_id)).club
    check_code(club, code)
    return _invitation(club, guest.id if guest else None)


@router.post("/club-links/{link}")
async def join_club(
    services: AppServices, guest: Caller, link: str, body: JoinClub
) -> ClubInvitation:
    club_id, _, code = link.partition("-")

    def join(transaction: ClubTransaction) -> ClubInvitation:
        transaction.apply(guest.id, Join(code, body.name))
        return _invitation(transaction.club, guest.id)

    return await change_club(services, club_id, join)


def _invitation(club: Club, guest: str | None) -> ClubInvitation:
    if club.member_of(guest):
        return ClubInvitation(club.name, club.needs_approval, "member")
    is_waiting = club.request_of(guest) is not None
    return ClubInvitation(club.name, club.needs_approval, "waiting" if is_waiting else "outside")
