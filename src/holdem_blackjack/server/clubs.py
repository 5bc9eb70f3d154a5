"""Loading and changing a club, for its routes, its rooms and its schedule."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from ..clubs.state import Club
from ..model.errors import Refused
from ..rooms.state import Room
from ..store.clubs import store
from ..store.clubs.store import ClubTransaction
from .services import Services

T = TypeVar("T")


async def load_club(services: Services, club_id: str) -> Club:
    return (await services.read(store.load, club_id)).club


async def club_of(services: Services, room: Room) -> Club | None:
    """The one that opened it, unless that has been deleted."""
    try:
        return await load_club(services, room.club) if room.club else None
    except Refused:
        return None


async def change_club(services: Services, club_id: str, work: Callable[[ClubTransaction], T]) -> T:
    """Run `work` in a thread, with the club locked, and commit unless it raises."""

    def change() -> tuple[T, Club]:
        with store.transact(services.database, club_id, services.node.now()) as transaction:
            return work(transaction), transaction.club

    answer, club = await asyncio.to_thread(change)
    services.recorder.refresh_standings(club)
    return answer
