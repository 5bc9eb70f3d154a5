"""A room as it is stored. The classes of the game say what each attribute means."""

from typing import Literal

from msgspec import UNSET, UnsetType, field

from ...engine.table import Player, Table
from ...rooms.cash.settings import CashSettings
from ...rooms.cash.state import CashRoom, Waiting
from ...rooms.state import ChatLine, DealtIn, Member, Restore, RoomTable, SeatRequest
from ...rooms.tournament.levels import Level
from ...rooms.tournament.settings import TournamentSettings
from ...rooms.tournament.state import Elimination, Entry, Tournament
from .codec import Doc, stores
from .hands import ContestDoc, HandDoc, RulesDoc

# Members, tables and entries have rows of their own, and the rest follows from those.
_NOT_IN_THE_HEAD = ("members", "tables", "guests", "former_guests", "nodes")


@stores(Member)
class MemberDoc(Doc, kw_only=True):
    id: str
    name: str
    guest: str | None
    former_guests: tuple[str, ...] = ()
    links_revoked: bool = False
    bot: str | None
    is_program: bool = False
    nodes: tuple[str, ...] = ()
    left_at: float | None
    cut_off: bool
    muted: bool
    removed: bool
    sitting_out: bool
    timed_out: bool
    sat_out_by_timeout: bool = False
    departure: Literal["leaving", "removed"] | None
    bank: float
    has_played: bool
    has_acted: bool
    receipts: tuple[str, ...] = ()
    bought: int
    cashed_out: int
    pending_chips: int
    pending_correction: int
    entry: int | None
    withdrawal: Literal["no_show", "barred", "let_back"] | None = None
    void_entries: int = 0
    club_member: str | None = None
    is_organiser: bool = False


@stores(Entry)
class EntryDoc(Doc):
    number: int
    member: str
    attempt: int
    re_entries_used: int
    state: Literal["registered", "playing", "out", "finished"]
    table: int | None
    withdrawn: bool
    outlasted: int | None
    tied: int
    prize: int | None
    final_chips: int


@stores(Player)
class PlayerDoc(Doc):
    name: str
    seat: int
    stack: int
    sitting_out: bool
    waiting: bool


@stores(Table)
class SeatingDoc(Doc):
    rules: RulesDoc
    seats: int
    wait_for_big_blind: bool
    players: tuple[PlayerDoc, ...]
    button: int | None
    last_big_blind: str | None
    dealt_in: tuple[str, ...]


@stores(DealtIn)
class DealtInDoc(Doc):
    member: str
    name: str
    seat: int
    guest: str | None


@stores(RoomTable, but=("hand",))
class TableDoc(Doc, kw_only=True):
    number: int
    seating: SeatingDoc
    hand_number: int
    lineup: tuple[DealtInDoc, ...]
    contest: ContestDoc | None = None
    turn_began: float | None
    turn_spent: float = 0.0
    bot_due: float
    result_until: float | None
    read_result: tuple[str, ...]
    level: int
    hands_at_level: int


class TableWithHandDoc(TableDoc, kw_only=True):
    """A `Hand` is stored as its history, and is rebuilt by playing that again."""

    hand: HandDoc | UnsetType = UNSET


@stores(Level)
class LevelDoc(Doc):
    big_blind: int
    minutes: int | None
    hands: int | None
    break_after: int
    small_blind: int | UnsetType = UNSET
    ante: int | UnsetType = UNSET

    def __post_init__(self) -> None:
        if self.small_blind is UNSET:  # In format 1 the big blind decided both.
            self.small_blind, self.ante = self.big_blind // 2, self.big_blind // 4


class SettingsDoc(Doc):
    name: str
    rules: RulesDoc
    seats: int
    clock: int | None
    time_bank: int
    pace: Literal["relaxed", "normal", "fast", "instant"]


@stores(CashSettings)
class CashSettingsDoc(SettingsDoc):
    buy_in: int
    min_buy_in: int
    max_buy_in: int
    wait_for_big_blind: bool


@stores(TournamentSettings)
class TournamentSettingsDoc(SettingsDoc):
    players: int
    stack: int
    preset: Literal["turbo", "regular", "deep"]
    minutes: int | None
    levels_by: Literal["minutes", "hands"]
    levels: tuple[LevelDoc, ...] | None
    payouts: tuple[int, ...] | None
    buy_in: int
    prize_pool: int | None
    prizes_in: Literal["chips", "points"]
    late_entry: int
    re_entries: int
    start_when_full: bool
    fill_with: str | None


@stores(ChatLine)
class ChatLineDoc(Doc):
    id: int
    member: str | None
    name: str | None
    text: str


@stores(Restore)
class RestoreDoc(Doc):
    at: float
    backup_at: float
    hand: int
    called_off: bool


@stores(SeatRequest)
class SeatRequestDoc(Doc):
    code: int
    guest: str
    member: str


@stores(Waiting)
class WaitingDoc(Doc):
    member: str
    held_until: float | None


@stores(Elimination)
class EliminationDoc(Doc):
    entry: int
    table: int
    began_with: int


class RoomDoc(Doc, kw_only=True):
    settings: SettingsDoc
    host: str
    absent_host: str | None
    status: Literal["lobby", "running", "paused", "ended"]
    locked: bool
    ending: bool
    chat: tuple[ChatLineDoc, ...]
    members_made: int
    hands_dealt: int
    hands_called_off: int = 0
    restored: RestoreDoc | None = None
    seat_requests: tuple[SeatRequestDoc, ...] = ()
    club: str | None = None


@stores(CashRoom, but=_NOT_IN_THE_HEAD)
class CashRoomDoc(RoomDoc, kw_only=True):
    settings: CashSettingsDoc
    next_settings: CashSettingsDoc | None
    waiting_list: tuple[WaitingDoc, ...] = ()


@stores(Tournament, but=(*_NOT_IN_THE_HEAD, "entries", "stacks"))
class TournamentDoc(RoomDoc, kw_only=True):
    settings: TournamentSettingsDoc
    levels: tuple[LevelDoc, ...]
    level_index: int
    on_break: bool
    clock_spent: float
    clock_since: float | None
    level_hands_left: int
    entry_open: bool
    entries_made: int
    entries_placed: int
    tables_made: int
    chips_in_play: int
    people_entered: int
    bots_entered: int
    people_left: int
    hand_for_hand: bool
    unplaced: tuple[EliminationDoc, ...] = field(name="fallen")
    ended_by: Literal["play", "chips", "icm", "cancelled"] | None
    rematch: str | None
    screen_key: str | None = None
    starts_at: float | None = None
    held: Literal["server_off", "too_few"] | None = None


class CashHeadDoc(Doc, tag_field="kind", tag="cash"):
    room: CashRoomDoc


class TournamentHeadDoc(Doc, tag_field="kind", tag="tournament"):
    room: TournamentDoc


HeadDoc = CashHeadDoc | TournamentHeadDoc
HEAD_OF = {CashRoom: CashHeadDoc, Tournament: TournamentHeadDoc}
