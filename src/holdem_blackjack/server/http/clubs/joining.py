"""Founding a club, and joining one by its link. These are the routes that outsiders may use."""

import asyncio
import secrets

from fastapi import Request

from ....clubs.joining import Join, WithdrawRequest, check_link, found, must_ask
from ....clubs.state import Club
from ....protocol.clubs.roster import ClubInvitation, ClubView, JoinClub, NewClub
from ....store.clubs.listings import check_may_join, memberships_of
from ....store.clubs.store import ClubTransaction, insert_club, load
from ....store.people.guests import Guest
from ...clubs import change_club, load_club
from ...errors import too_fast
from ...services import Services, random_id
from ..guards import address_of
from ..routing import AppServices, Caller, MaybeCaller, new_router
from .views import club_view

router = new_router("/api/v1")

_ID_LENGTH = 10
_RESEND_SECONDS = 60


async def found_club(services: Services, request: Request, owner: Guest, name: str) -> Club:
    """A request that is sent again gets the club that it made before."""
    now = services.node.now()
    club = found(random_id(_ID_LENGTH), random_id(), name, owner.id, owner.name, now)
    if not services.new_clubs.spend(address_of(request)):
        raise too_fast("new clubs from your address")

    def save() -> Club:
        with services.database.writing_for(owner.id) as connection:
            for other, member in list(memberships_of(connection, owner.id)):
                is_new = other.created_at > now - _RESEND_SECONDS
                if is_new and (other.name, member.role) == (club.name, "owner"):
                    return other
            check_may_join(connection, owner.id, club.id)
            insert_club(connection, club)
            return club

    return await asyncio.to_thread(save)


@router.post("/clubs")
async def create_club(
    services: AppServices, guest: Caller, body: NewClub, request: Request
) -> ClubView:
    founded = await found_club(services, request, guest, body.name)
    stored = await services.read(load, founded.id)
    return club_view(services, request, stored.club, stored.seq, stored.club.owner)


@router.get("/club-links/{link}")
async def describe_link(services: AppServices, guest: MaybeCaller, link: str) -> ClubInvitation:
    guest_id = guest.id if guest else None
    return _invitation(await _club_at(services, guest_id, link), guest_id)


@router.post("/club-links/{link}")
async def join_club(
    services: AppServices, guest: Caller, link: str, body: JoinClub
) -> ClubInvitation:
    command = Join(link.partition("-")[2], body.name, 1000 + secrets.randbelow(9000), body.is_a)
    return await _send(services, guest.id, link, command)


@router.delete("/club-links/{link}")
async def withdraw_request(services: AppServices, guest: Caller, link: str) -> ClubInvitation:
    return await _send(services, guest.id, link, WithdrawRequest())


async def _club_at(services: Services, guest: str | None, link: str) -> Club:
    club_id, _, code = link.partition("-")
    club = await load_club(services, club_id)
    check_link(club, guest, code)
    return club


async def _send(
    services: Services, guest: str, link: str, command: Join | WithdrawRequest
) -> ClubInvitation:
    club = await _club_at(services, guest, link)  # So that a wrong link takes no lock.
    if not services.club_changes.spend(guest):
        raise too_fast("changes to the club")

    def send(transaction: ClubTransaction) -> ClubInvitation:
        if isinstance(command, Join):
            check_may_join(transaction.connection, guest, club.id)
        transaction.apply(guest, command)
        return _invitation(transaction.club, guest)

    return await change_club(services, club.id, send)


def _invitation(club: Club, guest: str | None) -> ClubInvitation:
    request = club.request_of(guest)
    return ClubInvitation(
        name=club.name,
        needs_approval=must_ask(club, guest),
        standing="member" if club.member_of(guest) else "waiting" if request else "outside",
        code=request.code if request else None,
        is_returning=request is not None and request.is_returning,
    )
