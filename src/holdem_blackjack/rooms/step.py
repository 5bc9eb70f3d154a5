"""One command's work in progress."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from ..engine.hand import Hand
from ..model.cards import Card
from ..model.errors import Refused
from .events import RoomEvent
from .state import Member, Room

CHAT_LINES_KEPT = 50
_CHAT_CHARACTERS_KEPT = 4000  # Every state carries the chat.


@dataclass(frozen=True)
class Chance:
    draw: Callable[[Hand], Card]
    uniform: Callable[[], float]
    """From 0 to 1, for pauses."""


@dataclass
class Step:
    room: Room
    """A private copy, dropped if the command is refused."""
    now: float
    chance: Chance
    events: list[RoomEvent] = field(default_factory=list)

    def member(self, member_id: str) -> Member:
        if (member := self.room.members.get(member_id)) is None:
            raise Refused("no_such_member", "there is nobody like that in this room")
        return member

    def update(self, member_id: str, **changes: Any) -> Member:
        member = self.room.members[member_id] = replace(self.member(member_id), **changes)
        return member

    def add_member(self, name: str, **fields: Any) -> Member:
        self.room.members_made += 1
        member = Member(id=f"m{self.room.members_made}", name=name, **fields)
        self.room.members[member.id] = member
        return member

    def say(self, text: str, speaker: Member | None = None) -> None:
        line = self.room.next_chat_line(text, speaker)
        chat = (*self.room.chat[1 - CHAT_LINES_KEPT :], line)
        while sum(len(kept.text) for kept in chat) > _CHAT_CHARACTERS_KEPT:
            chat = chat[1:]
        self.room.chat = chat
        self.events.append(line)
