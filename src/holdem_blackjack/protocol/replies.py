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
    """The room's commit number. It never falls, but may skip."""
    view: GameView
    """The full current state, as you may see it. It replaces the previous view."""
    events: list[AnyEvent]
    """What just happened, for animation and narration. `view` already reflects it."""


class Ack(Reply, tag="ack"):
    """Confirms a message that had an `id`. Sent only to its sender, after the resulting state."""

    id: MessageId
    """The `id` of the message."""


class ErrorReply(Reply, tag="error"):
    """A message was refused, and nothing changed. Sent only to its sender."""

    code: str
    """A stable identifier, for programs to compare."""
    message: str
    """An explanation to show the user."""
    fault: str | UnsetType = UNSET
    """With the code `unavailable`: what is wrong with the database, as in `outage`."""
    id: MessageId | UnsetType = UNSET
    """The `id` of the refused message, if it had one."""


class Outage(Reply, tag="outage"):
    """The server cannot save. Clocks stop, and messages get the error `unavailable`, until the next
    state. Send any refused message again then."""

    message: str
    """An explanation to show the user."""
    fault: str | UnsetType = UNSET
    """What is wrong with the database, where that is known: `deleted`, `replaced`, `damaged`,
    `read_only`, `full`, `disk_error`, `forbidden`, `dropped` or `upgraded`."""


class Pong(Reply, tag="pong"):
    """The reply to `ping`. It comes after the replies to all your earlier messages."""


ServerMessage = StateReply | Ack | ErrorReply | Outage | Pong
