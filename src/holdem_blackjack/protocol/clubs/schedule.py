"""A club's usual settings, its live games and its schedule."""

from typing import Literal

from msgspec import Struct

from ..http import RoomSummary
from ..messages import SettingChanges
from ..settings import FlatCashSettings, FlatTournamentSettings
from ..views import HoldReason, RoomKind

Attendance = Literal["yes", "maybe", "no"]
Repeat = Literal["once", "daily", "weekly", "every_2_weeks", "monthly", "monthly_last"]


class UsualSettings(Struct):
    """`GET /api/v1/clubs/ID/usual`."""

    cash: FlatCashSettings
    """For the club's cash games."""
    tournament: FlatTournamentSettings
    """For its tournaments."""


class OpenGame(Struct):
    """The body of `POST /api/v1/clubs/ID/rooms`. If such a game is live, the reply is its room."""

    kind: RoomKind
    """It has the club's usual settings for that kind."""


class SchedulePlan(Struct, kw_only=True):
    """The body of `POST /api/v1/clubs/ID/schedules` and of `PUT .../schedules/ID`."""

    kind: RoomKind
    """The type of game."""
    day: str
    """The first date, such as `"2027-01-08"`."""
    time: str
    """Such as `"19:30"`."""
    zone: str
    """The time zone of `day` and `time`, such as `"Europe/London"`."""
    name: str = ""
    """The game's name."""
    real_cards: bool = False
    """Whether it is played at a real table."""
    place: str = ""
    """Where to meet."""
    repeat: Repeat = "once"
    """The monthly ones keep the weekday, as in the second Friday or the last."""
    until: str | None = None
    """The last day on which it may repeat."""
    starts_itself: bool = False
    """Whether an online tournament starts on time without an organiser."""
    fewest_players: int = 2
    """How many people must have registered for that."""
    settings: SettingChanges | None = None
    """The game's own settings. Null for the club's usual ones."""


class ScheduleView(SchedulePlan, kw_only=True):
    """A scheduled game, once or repeating."""

    id: str
    """It is never reused."""


class DateMove(Struct):
    """The body of `PUT .../schedules/ID/dates/DAY`, which moves that date only."""

    day: str
    """The new day."""
    time: str
    """The new time, in the schedule's zone."""


class DateCancellation(Struct):
    """The body of `PUT .../schedules/ID/dates/DAY/cancelled`."""

    cancelled: bool
    """False puts the date back."""


class DateReply(Struct):
    """The body of `PUT .../schedules/ID/dates/DAY/reply`."""

    answer: Attendance | None
    """Whether you are coming. Null takes your reply back."""


class LiveGame(RoomSummary):
    """A club's room whose game has not ended."""

    can_join: bool = False
    """Whether you could sit down or register now."""
    playing: bool = False
    """Whether you have a seat or an entry."""
    stale: bool = False
    """Whether nothing has happened in it for twelve hours."""


class DateView(Struct, kw_only=True):
    """One date of a scheduled game."""

    schedule: str
    """The schedule's id."""
    day: str
    """The `DAY` in its addresses. A move does not change it."""
    at: float
    """When it begins, in Unix seconds."""
    local: str
    """The same in the schedule's zone, such as `"2027-01-08T19:30"`."""
    moved: bool
    """Whether this date alone was moved."""
    cancelled: bool
    """Whether this date alone was cancelled."""
    open: bool
    """Whether any member may enter its room now."""
    room: LiveGame | None
    """Null until someone has entered."""
    real_game: str | None
    """The id to set its game up under, if it has real cards. Recording that ends the date."""
    held: HoldReason | None
    """Why it did not start itself, while it waits for an organiser."""
    replies: dict[str, Attendance]
    """By member id."""


class ClubSchedule(Struct):
    """`GET /api/v1/clubs/ID/schedules`, and the reply to any change under that address."""

    seq: int
    """The club's, when this was read."""
    now: float
    """The server's time, in Unix seconds."""
    live: list[LiveGame]
    """The unfinished games that are not among `dates`."""
    schedules: list[ScheduleView]
    """Those that have a date in `dates`."""
    dates: list[DateView]
    """The coming dates of them all, the earliest first."""


class FeedRequest(Struct):
    """The body of `POST /api/v1/clubs/ID/feed`, which gives your own calendar feed's address."""

    replace: bool = False
    """Whether to make a new address, so that the old one stops working."""
