"""What a member sees of the club itself."""

from typing import Any

from fastapi import Request

from ....clubs.machine import Command
from ....clubs.state import Club, ClubMember, JoinRequest
from ....protocol.clubs.roster import ClubMemberView, ClubView, JoinRequestView
from ....rooms.texts import same_name
from ...services import Services
from .access import Visit


def club_url(services: Services, request: Request, club: Club) -> str:
    """The id comes first, so that a member's bookmark outlives the code."""
    return f"{services.addresses.root_for(request)[0]}c/{club.id}-{club.code}"


def member_view(member: ClubMember) -> ClubMemberView:
    has_device = member.guest is not None
    return ClubMemberView(member.id, member.name, member.role, has_device, int(member.joined_at))


def _past_members(club: Club) -> list[ClubMember]:
    return [member for member in club.members if member.status in ("left", "removed")]


def _request_view(club: Club, request: JoinRequest) -> JoinRequestView:
    past = (member for member in _past_members(club) if same_name(member.name, request.name))
    namesake = club.namesake(request.name) or next(past, None)
    return JoinRequestView(
        id=request.id,
        name=request.name,
        code=request.code,
        is_returning=request.is_returning,
        namesake=namesake.id if namesake else None,
    )


def club_view(
    services: Services, request: Request, club: Club, seq: int, me: ClubMember
) -> ClubView:
    return ClubView(
        id=club.id,
        seq=seq,
        name=club.name,
        url=club_url(services, request, club),
        reach=services.addresses.root_for(request)[1],
        me=member_view(me),
        is_organiser=me.organises,
        needs_approval=club.needs_approval,
        members=[member_view(member) for member in club.roster],
        past_members=list(map(member_view, _past_members(club))) if me.organises else [],
        requests=[_request_view(club, each) for each in club.requests if me.organises],
    )


async def view_after(visit: Visit, request: Request, command: Command[Any]) -> ClubView:
    after = await visit.club_after(command)
    me = after.club.member(visit.member.id)
    return club_view(visit.services, request, after.club, after.seq, me)
