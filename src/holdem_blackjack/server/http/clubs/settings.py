"""The club itself: what its page shows, its name, its link and its log."""

import asyncio
from typing import Annotated

from fastapi import Query, Request, Response

from ....clubs.machine import check_right
from ....clubs.settings import ChangeClub, ReplaceLink
from ....model.errors import Refused
from ....model.text import quoted
from ....protocol.clubs.roster import ClubChanges, ClubLeft, ClubLog, ClubView
from ....protocol.http import Named
from ....rooms.texts import MAX_ROOM_NAME, clean_text, same_name
from ....store.clubs import store
from ....store.clubs.listings import log_of
from ...services import random_id
from ..routing import qr_svg
from .access import AsMember, AsOrganiser, AsOwner, club_router
from .views import club_url, club_view, view_after

router = club_router()


@router.get("")
async def describe_club(visit: AsMember, request: Request) -> ClubView:
    return club_view(visit.services, request, visit.club, visit.seq, visit.member)


@router.patch("")
async def change_settings(visit: AsOrganiser, body: ClubChanges, request: Request) -> ClubView:
    return await view_after(visit, request, ChangeClub(body.name, body.needs_approval))


@router.delete("")
async def delete_club(visit: AsOwner, body: Named) -> ClubLeft:
    club = visit.club
    if not same_name(clean_text("a club's name", body.name, MAX_ROOM_NAME), club.name):
        raise Refused("wrong_name", f"to delete the club, type its name, {quoted(club.name)}")

    def delete() -> None:
        with visit.services.database.writing() as connection:
            check_right(store.load(connection, club.id, lock=True).club, visit.guest.id, "owner")
            store.delete_club(connection, club.id)

    await asyncio.to_thread(delete)
    return ClubLeft(club.id)


@router.get("/qr.svg")
async def link_qr_code(visit: AsMember, request: Request) -> Response:
    url = club_url(visit.services, request, visit.club)
    return Response(qr_svg(url), media_type="image/svg+xml")


@router.post("/link")
async def replace_link(visit: AsOrganiser, request: Request) -> ClubView:
    return await view_after(visit, request, ReplaceLink(random_id()))


@router.get("/log")
async def read_log(visit: AsMember, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> ClubLog:
    return await asyncio.to_thread(log_of, visit.services.database, visit.club.id, skip)
