"""What the server sends on a room's socket."""

from msgspec import UNSET, Struct, UnsetType

from .events import AnyEvent
from .messages import MessageId
from .views import GameView


class Reply(Struct, tag_field="type"):
    """Every reply has a `type`."""


class StateReply(Reply, tag="state"):
    """Sent on connecting, and after every commit. Every message but `ping` is answered with a state
    or an error. In a tournament you get one after each commit that touches your table or you, and
    soon after any that changes the standings, the level or the chat."""

    seq: int
    """It only grows, but may jump."""
    view: GameView
    """The whole truth for you."""
    events: list[AnyEvent]
    """Only for animation and narration."""


class Ack(Reply, tag="ack"):
    """To the sender alone, after the state that answers a message with an `id`."""

    id: MessageId
    """That message's."""


class ErrorReply(Reply, tag="error"):
    """To the sender alone. Nothing has changed."""

    code: str
    """Stable, for programs to compare."""
    message: str
    """Fit to show."""
    fault: str | UnsetType = UNSET
    """As in `outage`, with the code `unavailable`."""
    id: MessageId | UnsetType = UNSET
    """That of the message, if it had one."""


class Outage(Reply, tag="outage"):
    """The server cannot save. Clocks stop, and messages get the error `unavailable`, until the next
    state. If your answer was refused, send it again then."""

    message: str
    """Fit to show."""
    fault: str | UnsetType = UNSET
    """What is wrong with the database, where that is known: `deleted`, `replaced`, `damaged`,
    `read_only`, `full`, `disk_error`, `forbidden`, `dropped` or `upgraded`."""


class Pong(Reply, tag="pong"):
    """After your `ping`, and after the answers to all that you sent before it."""


ServerMessage = StateReply | Ack | ErrorReply | Outage | Pong
