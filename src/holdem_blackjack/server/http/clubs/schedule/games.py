"""The club's usual settings, and opening its games."""

from collections.abc import Callable

from fastapi import Request

from .....clubs.schedule import usual
from .....clubs.state import Club
from .....model.checks import one_of
from .....protocol.clubs.schedule import OpenGame, UsualSettings
from .....protocol.http import RoomAddress
from .....protocol.settings import FlatCashSettings, FlatTournamentSettings
from .....protocol.views import RoomKind
from .....store.clubs.schedule import open_date, open_usual_game
from .....store.clubs.store import ClubTransaction
from ....decoding import normalise_fill_with
from ....errors import too_fast
from ....services import random_id
from ...guards import address_of
from ...routing import SettingsBody, page_url
from ..access import AsMember, AsOrganiser, Visit, club_router

router = club_router()


@router.get("/usual")
async def usual_settings(visit: AsMember) -> UsualSettings:
    return _usual_view(visit.club)


@router.patch("/usual")
async def change_usual_settings(visit: AsOrganiser, body: SettingsBody) -> UsualSettings:
    is_cash = one_of("kind", body.get("kind"), ("cash", "tournament")) == "cash"
    kind: RoomKind = "cash" if is_cash else "tournament"
    normalise_fill_with(body, visit.services.deps.bots)
    return _usual_view((await visit.club_after(usual.ChangeUsual(kind, body))).club)


def _usual_view(club: Club) -> UsualSettings:
    cash, tournament = (usual.settings_of(club, kind).flat() for kind in usual.KIND_NAMES)
    assert isinstance(cash, FlatCashSettings) and isinstance(tournament, FlatTournamentSettings)
    return UsualSettings(cash, tournament)


@router.post("/rooms")
async def open_game(visit: AsOrganiser, body: OpenGame, request: Request) -> RoomAddress:
    chance = visit.services.deps.chance
    return await opened_room(
        visit,
        request,
        lambda t, new_id: open_usual_game(t, visit.member, body.kind, new_id, chance),
    )


@router.post("/schedules/{schedule}/dates/{day}/room")
async def open_scheduled_game(
    visit: AsMember, schedule: str, day: str, request: Request
) -> RoomAddress:
    chance = visit.services.deps.chance
    return await opened_room(
        visit, request, lambda t, new_id: open_date(t, visit.member, schedule, day, new_id, chance)
    )


async def opened_room(
    visit: Visit, request: Request, work: Callable[[ClubTransaction, str], str]
) -> RoomAddress:
    """`work` is given an id for `opening.open_room`, and returns it or another room's."""
    if not visit.services.new_rooms.spend(address_of(request)):
        raise too_fast("new games from your address")
    room_id = await visit.change(lambda transaction: work(transaction, random_id()))
    return RoomAddress(room_id, page_url(visit.services, request, room_id))
