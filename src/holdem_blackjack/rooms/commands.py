"""What can be asked of a room. Those with a `type` are the protocol's messages."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Sit:
    seat: int | None = None
    buy_in: int | None = None
    type: Literal["sit"] = "sit"


@dataclass(frozen=True)
class Act:
    decision: str
    action: str
    type: Literal["act"] = "act"


@dataclass(frozen=True)
class AddChips:
    chips: int
    type: Literal["add_chips"] = "add_chips"


@dataclass(frozen=True)
class Chat:
    text: str
    type: Literal["chat"] = "chat"


@dataclass(frozen=True)
class Request:
    """A player's message that needs no more than its type."""

    type: Literal["sit_out", "sit_in", "leave", "show", "next", "stand_in"]


@dataclass(frozen=True)
class Run:
    type: Literal["start", "pause", "next_level", "remove_no_shows"]


@dataclass(frozen=True)
class Configure:
    settings: dict[str, Any]
    type: Literal["configure"] = "configure"


@dataclass(frozen=True)
class AddBot:
    bot: str = "odds"
    seat: int | None = None
    type: Literal["add_bot"] = "add_bot"


@dataclass(frozen=True)
class Manage:
    type: Literal["remove", "withdraw", "readmit", "make_host"]
    member: str


@dataclass(frozen=True)
class Mute:
    member: str
    muted: bool = True
    type: Literal["mute"] = "mute"


@dataclass(frozen=True)
class Lock:
    locked: bool = True
    type: Literal["lock"] = "lock"


@dataclass(frozen=True)
class AdjustStack:
    member: str
    chips: int
    type: Literal["adjust_stack"] = "adjust_stack"


@dataclass(frozen=True)
class End:
    now: bool = False
    by: Literal["chips", "icm"] = "chips"
    cancel: bool = False
    type: Literal["end"] = "end"


@dataclass(frozen=True)
class OfferSeatLink:
    member: str


@dataclass(frozen=True)
class OfferRematch:
    room: str


@dataclass(frozen=True)
class Arrive:
    """The sender's first connection to that node has opened."""

    name: str
    is_program: bool = False
    node: str = ""


@dataclass(frozen=True)
class Depart:
    """The sender's last connection to that node has closed."""

    node: str = ""
    is_cut_off: bool = False
    """It closed while the server was in trouble."""


@dataclass(frozen=True)
class Recover:
    """Nodes have died, or the room could not be saved for a while. Nobody is to suffer for it."""

    lost: frozenset[str]
    since: float
    """When the room was last saved."""
    was_stalled: bool = False


@dataclass(frozen=True)
class TakeOverSeat:
    """The sender has used a link back to this member's seat."""

    member: str


@dataclass(slots=True)
class BotActs:
    table: int
    decision: str
    action: str


@dataclass(frozen=True)
class Tick:
    """The deadline of that table, or of the room itself, has come."""

    table: int | None


PlayerMessage = Sit | Act | AddChips | Chat | Request
HostMessage = Run | Configure | AddBot | Manage | Mute | Lock | AdjustStack | End
Presence = Arrive | Depart | Recover | TakeOverSeat
Command = PlayerMessage | HostMessage | OfferSeatLink | OfferRematch | Presence | BotActs | Tick
