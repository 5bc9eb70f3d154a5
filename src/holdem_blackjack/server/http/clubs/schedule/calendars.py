"""The calendar file that a member downloads, and the feed that their calendar program fetches."""

from collections.abc import Iterable, Iterator
from itertools import islice

from fastapi import Request, Response

from .....clubs.schedule import dates
from .....clubs.schedule.dates import Occurrence
from .....clubs.schedule.feeds import OfferFeed, reader_of
from .....clubs.schedule.lookup import find_date, find_schedule
from .....clubs.schedule.state import CALENDAR_DATES, Schedule
from .....clubs.state import Club
from .....protocol.clubs.schedule import FeedRequest
from .....protocol.http import QrLink
from ....background import Steps
from ....clubs import load_club
from ....services import Services, random_id
from ...heavy_work import Background
from ...routing import AppServices, new_router, qr_link, saved_as
from ..access import PREFIX, AsMember

router = new_router()

_MEDIA_TYPE = "text/calendar; charset=utf-8"


@router.get(f"{PREFIX}/calendar.ics")
async def download_calendar(
    visit: AsMember, work: Background, request: Request, schedule: str = "", day: str = ""
) -> Response:
    club, now = visit.club, visit.services.node.now()
    games: Iterable[Occurrence]
    if day:
        games = [find_date(club, schedule, day, now)]
    else:
        schedules = [find_schedule(club, schedule)] if schedule else club.calendar.schedules
        games = _dates_of(schedules, now - dates.CURRENT_SECONDS)
    data = await work.run_steps(_file(visit.services, request, club, games, is_feed=False))
    return Response(data, media_type=_MEDIA_TYPE, headers=saved_as("games.ics"))


@router.post(f"{PREFIX}/feed")
async def link_to_feed(visit: AsMember, body: FeedRequest, request: Request) -> QrLink:
    key = await visit.send(OfferFeed(random_id(), body.replace))
    root, _ = visit.services.addresses.root_for(request)
    return qr_link(f"{root}api/v1/club-feeds/{visit.club.id}-{key}.ics")


@router.api_route("/api/v1/club-feeds/{link}.ics", methods=["GET", "HEAD"])
async def feed(services: AppServices, work: Background, link: str, request: Request) -> Response:
    club_id, _, key = link.partition("-")
    club = await load_club(services, club_id)
    reader_of(club, key)
    games = _dates_of(club.calendar.schedules, services.node.now() - dates.KEPT_SECONDS)
    data = await work.run_steps(_file(services, request, club, games, is_feed=True))
    return Response(data, media_type=_MEDIA_TYPE)


def _dates_of(schedules: Iterable[Schedule], since: float) -> Iterator[Occurrence]:
    for schedule in schedules:
        yield from islice(dates.after(schedule, since), CALENDAR_DATES)


def _file(
    services: Services, request: Request, club: Club, games: Iterable[Occurrence], is_feed: bool
) -> Steps[bytes]:
    # Imported here, on the background thread, since it would slow every start of the server.
    from .calendar_file import calendar_file

    url = f"{services.addresses.root_for(request)[0]}c/{club.id}"
    return (yield from calendar_file(club, games, url, is_feed))
