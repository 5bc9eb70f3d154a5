"""What a club keeps of its schedule."""

from dataclasses import dataclass
from datetime import date, datetime

from ...protocol.clubs.schedule import Attendance, Repeat
from ...protocol.views import HoldReason, RoomKind
from ...rooms.cash.settings import CashSettings
from ...rooms.tournament.settings import TournamentSettings

MAX_SCHEDULES = 25
MAX_PLACE = 100
MAX_YEARS_AHEAD = 2
LISTED_DATES = 12
"""Of each schedule. Only these can be answered or changed."""
CALENDAR_DATES = 60
"""Of each schedule, in a calendar file."""
MAX_CHANGED_DATES = 100
MAX_REPLIES = 10_000
"""In a club, since they are part of its document."""


@dataclass(frozen=True)
class GameSettings:
    cash: CashSettings | None = None
    tournament: TournamentSettings | None = None

    def of(self, kind: RoomKind) -> CashSettings | TournamentSettings | None:
        return self.cash if kind == "cash" else self.tournament


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What an organiser chooses for a scheduled game."""

    name: str
    kind: RoomKind
    is_real_cards: bool = False
    place: str = ""
    zone: str
    first: datetime
    """By the clocks of `zone`, so that later dates keep the hour when those change."""
    repeat: Repeat = "once"
    until: date | None = None
    starts_itself: bool = False
    fewest_players: int = 2
    settings: GameSettings = GameSettings()
    """Instead of the club's usual ones."""


@dataclass(frozen=True)
class Reply:
    member: str
    answer: Attendance


@dataclass(frozen=True)
class GameDate:
    """One date of a schedule. It is stored only once something is known of it."""

    day: date
    """The one that the plan gives it. It names the date, even after a move."""
    moved_to: datetime | None = None
    is_cancelled: bool = False
    replies: tuple[Reply, ...] = ()
    room: str | None = None
    held: HoldReason | None = None
    held_at: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Schedule:
    id: str
    plan: Plan
    dates: tuple[GameDate, ...] = ()
    checked_until: float
    """Every start that was due by then has been dealt with."""
    changed_at: float
    revision: int = 0
    """Calendar programs take the copy of an event that has the highest."""


@dataclass(frozen=True)
class Feed:
    guest: str
    """Not a member, so that it does not go with a place to another device."""
    key: str


@dataclass(frozen=True)
class Calendar:
    schedules: tuple[Schedule, ...] = ()
    schedules_made: int = 0
    feeds: tuple[Feed, ...] = ()
