"""Everything that a cash game is."""

from dataclasses import dataclass
from typing import Any

from ...engine.table import Table
from ..state import Member, Room, RoomTable
from .settings import CashSettings

THE_TABLE = 1


@dataclass(frozen=True, slots=True)
class Waiting:
    """A place on the waiting list."""

    member: str
    held_until: float | None = None
    """While a seat is held for them, when that ends."""


@dataclass(kw_only=True)
class CashRoom(Room):
    KIND = "cash"
    NOUN = "cash game"
    MAX_MEMBERS = 200

    settings: CashSettings
    next_settings: CashSettings | None = None
    waiting_list: tuple[Waiting, ...] = ()

    @property
    def table(self) -> RoomTable:
        return self.tables[THE_TABLE]

    def table_of(self, member: Member) -> RoomTable:
        return self.tables[THE_TABLE]

    def is_player(self, member: Member) -> bool:
        return self.table.seated(member.id) is not None

    def has_stake(self, member: Member) -> bool:
        return self.is_player(member)

    def speeds_up_bots(self, table: RoomTable) -> bool:
        return True

    def summary_for(self, member: Member, entries: int) -> dict[str, Any]:
        players = len(self.table.players)
        return {"seated": self.is_player(member), "players": players, "net": self.net_of(member)}

    def place_on_list(self, member: str) -> Waiting | None:
        return next((place for place in self.waiting_list if place.member == member), None)

    def stack_of(self, member: str) -> int:
        """As of the last finished hand."""
        player = self.table.seated(member)
        return player.stack if player else 0

    def net_of(self, member: Member) -> int:
        return self.stack_of(member.id) + member.cashed_out - member.bought


def empty_cash_room(settings: CashSettings) -> CashRoom:
    seating = Table(
        rules=settings.rules, seats=settings.seats, wait_for_big_blind=settings.wait_for_big_blind
    )
    table = RoomTable(number=THE_TABLE, seating=seating)
    return CashRoom(settings=settings, tables={THE_TABLE: table})
