"""A cash night at several tables: its one ledger, and opening another table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..model.errors import Refused
from ..protocol.clubs.nights import NightLine
from ..rooms.cash.settings import CashSettings
from ..rooms.cash.state import CashRoom
from ..rooms.texts import MAX_ROOM_NAME
from .machine import Command, Step
from .seasons.from_rooms import members_in
from .state import Club, ClubMember

MAX_TABLES = 12


def ledger(club: Club, tables: Sequence[CashRoom]) -> list[NightLine]:
    """Someone who has changed tables has one line."""
    lines: dict[object, NightLine] = {}
    for index, room in enumerate(tables):
        members = members_in(club, room)
        for player in room.members.values():
            if player.has_played:
                key = members.get(player.id) or player.guest or (index, player.id)
                line = lines.setdefault(key, NightLine(player.name, player.bot_label))
                line.bought += player.bought
                line.cashed_out += player.cashed_out
                line.stack += room.stack_of(player.id)
                line.net += room.net_of(player)
    return sorted(lines.values(), key=lambda line: -line.net)


def open_seats(room: CashRoom) -> int:
    if room.status == "ended" or room.ending:
        return 0
    people = sum(not room.members[player.name].bot for player in room.table.players)
    waiting = sum(room.members[place.member].connected for place in room.waiting_list)
    return max(0, room.settings.seats - people - waiting)


def why_no_table(tables: Sequence[CashRoom], opener: ClubMember) -> Refused | None:
    """When every seat is taken any member may open one, so that nobody waits for an organiser."""
    if all(room.status == "ended" for room in tables):
        return Refused("game_over", "the game is over")
    if len(tables) >= MAX_TABLES:
        return Refused("too_many_tables", f"a night may have {MAX_TABLES} tables")
    if not opener.organises and any(map(open_seats, tables)):
        return Refused("not_organiser", "while a seat is free, only an organiser can open a table")
    return None


@dataclass(frozen=True)
class AddTable(Command[CashSettings]):
    """Answers with the new table's settings."""

    SENDER = "member"
    tables: Sequence[CashRoom]
    beside: CashRoom

    def run(self, step: Step) -> CashSettings:
        if refusal := why_no_table(self.tables, step.sender):
            raise refusal
        ending = f", table {len(self.tables) + 1}"
        name = self.tables[0].settings.name[: MAX_ROOM_NAME - len(ending)].rstrip() + ending
        return replace(self.beside.next_settings or self.beside.settings, name=name)
