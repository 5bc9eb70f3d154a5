"""A club's members, and the people who are waiting to become one."""

from fastapi import Request

from ....clubs.joining import Approve, Decline, GivePlaceBack
from ....clubs.roster import AddName, Leave, MergeMembers, RemoveMember, RenameMember, SetRole
from ....protocol.clubs.roster import Approval, ClubLeft, ClubView, MemberMerge, NewRole
from ....protocol.http import Named
from .access import AsMember, AsOrganiser, AsOwner, club_router
from .views import view_after

router = club_router()


@router.post("/members")
async def add_name(visit: AsOrganiser, body: Named, request: Request) -> ClubView:
    return await view_after(visit, request, AddName(body.name))


@router.patch("/members/{member_id}")
async def rename_member(visit: AsMember, member_id: str, body: Named, request: Request) -> ClubView:
    return await view_after(visit, request, RenameMember(member_id, body.name))


@router.delete("/members/{member_id}")
async def remove_member(visit: AsOrganiser, member_id: str, request: Request) -> ClubView:
    return await view_after(visit, request, RemoveMember(member_id))


@router.put("/members/{member_id}/role")
async def set_role(visit: AsOwner, member_id: str, body: NewRole, request: Request) -> ClubView:
    return await view_after(visit, request, SetRole(member_id, body.role))


@router.post("/members/{member_id}/merge")
async def merge_members(
    visit: AsOrganiser, member_id: str, body: MemberMerge, request: Request
) -> ClubView:
    command = MergeMembers(member_id, body.into, body.keep_own_device)
    return await view_after(visit, request, command)


@router.post("/leave")
async def leave_club(visit: AsMember) -> ClubLeft:
    await visit.send(Leave())
    return ClubLeft(visit.club.id)


@router.post("/requests/{request_id}")
async def approve_request(
    visit: AsOrganiser, request_id: str, body: Approval, request: Request
) -> ClubView:
    command = Approve(request_id) if body.member is None else GivePlaceBack(request_id, body.member)
    return await view_after(visit, request, command)


@router.delete("/requests/{request_id}")
async def decline_request(visit: AsOrganiser, request_id: str, request: Request) -> ClubView:
    return await view_after(visit, request, Decline(request_id))
