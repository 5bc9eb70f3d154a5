"""What a member sees of the club itself."""

from fastapi import Request

from ....clubs.state import Club, ClubMember
from ....protocol.clubs.roster import ClubMemberView, ClubView
from ...services import Services


def club_url(services: Services, request: Request, club: Club) -> str:
    """The id comes first, so that a member's bookmark outlives the code."""
    return f"{services.addresses.root_for(request)[0]}c/{club.id}-{club.code}"


def member_view(member: ClubMember) -> ClubMemberView:
    return ClubMemberView(member.id, member.name, member.role, member.guest is not None)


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
    )
