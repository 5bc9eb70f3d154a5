"""What can be asked of a room. Those with a `type` are the protocol's messages."""

from dataclasses import dataclass, field
from typing import Any, Literal

from .state import Room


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

    type: Literal["sit_out", "sit_in", "leave", "show", "next", "stand_in", "take_seat_back"]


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
class AnswerSeatRequest:
    code: int
    grant: bool
    type: Literal["answer_seat_request"] = "answer_seat_request"


@dataclass(frozen=True)
class OfferSeatLink:
    member: str


@dataclass(frozen=True)
class OfferScreenLink:
    key: str
    """It is used only if the room has none yet."""


@dataclass(frozen=True)
class CarryOver:
    """This new room is the rematch of that one."""

    earlier: Room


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
    """Nodes have died, or the server has stood still for a while. Nobody is to suffer for it."""

    lost: frozenset[str]
    since: float
    """When play was last known to be running. If the clock was set back, that is after now."""
    was_stalled: bool = False


@dataclass(frozen=True)
class TakeOverSeat:
    """The sender has used a link back to this member's seat."""

    member: str
    is_sure: bool = False
    """They agree to give up a seat of their own."""


@dataclass(frozen=True)
class AskForSeat:
    """The sender, who need not be in the room, says that they are the absent person so named."""

    name: str


@dataclass(frozen=True)
class Restored:
    """The room has been taken back to a backup. Both are Unix times."""

    backup_at: float
    at: float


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
HostMessage = (
    Run | Configure | AddBot | Manage | Mute | Lock | AdjustStack | End | AnswerSeatRequest
)


@dataclass(frozen=True)
class Envelope:
    """A message with the keys that any may have."""

    command: PlayerMessage | HostMessage
    id: str | int | None = None
    expect: dict[str, Any] = field(default_factory=dict)


HostCommand = HostMessage | OfferSeatLink | OfferScreenLink | CarryOver
Presence = Arrive | Depart | Recover | TakeOverSeat | AskForSeat
ServerCommand = BotActs | Tick | Restored
Command = PlayerMessage | HostCommand | Envelope | OfferRematch | Presence | ServerCommand
