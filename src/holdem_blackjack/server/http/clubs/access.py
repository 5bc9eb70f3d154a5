"""Who may reach a club's routes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends

from ....clubs.machine import Command, check_right
from ....clubs.state import Club, ClubMember, no_such_club
from ....store.clubs import store
from ....store.clubs.store import ClubTransaction, StoredClub
from ....store.people.guests import Guest
from ...clubs import change_club
from ...errors import too_fast
from ...services import Services
from ..routing import AppServices, MaybeCaller, new_router

T = TypeVar("T")

PREFIX = "/api/v1/clubs/{club_id}"


@dataclass(frozen=True)
class Visit:
    """A member's request, with the club as it was when the request came."""

    services: Services
    guest: Guest
    club: Club
    seq: int
    member: ClubMember

    async def send(self, command: Command[T]) -> T:
        return await self.change(lambda transaction: transaction.apply(self.guest.id, command))

    async def club_after(self, command: Command[Any]) -> StoredClub:
        def send(transaction: ClubTransaction) -> StoredClub:
            transaction.apply(self.guest.id, command)
            return StoredClub(transaction.club, transaction.seq)

        return await self.change(send)

    async def change(self, work: Callable[[ClubTransaction], T]) -> T:
        """For a command that reads or writes other rows too."""
        if not self.services.club_changes.spend(self.guest.id):
            raise too_fast("changes to the club")
        return await change_club(self.services, self.club.id, work)


async def _visit(services: AppServices, guest: MaybeCaller, club_id: str) -> Visit:
    if guest is None:
        raise no_such_club()
    stored = await services.read(store.load, club_id)
    if (member := stored.club.member_of(guest.id)) is None:
        raise no_such_club()
    return Visit(services, guest, stored.club, stored.seq, member)


AsMember = Annotated[Visit, Depends(_visit)]


async def _organisers_visit(visit: AsMember) -> Visit:
    check_right(visit.club, visit.guest.id, "organiser")
    return visit


AsOrganiser = Annotated[Visit, Depends(_organisers_visit)]
"""It refuses before the body is read. The machine checks again, with the club locked."""


async def _owners_visit(visit: AsMember) -> Visit:
    check_right(visit.club, visit.guest.id, "owner")
    return visit


AsOwner = Annotated[Visit, Depends(_owners_visit)]


def club_router(prefix: str = "") -> APIRouter:
    """To anyone but a member, each of its routes answers as if there were no such club."""
    router = new_router(PREFIX + prefix)
    router.dependencies.append(Depends(_visit))
    return router
