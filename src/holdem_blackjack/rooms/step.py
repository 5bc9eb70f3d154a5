"""One command's work: while it lasts a private copy of the room, and afterwards its outcome."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from ..engine.hand import Hand
from ..engine.table import Table
from ..model.cards import Card
from ..model.errors import Refused
from .events import RoomEvent, TableEvent
from .state import Member, Room, RoomTable

CHAT_LINES_KEPT = 50
_CHAT_CHARACTERS_KEPT = 4000  # Every state carries the chat.

R_co = TypeVar("R_co", bound=Room, covariant=True)
T = TypeVar("T")


@dataclass(frozen=True)
class Chance:
    draw: Callable[[Hand], Card]
    uniform: Callable[[], float]
    """From 0 to 1, for pauses and seats."""

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.uniform() * len(choices))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.uniform())


class Step(Generic[R_co]):
    """Parts of the room are copied only when changed, and only those are stored and announced."""

    __slots__ = ("before", "chance", "entries", "events", "members", "now", "room", "tables")

    def __init__(self, before: R_co, now: float, chance: Chance) -> None:
        self.before, self.now, self.chance = before, now, chance
        self.room: R_co = before.copy()
        self.events: list[RoomEvent] = []
        self.tables: dict[int, list[TableEvent]] = {}
        """The tables that changed or closed, each with what happened at it."""
        self.members: set[str] = set()
        self.entries: set[int] = set()

    def table(self, number: int) -> RoomTable:
        """That table, to be changed."""
        if number in self.tables:
            return self.room.tables[number]
        return self.put_table(self.room.tables[number].copy())

    def open_table(self, number: int, seating: Table) -> RoomTable:
        return self.put_table(RoomTable(number=number, seating=seating))

    def close_table(self, number: int) -> None:
        self.table(number)
        del self.room.tables[number]

    def put_table(self, table: RoomTable) -> RoomTable:
        if not self.tables:
            self.room.tables = self.room.tables.copy()
        self.tables[table.number] = []
        self.room.tables[table.number] = table
        return table

    def member(self, member_id: str) -> Member:
        if (member := self.room.members.get(member_id)) is None:
            raise Refused("no_such_member", "there is nobody like that in this room")
        return member

    def update(self, member_id: str, **changes: Any) -> Member:
        member = self.member(member_id)
        if any(getattr(member, key) != value for key, value in changes.items()):
            self.put_member(member_id, member := replace(member, **changes))
        return member

    def add_member(self, name: str, **fields: Any) -> Member:
        self.room.members_made += 1
        member = Member(id=f"m{self.room.members_made}", name=name, **fields)
        self.put_member(member.id, member)
        return member

    def forget_member(self, member_id: str) -> None:
        self.put_member(member_id, None)

    def put_member(self, member_id: str, new: Member | None) -> None:
        room, old = self.room, self.room.members.get(member_id)
        if not self.members:
            room.members = room.members.copy()
        self.members.add(member_id)
        if new:
            room.members[member_id] = new
        else:
            del room.members[member_id]
        if (were := old.nodes if old else ()) != (are := new.nodes if new else ()):
            room.nodes = room.nodes - Counter(were) + Counter(are)
        if (old and old.guest) != (new and new.guest):
            room.guests = room.guests.copy()
            if old and old.guest and room.guests[old.guest] == member_id:
                del room.guests[old.guest]
            if new and new.guest:
                room.guests[new.guest] = member_id
        if (old.former_guests if old else ()) != (new.former_guests if new else ()):
            room.index_former_guests()

    def say(self, text: str, speaker: Member | None = None) -> None:
        line = self.room.next_chat_line(text, speaker)
        chat = (*self.room.chat[1 - CHAT_LINES_KEPT :], line)
        while sum(len(kept.text) for kept in chat) > _CHAT_CHARACTERS_KEPT:
            chat = chat[1:]
        self.room.chat = chat
        self.events.append(line)


AnyStep = Step[Room]
