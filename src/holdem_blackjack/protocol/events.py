"""What has just happened, for animation and narration. No event holds a card that its reader may
not see, and none is needed to know the state: the view has all of that."""

from typing import Literal

from msgspec import Struct

from ..model.events import Phase, Verb


class TaggedEvent(Struct, tag_field="type"):
    """Every event has a `type`."""


class HandBeganEvent(TaggedEvent, tag="hand_began"):
    """A new hand is being dealt."""

    number: int
    """Counted across the whole room."""


class HandCalledOffEvent(TaggedEvent, tag="hand_called_off"):
    """The hand is refunded, and is in no log, download or count."""

    number: int
    """The hand's number."""
    text: str
    """A sentence to show."""


class PostedEvent(TaggedEvent, tag="posted"):
    """A player has put in an ante or a blind."""

    seat: int
    """The player's seat."""
    stake: Literal["ante", "small blind", "big blind"]
    """What they posted."""
    chips: int
    """What they put in."""
    all_in: bool
    """Whether that was all that they had."""


class PhaseBeganEvent(TaggedEvent, tag="phase_began"):
    """A betting round, the draw or the showdown has begun."""

    phase: Phase
    """As in `view.hand`, or `"showdown"`."""


class DealtEvent(TaggedEvent, tag="dealt"):
    """A player has been dealt a card."""

    seat: int
    """The player's seat."""
    index: int
    """0 for the hole card, 1 for the up card, 2 and on for hits."""
    card: str
    """`"??"` unless it is face up. Your own are in the view."""


class ActedEvent(TaggedEvent, tag="acted"):
    """A player has taken their turn."""

    seat: int
    """The player's seat."""
    verb: Verb
    """What they did."""
    chips: int
    """What this action put in."""
    to: int
    """After a call, bet or raise, their total for the round."""
    all_in: bool
    """Whether that was all that they had."""


class ReturnedEvent(TaggedEvent, tag="returned"):
    """Chips that nobody matched have gone back."""

    seat: int
    """The player's seat."""
    chips: int
    """What they took back."""


class ShowedEvent(TaggedEvent, tag="showed"):
    """A player has turned their cards face up."""

    seat: int
    """The player's seat."""
    cards: list[str]
    """In the order dealt."""


class AwardedEvent(TaggedEvent, tag="awarded"):
    """A pot has been won."""

    pot: int
    """0 for the main pot, then the side pots in order."""
    winners: list[int]
    """Their seats."""
    shares: tuple[int, ...]
    """Each winner's chips."""


class ChatEvent(TaggedEvent, tag="chat"):
    """A new line of `view.chat`."""

    id: int
    """The line's number."""
    member: str | None
    """Null for the room's own notices."""
    name: str | None
    """Null for the room's own notices."""
    text: str
    """What was said."""


class NarrationEvent(TaggedEvent, tag="narration"):
    """The hand's events in sentences, addressed to you."""

    kind: Literal["heading", "event", "verdict"]
    """A heading begins a phase, and a verdict says who won a pot and why."""
    text: str
    """One line."""


class MovedEvent(TaggedEvent, tag="moved"):
    """A tournament has seated or moved you. Nobody else is sent it."""

    table: int
    """Your new table."""
    seat: int
    """Your new seat."""
    text: str
    """A sentence to show."""


class PlacedEvent(TaggedEvent, tag="placed"):
    """Your place in a tournament has been decided. Nobody else is sent it."""

    place: int
    """1 for the winner."""
    text: str
    """A sentence to show."""


class LevelBeganEvent(TaggedEvent, tag="level_began"):
    """A tournament's stakes have risen."""

    number: int
    """The level's number."""
    text: str
    """A sentence to show."""


class BreakBeganEvent(TaggedEvent, tag="break_began"):
    """A tournament is on a break."""

    minutes: int
    """Its length."""
    text: str
    """A sentence to show."""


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
