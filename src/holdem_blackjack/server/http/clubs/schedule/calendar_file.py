"""A club's dates as an iCalendar file.

Each date is an event of its own, in UTC, since calendar programs disagree about repeating events
whose hour is skipped or doubled, and about zones that they do not know.
"""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from icalendar import Calendar, Event, Timezone

from .....clubs.schedule import usual
from .....clubs.schedule.dates import Occurrence
from .....clubs.state import Club
from .....rooms.tournament.settings import TournamentSettings
from ....background import Steps

_USUAL_MINUTES = 180
_REFRESH = timedelta(hours=1)


def calendar_file(club: Club, games: Iterable[Occurrence], url: str, is_feed: bool) -> Steps[bytes]:
    """`url` is the club's page without its secret, since calendars get shared."""
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//holdem-blackjack//clubs//EN")
    if is_feed:  # Some programs make a new calendar of any file that has a name.
        calendar.add("name", club.name)
        calendar.add("x-wr-calname", club.name)
        calendar.refresh_interval = _REFRESH
        calendar.add("x-published-ttl", "PT1H")
    for game in games:
        calendar.add_component(_event(club, game, url))
        yield
    if not calendar.subcomponents:  # A calendar must have at least one.
        calendar.add_component(Timezone.from_tzid("UTC"))
    return bytes(calendar.to_ical())


def _event(club: Club, game: Occurrence, url: str) -> Event:
    plan, schedule, is_cancelled = game.plan, game.schedule, game.date.is_cancelled
    settings = usual.settings_for(club, plan)
    minutes = None
    if isinstance(settings, TournamentSettings) and not (plan.is_real_cards or settings.levels):
        minutes = settings.minutes
    # A single game stays the same event when its day changes.
    is_single = plan.repeat == "once" and game.date.day == plan.first.date()
    day = "" if is_single else f"-{game.date.day:%Y%m%d}"
    start = datetime.fromtimestamp(game.at, UTC)
    how = "with real cards" if plan.is_real_cards else "online"
    about = f"{usual.KIND_NAMES[plan.kind]}, {how}."
    if plan.starts_itself:
        about += " It starts on time, so register in the hour before."
    event = Event()
    event.add("uid", f"{club.id}-{schedule.id}{day}@holdem-blackjack")
    event.add("dtstamp", datetime.fromtimestamp(schedule.changed_at, UTC))
    event.add("sequence", schedule.revision)
    event.add("dtstart", start)
    event.add("dtend", start + timedelta(minutes=minutes or _USUAL_MINUTES))
    # Not every program shows the status.
    event.add("summary", f"{'Cancelled: ' * is_cancelled}{plan.name} ({club.name})")
    event.add("status", "CANCELLED" if is_cancelled else "CONFIRMED")
    event.add("description", f"{about}\n{url}")
    event.add("url", url)
    if plan.place:
        event.add("location", plan.place)
    return event
