"""What can be asked of a room: the protocol's messages, and these, which no client can send."""

from dataclasses import dataclass

from ..protocol.messages import HostMessage, PlayerMessage
from ..protocol.views import HoldReason
from .state import Room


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
    """It closed during an outage or a stoppage of the server."""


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
class OpenForClub:
    club: str


@dataclass(frozen=True)
class Admit:
    """What the sender now is in the room's club. With no `ids`, they are not in it."""

    ids: tuple[str, ...] = ()
    """Theirs in the club, and then any that were merged into it."""
    name: str = ""
    is_organiser: bool = False


@dataclass(frozen=True)
class FollowSchedule:
    """What the club's schedule now says of this game. It changes nothing once play has begun."""

    starts_at: float | None = None
    """When the tournament is to start itself."""
    fewest_players: int = 2
    held: HoldReason | None = None
    """Why it did not, if that time came before the room was opened."""
    is_cancelled: bool = False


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


HostCommand = HostMessage | OfferSeatLink | OfferScreenLink | CarryOver
PresenceCommand = Arrive | Depart | Recover | TakeOverSeat | AskForSeat | Admit
ServerCommand = BotActs | Tick | Restored | OpenForClub | FollowSchedule
Command = PlayerMessage | HostCommand | OfferRematch | PresenceCommand | ServerCommand
