"""A club's usual settings and schedule, as they are stored within its document."""

from datetime import date, datetime
from typing import Literal

from ...clubs.schedule.state import Calendar, Feed, GameDate, GameSettings, Plan, Reply, Schedule
from .codec import Doc, stores
from .rooms import CashSettingsDoc, TournamentSettingsDoc


@stores(GameSettings)
class GameSettingsDoc(Doc):
    cash: CashSettingsDoc | None
    tournament: TournamentSettingsDoc | None


@stores(Plan)
class PlanDoc(Doc):
    name: str
    kind: Literal["cash", "tournament"]
    is_real_cards: bool
    place: str
    zone: str
    first: datetime
    repeat: Literal["once", "daily", "weekly", "every_2_weeks", "monthly", "monthly_last"]
    until: date | None
    starts_itself: bool
    fewest_players: int
    settings: GameSettingsDoc


@stores(Reply)
class ReplyDoc(Doc):
    member: str
    answer: Literal["yes", "maybe", "no"]


@stores(GameDate)
class GameDateDoc(Doc):
    day: date
    moved_to: datetime | None
    is_cancelled: bool
    replies: tuple[ReplyDoc, ...]
    room: str | None
    held: Literal["server_off", "too_few"] | None
    held_at: float


@stores(Schedule)
class ScheduleDoc(Doc):
    id: str
    plan: PlanDoc
    dates: tuple[GameDateDoc, ...]
    checked_until: float
    changed_at: float
    revision: int


@stores(Feed)
class FeedDoc(Doc):
    guest: str
    key: str


@stores(Calendar)
class CalendarDoc(Doc):
    schedules: tuple[ScheduleDoc, ...]
    schedules_made: int
    feeds: tuple[FeedDoc, ...]
