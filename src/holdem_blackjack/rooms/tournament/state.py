"""Everything that a tournament is."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal, Self

from ...engine.hand import Hand
from ...engine.view import Contest
from ...model.rules import Rules
from ...protocol.settings import MAX_FIELD
from ...protocol.views import HoldReason
from ..state import Member, Room, RoomTable
from ..step import Step
from .levels import Level, level_at, rules_at
from .payouts import divide, usual_payouts
from .settings import TournamentSettings

_NEAR_THE_PRIZES = 2
"""Players left for each paid place."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One stack's run through the tournament. A re-entry is another."""

    number: int
    member: str
    attempt: int = 1
    re_entries_used: int = 0
    state: Literal["registered", "playing", "out", "finished"] = "registered"
    table: int | None = None
    """Where it plays, or last played."""
    withdrawn: bool = False
    outlasted: int | None = None
    """How many entries did worse. Unlike a place, a late entry does not change it."""
    tied: int = 1
    """How many entries share its place, itself included."""
    prize: int | None = None
    final_chips: int = 0

    def place_among(self, entries: int) -> int | None:
        return None if self.outlasted is None else entries - self.outlasted - self.tied + 1


@dataclass(frozen=True, slots=True)
class Elimination:
    """An entry that has lost its chips, and waits for its place."""

    entry: int
    table: int
    began_with: int


@dataclass(kw_only=True)
class Tournament(Room):
    KIND = NOUN = "tournament"
    IS_MULTI_TABLE = True
    MAX_MEMBERS = 2 * MAX_FIELD + 1000  # Bots, the people who replace them, and spectators.

    settings: TournamentSettings
    levels: tuple[Level, ...] = ()
    """Fixed at the start."""
    level_index: int = 0
    on_break: bool = False
    clock_spent: float = 0.0
    """Seconds of this level or break that had passed by `clock_since`."""
    clock_since: float | None = None
    """None while the level clock is stopped."""
    level_hands_left: int = 0
    """In a level counted in hands, at the slowest table."""
    entry_open: bool = True
    entries_made: int = 0
    entries_placed: int = 0
    tables_made: int = 0
    chips_in_play: int = 0
    people_entered: int = 0
    bots_entered: int = 0
    people_left: int = 0
    hand_for_hand: bool = False
    unplaced: tuple[Elimination, ...] = ()
    """Those who are out, and get their places when the other tables' hands end."""
    ended_by: Literal["play", "chips", "icm", "cancelled"] | None = None
    rematch: str | None = None
    screen_key: str | None = None
    """Whoever has it may read the lobby of a locked room."""
    starts_at: float | None = None
    """When its club's schedule has it start itself."""
    held: HoldReason | None = None
    """Why it did not."""
    entries: dict[int, Entry] = field(default_factory=dict)
    """A row is stored for each."""
    stacks: list[int] = field(default_factory=list)
    """Of everyone still in, smallest first. Not stored."""

    def build_indexes(self) -> None:
        super().build_indexes()
        self.index_stacks()

    def index_stacks(self) -> None:
        self.stacks = sorted(p.stack for table in self.tables.values() for p in table.players)

    def has_new_standings(self, before: Self) -> bool:
        return self.stacks is not before.stacks

    def entrants(self, entries: Iterable[int]) -> list[str]:
        return [self.entries[number].member for number in entries if number in self.entries]

    def entry_of(self, member: Member) -> Entry | None:
        return None if member.entry is None else self.entries[member.entry]

    def table_of(self, member: Member) -> RoomTable | None:
        entry = self.entry_of(member)
        return self.tables.get(entry.table) if entry and entry.table else None

    def is_player(self, member: Member) -> bool:
        return member.entry is not None

    def is_in(self, member: Member) -> bool:
        entry = self.entry_of(member)
        return entry is not None and entry.state in ("registered", "playing")

    def has_stake(self, member: Member) -> bool:
        return self.status != "ended" and self.is_in(member)

    def speeds_up_bots(self, table: RoomTable) -> bool:
        # A table of bots keeps a natural pace, or it would play far more hands than the rest.
        return not self.people_left or any(dealt.guest for dealt in table.lineup)

    def summary_for(self, member: Member, entries: int) -> dict[str, Any]:
        entry = self.entry_of(member)
        return {
            "seated": self.is_in(member),
            "players": entries - self.entries_placed - len(self.unplaced),
            "place": entry and entry.place_among(entries),
            "prize": entry and entry.prize,
            "prizes_in": self.settings.prizes_in,
        }

    @property
    def has_started(self) -> bool:
        return bool(self.levels)

    @property
    def level(self) -> Level:
        return level_at(self.levels, self.level_index)

    def rules_at_level(self, number: int) -> Rules:
        return rules_at(self.settings.rules, level_at(self.levels, number - 1))

    @property
    def players_left(self) -> int:
        return len(self.stacks if self.has_started else self.entries)

    @property
    def prize_pool(self) -> int:
        return self.settings.pool_for(len(self.entries))

    @property
    def payouts(self) -> tuple[int, ...]:
        return self.settings.payouts_for(len(self.entries))

    @property
    def prizes(self) -> tuple[int, ...]:
        return _prizes(self.prize_pool, self.payouts)

    @property
    def refitted_payouts(self) -> tuple[int, ...] | None:
        """The usual ones, if the host's pay more places of a short field, and nobody is out yet."""
        entries, will_fill = len(self.entries), self.settings.fill_with and not self.has_started
        is_settled = self.status == "ended" or self.entries_placed or self.unplaced
        if is_settled or will_fill or not 1 < entries < self.settings.players:
            return None
        return usual if len(usual := usual_payouts(entries)) < len(self.payouts) else None

    def contest_for(self, hand: Hand) -> Contest | None:
        """What a player in that hand may know of the rest, once the prizes are near."""
        if self.players_left > max(_NEAR_THE_PRIZES * len(self.payouts), self.settings.seats):
            return None
        others = self.stacks.copy()
        for stack in hand.starting_stacks:
            del others[bisect_left(others, stack)]
        return Contest(tuple(others), _prizes(self.prize_pool, self.payouts)[: self.players_left])

    def chips_of(self, entry: Entry) -> int:
        """As of its last finished hand."""
        if entry.state == "playing" and entry.table:
            return self.tables[entry.table].seating.player(entry.member).stack
        return self.settings.stack if entry.state == "registered" else entry.final_chips

    def place_of(self, entry: Entry) -> tuple[int | None, bool]:
        """Its place, or its rank by chips while it plays; and whether that is shared."""
        if entry.state == "playing":
            chips = self.chips_of(entry)
            no_better = bisect_right(self.stacks, chips)
            is_tied = no_better > 1 and self.stacks[no_better - 2] == chips
            return len(self.stacks) - no_better + 1, is_tied
        return entry.place_among(len(self.entries)), entry.tied > 1

    def standings(self) -> list[Entry]:
        """Every entry, best first."""
        undecided = self.players_left + 0.5
        return sorted(self.entries.values(), key=lambda e: self.place_of(e)[0] or undecided)


@lru_cache(maxsize=256)
def _prizes(pool: int, payouts: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(divide(pool, payouts))


TournamentStep = Step[Tournament]


def put_entry(step: TournamentStep, number: int, entry: Entry | None) -> None:
    if not step.entries:
        step.room.entries = step.room.entries.copy()
    step.entries.add(number)
    if entry:
        step.room.entries[number] = entry
    else:
        del step.room.entries[number]


def update_entry(step: TournamentStep, number: int, **changes: Any) -> Entry:
    put_entry(step, number, entry := replace(step.room.entries[number], **changes))
    return entry
