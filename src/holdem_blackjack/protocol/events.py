"""What has just happened, for animation and narration. No event holds a card that its reader may
not see, and none is needed to know the state: the view has all of that."""

from typing import Literal

from msgspec import Struct

from ..model.events import Phase, Verb
from .views import ChatLineView


class TaggedEvent(Struct, tag_field="type"):
    """Every event has a `type`."""


class PlayerEvent(TaggedEvent):
    seat: int
    """The player's seat."""


class AnnouncedEvent(TaggedEvent, kw_only=True):
    text: str
    """A sentence to show."""


class HandBeganEvent(TaggedEvent, tag="hand_began"):
    """A new hand is being dealt."""

    number: int
    """The hand's number, counted across all the room's tables."""


class HandCalledOffEvent(AnnouncedEvent, tag="hand_called_off"):
    """The hand is cancelled and refunded. It is left out of logs, downloads and hand counts."""

    number: int
    """The hand's number."""


class PostedEvent(PlayerEvent, tag="posted"):
    """A player has put in an ante or a blind."""

    stake: Literal["ante", "small blind", "big blind"]
    """Which forced bet it is."""
    chips: int
    """The amount posted."""
    all_in: bool
    """Whether it put them all-in."""


class PhaseBeganEvent(TaggedEvent, tag="phase_began"):
    """A betting round, the draw or the showdown has begun."""

    phase: Phase
    """As `view.hand.phase`, or `"showdown"`."""


class DealtEvent(PlayerEvent, tag="dealt"):
    """A player has been dealt a card."""

    index: int
    """0 for the hole card, 1 for the up card, 2 and on for hits."""
    card: str
    """`"??"` unless it is face up. Your own are in the view."""


class ActedEvent(PlayerEvent, tag="acted"):
    """A player has taken their turn."""

    verb: Verb
    """What they did."""
    chips: int
    """The chips that this action added."""
    to: int
    """After a call, bet or raise, their total for the round."""
    all_in: bool
    """Whether it put them all-in."""


class ReturnedEvent(PlayerEvent, tag="returned"):
    """An uncalled bet has been returned to a player."""

    chips: int
    """The amount returned."""


class ShowedEvent(PlayerEvent, tag="showed"):
    """A player has turned their cards face up."""

    cards: list[str]
    """In the order dealt."""


class AwardedEvent(TaggedEvent, tag="awarded"):
    """A pot has been won."""

    pot: int
    """0 for the main pot, then the side pots in order."""
    winners: list[int]
    """The winners' seats."""
    shares: tuple[int, ...]
    """The chips won, in the order of `winners`."""


class ChatEvent(ChatLineView, tag_field="type", tag="chat"):
    """A new line of `view.chat`."""


class NarrationEvent(TaggedEvent, tag="narration"):
    """A line of commentary on the hand, in which you are called "you"."""

    kind: Literal["heading", "event", "verdict"]
    """A heading begins a phase, and a verdict says who won a pot and why."""
    text: str
    """The line to show."""


class MovedEvent(AnnouncedEvent, tag="moved"):
    """A tournament has seated or moved you. Nobody else is sent it."""

    table: int
    """Your new table."""
    seat: int
    """Your new seat."""


class PlacedEvent(AnnouncedEvent, tag="placed"):
    """Your place in a tournament has been decided. Nobody else is sent it."""

    place: int
    """1 for the winner."""


class LevelBeganEvent(AnnouncedEvent, tag="level_began"):
    """A tournament's stakes have risen."""

    number: int
    """The level's number."""


class BreakBeganEvent(AnnouncedEvent, tag="break_began"):
    """A tournament is on a break."""

    minutes: int
    """The break's length."""


AnyEvent = (
    HandBeganEvent
    | HandCalledOffEvent
    | PostedEvent
    | PhaseBeganEvent
    | DealtEvent
    | ActedEvent
    | ReturnedEvent
    | ShowedEvent
    | AwardedEvent
    | ChatEvent
    | NarrationEvent
    | MovedEvent
    | PlacedEvent
    | LevelBeganEvent
    | BreakBeganEvent
)
