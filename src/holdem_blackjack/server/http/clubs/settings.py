"""The club itself: what its page shows, its name, its link and its log."""

from fastapi import Request

from ....protocol.clubs.roster import ClubView
from .access import AsMember, club_router
from .views import club_view

router = club_router()


@router.get("")
async def describe_club(visit: AsMember, request: Request) -> ClubView:
    return club_view(visit.services, request, visit.club, visit.seq, visit.member)
