"""What every room has. `store.documents` declares how these classes are stored."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Self, final

from ..engine.hand import Hand
from ..engine.table import Player, Table
from ..engine.view import Contest
from ..protocol.views import RoomKind, Status
from .settings import Settings

REMOTE = "remote"
"""The kind of bot that a guest is shown as, who has come as a program."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Member:
    """A person or a bot, for as long as the room lasts, seated or not."""

    id: str
    name: str
    guest: str | None = None
    former_guests: tuple[str, ...] = ()
    """Those from whom the host has moved this seat, oldest first. Each may take it back."""
    links_revoked: bool = False
    """Since the last link to this seat was made, it has moved, or the host has changed."""
    bot: str | None = None
    is_program: bool = False
    """A guest who has said that it is a bot. It is treated as a person, and shown as a bot."""
    nodes: tuple[str, ...] = ()
    """The servers that hold their connections."""
    left_at: float | None = None
    """When their last connection closed. None while they are here, or if their server went away
    and the room has been idle since."""
    cut_off: bool = False
    """It was the server that went away, and they have yet to reconnect."""
    muted: bool = False
    removed: bool = False
    sitting_out: bool = False
    timed_out: bool = False
    """Until they come back, their turns are taken for them at once. Besides a timeout, sitting out
    of a tournament sets it, and so does being removed while leaving."""
    sat_out_by_timeout: bool = False
    """While they are sitting out, whether a timeout did that and not their own choice."""
    departure: Literal["leaving", "removed"] | None = None
    """Why their seat is given up when this hand ends."""
    bank: float = 0.0
    has_played: bool = False
    has_acted: bool = False
    receipts: tuple[str, ...] = ()
    """For the latest of their commands that had an id."""
    # In a club's room, as of when they last came in:
    club_member: str | None = None
    is_organiser: bool = False
    # In a cash game:
    bought: int = 0
    cashed_out: int = 0
    pending_chips: int = 0
    pending_correction: int = 0
    # In a tournament:
    entry: int | None = None
    """The number of their latest entry."""
    withdrawal: Literal["no_show", "barred", "let_back"] | None = None
    """The host's ruling on withdrawing them. Coming or going afterwards cannot alter it."""
    void_entries: int = 0
    """Those that they were withdrawn from as a no-show. Each brought chips into play."""

    @property
    def connected(self) -> bool:
        return bool(self.nodes)

    @property
    def bot_label(self) -> str | None:
        return self.bot or (REMOTE if self.is_program else None)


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


@dataclass(frozen=True, slots=True)
class SeatRequest:
    code: int
    """Shown to the asker and to the host, who can then tell two askers apart."""
    guest: str
    member: str


@dataclass(frozen=True, slots=True)
class Restore:
    at: float
    backup_at: float
    hand: int
    """The last that still stands, or 0."""
    called_off: bool


class Value:
    """Treated as immutable: a step changes only its own copy."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin


@final
@dataclass(kw_only=True)
class RoomTable(Value):
    """One table, and the hand at it."""

    number: int
    seating: Table
    """Its players are named by member id."""
    hand_number: int = 0
    """Counted across the whole room."""
    hand: Hand | None = field(default=None, repr=False)
    """The hand in progress, or the last one."""
    lineup: tuple[DealtIn, ...] = ()
    """Who that hand's players are."""
    contest: Contest | None = None
    """The prizes and the other stacks when that hand was dealt, for its record."""
    turn_began: float | None = None
    """None while the clock is stopped."""
    turn_spent: float = 0.0
    """Seconds of this turn that had passed when its clock was stopped."""
    bot_due: float = 0.0
    result_until: float | None = None
    """While a finished hand is on show, when that ends."""
    read_result: tuple[str, ...] = ()
    level: int = 0
    hands_at_level: int = 0
    """In a tournament, how many hands it has dealt at `level`."""

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seating.players

    @property
    def live_hand(self) -> Hand | None:
        return self.hand if self.seating.dealt_in else None

    @property
    def is_busy(self) -> bool:
        """A hand is being played, or its result shown."""
        return bool(self.seating.dealt_in) or self.result_until is not None

    @property
    def decision_id(self) -> str | None:
        """A hand's history only grows, so this names one decision for good."""
        hand = self.live_hand
        return f"{self.hand_number}.{len(hand.history)}" if hand else None

    def seated(self, member: str) -> Player | None:
        for player in self.seating.players:
            if player.name == member:
                return player
        return None

    def player_in_hand(self, member: Member) -> int | None:
        for player, dealt in enumerate(self.lineup):
            if dealt.member == member.id and dealt.guest == member.guest:
                return player
        return None

    def was_dealt_elsewhere(self, member: Member) -> bool:
        """For someone in the hand: whether their cards went to a device that has lost the seat."""
        return self.player_in_hand(member) is None


@dataclass(kw_only=True)
class Room(Value, ABC):
    KIND: ClassVar[RoomKind]
    NOUN: ClassVar[str]
    MAX_MEMBERS: ClassVar[int]
    IS_MULTI_TABLE: ClassVar[bool] = False
    """Whether it may have many tables, so that a step concerns only some of its people."""

    settings: Settings
    host: str = ""
    absent_host: str | None = None
    """Whom the host is standing in for."""
    status: Status = "lobby"
    locked: bool = False
    ending: bool = False
    chat: tuple[ChatLine, ...] = ()
    members_made: int = 0
    hands_dealt: int = 0
    hands_called_off: int = 0
    restored: Restore | None = None
    seat_requests: tuple[SeatRequest, ...] = ()
    club: str | None = None
    """The id of the club that opened it."""
    # A row is stored for each of these, so that a step writes only what it changed.
    members: dict[str, Member] = field(default_factory=dict)
    tables: dict[int, RoomTable] = field(default_factory=dict)
    # These follow from the rest, and spare a large room a search. They are not stored.
    guests: dict[str, str] = field(default_factory=dict)
    former_guests: dict[str, str] = field(default_factory=dict)
    nodes: Counter[str] = field(default_factory=Counter)
    """How many of its people each server has."""

    def build_indexes(self) -> None:
        self.guests = {m.guest: m.id for m in self.members.values() if m.guest}
        self.index_former_guests()
        self.nodes = Counter(node for member in self.members.values() for node in member.nodes)

    def index_former_guests(self) -> None:
        self.former_guests = {g: m.id for m in self.members.values() for g in m.former_guests}

    def index_stacks(self) -> None:
        """After any table's players have changed. Only a tournament ranks them."""

    @abstractmethod
    def table_of(self, member: Member) -> RoomTable | None:
        """The table to which this member's messages go."""

    @abstractmethod
    def is_player(self, member: Member) -> bool: ...

    @abstractmethod
    def has_stake(self, member: Member) -> bool:
        """Whether they have a seat or an entry in a game that is not over."""

    @abstractmethod
    def speeds_up_bots(self, table: RoomTable) -> bool:
        """Whether bots may play briskly there, when no person is left in the hand."""

    @abstractmethod
    def summary_for(self, member: Member, entries: int) -> dict[str, Any]:
        """For their list of games. It needs only their own part of a large room to be loaded."""

    def has_new_standings(self, before: Self) -> bool:
        """Whether the chip counts that the whole room sees may differ from those `before`."""
        return True

    def entrants(self, entries: Iterable[int]) -> list[str]:
        """The ids of the members who have those entries in a tournament."""
        return []

    def contest_for(self, hand: Hand) -> Contest | None:
        """What a player in that hand may know of the prizes, where there are any."""
        return None

    @property
    def owner(self) -> str:
        """The host, or the one who gets the role back from a stand-in."""
        return self.absent_host or self.host

    def is_host_or_owner(self, member: Member) -> bool:
        return member.id in (self.host, self.owner)

    @property
    def waits_for_an_organiser(self) -> bool:
        """No player may stand in, since starting a tournament shuts out those yet to come."""
        return self.club is not None and self.KIND == "tournament" and self.status == "lobby"

    @property
    def hands_played(self) -> int:
        return self.hands_dealt - self.hands_called_off

    @property
    def is_idle(self) -> bool:
        return not self.nodes

    def member_of(self, guest: str | None) -> Member | None:
        return self.members.get(self.guests.get(guest or "", ""))

    def actor_at(self, table: RoomTable) -> Member | None:
        if table.hand is None or (actor := table.hand.actor) is None:
            return None
        return self.members[table.lineup[actor].member]

    def next_chat_line(self, text: str, speaker: Member | None = None) -> ChatLine:
        """The speaker's line, or else the room's own notice."""
        member, name = (speaker.id, speaker.name) if speaker else (None, None)
        return ChatLine(self.chat[-1].id + 1 if self.chat else 1, member, name, text)
