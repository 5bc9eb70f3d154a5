"""Everything that a room is. It is stored whole, so a change here needs a new snapshot format."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from ..engine.hand import Hand
from ..engine.table import Player, Table
from .settings import Settings

Status = Literal["lobby", "running", "paused", "ended"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Member:
    """A person or a bot, for as long as the room lasts, seated or not."""

    id: str
    name: str
    guest: str | None = None
    bot: str | None = None
    connected: bool = False
    left_at: float | None = None
    """When their last connection closed. None if it was the server that went away."""
    cut_off: bool = False
    """It was the server that went away, and they have yet to reconnect."""
    muted: bool = False
    removed: bool = False
    sitting_out: bool = False
    timed_out: bool = False
    """Until they come back, their turns are taken for them at once."""
    departure: Literal["leaving", "removed"] | None = None
    """Why their seat is given up when this hand ends."""
    bank: float = 0.0
    bought: int = 0
    cashed_out: int = 0
    has_played: bool = False
    pending_chips: int = 0
    pending_correction: int = 0


@dataclass(frozen=True, slots=True)
class ChatLine:
    id: int
    member: str | None
    """None for the room's own notices."""
    name: str | None
    text: str


@dataclass(frozen=True, slots=True)
class DealtIn:
    member: str
    name: str
    seat: int
    guest: str | None
    """Who may see these cards, even if the seat later passes to another."""


@dataclass(slots=True, kw_only=True)
class Room:
    """Treated as a value: a step changes only its own copy."""

    settings: Settings
    table: Table
    """Its players are named by member id."""
    host: str
    members: dict[str, Member]
    members_made: int = 0
    absent_host: str | None = None
    """Whom the host is standing in for."""
    status: Status = "lobby"
    locked: bool = False
    ending: bool = False
    next_settings: Settings | None = None
    chat: tuple[ChatLine, ...] = ()
    hand_number: int = 0
    hand: Hand | None = field(default=None, repr=False)
    """The hand in progress, or the last one."""
    lineup: tuple[DealtIn, ...] = ()
    """Who that hand's players are."""
    turn_began: float | None = None
    """None while the clock is stopped."""
    bot_due: float = 0.0
    result_until: float | None = None
    """While a finished hand is on show, when that ends."""
    read_result: tuple[str, ...] = ()

    def copy(self) -> Room:
        return replace(self, members=dict(self.members))

    def next_chat_line(self, text: str, speaker: Member | None = None) -> ChatLine:
        """The speaker's line, or else the room's own notice."""
        member, name = (speaker.id, speaker.name) if speaker else (None, None)
        return ChatLine(self.chat[-1].id + 1 if self.chat else 1, member, name, text)

    @property
    def live_hand(self) -> Hand | None:
        return self.hand if self.hand and not self.hand.is_over else None

    @property
    def actor(self) -> Member | None:
        if self.hand is None or self.hand.actor is None:
            return None
        return self.members[self.lineup[self.hand.actor].member]

    @property
    def decision_id(self) -> str | None:
        """A hand's history only grows, so this names one decision for good."""
        return f"{self.hand_number}.{len(self.hand.history)}" if self.hand and self.actor else None

    @property
    def is_resting(self) -> bool:
        return not any(member.connected for member in self.members.values())

    def member_of(self, guest: str | None) -> Member | None:
        return next((m for m in self.members.values() if guest and m.guest == guest), None)

    def seated(self, member: str) -> Player | None:
        return next((player for player in self.table.players if player.name == member), None)

    def player_in_hand(self, member: str) -> int | None:
        who = (member, self.members[member].guest)
        return next((i for i, d in enumerate(self.lineup) if (d.member, d.guest) == who), None)

    def stack_of(self, member: str) -> int:
        """As of the last finished hand."""
        player = self.seated(member)
        return player.stack if player else 0

    def net_of(self, member: Member) -> int:
        return self.stack_of(member.id) + member.cashed_out - member.bought
