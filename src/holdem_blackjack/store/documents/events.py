"""Events as they are stored: each is an array of its tag and then its fields, in order."""

# A msgspec subclass inherits `frozen`, which mypy does not know.
# mypy: disable-error-code="misc"

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, Literal

from ...model import events as hand
from ...model.cards import Card
from ...rooms import events as room
from ...rooms.state import ChatLine
from .codec import CLASS_OF, Doc, from_doc, read_document, stores, write_document


class EventDoc(Doc, array_like=True, frozen=True):
    # The same few events fill every hand, and cost far more to build than to look up.
    to_game = lru_cache(maxsize=4096)(Doc.to_game)


@stores(hand.Posted)
class PostedDoc(EventDoc, tag="Posted"):
    player: int
    stake: Literal["ante", "small blind", "big blind"]
    chips: int
    all_in: bool


@stores(hand.PhaseBegan)
class PhaseBeganDoc(EventDoc, tag="PhaseBegan"):
    phase: hand.Phase


@stores(hand.Dealt)
class DealtDoc(EventDoc, tag="Dealt"):
    player: int
    index: int
    card: Card | None


@stores(hand.Acted)
class ActedDoc(EventDoc, tag="Acted"):
    player: int
    verb: Literal["fold", "check", "call", "bet", "raise", "hit", "stand"]
    chips: int
    to: int
    all_in: bool


@stores(hand.Returned)
class ReturnedDoc(EventDoc, tag="Returned"):
    player: int
    chips: int


@stores(hand.Showed)
class ShowedDoc(EventDoc, tag="Showed"):
    player: int
    cards: tuple[Card, ...]


@stores(hand.Awarded)
class AwardedDoc(EventDoc, tag="Awarded"):
    pot: int
    eligible: tuple[int, ...]
    winners: tuple[int, ...]
    shares: tuple[int, ...]


@stores(room.HandBegan)
class HandBeganDoc(EventDoc, tag="HandBegan"):
    number: int


@stores(room.HandFinished)
class HandFinishedDoc(EventDoc, tag="HandFinished"):
    number: int


@stores(room.HandAmended)
class HandAmendedDoc(EventDoc, tag="HandAmended"):
    number: int


@stores(room.HandCalledOff)
class HandCalledOffDoc(EventDoc, tag="HandCalledOff"):
    number: int


@stores(room.ChipsMoved)
class ChipsMovedDoc(EventDoc, tag="ChipsMoved"):
    member: str
    kind: Literal["buy_in", "correction", "cash_out"]
    chips: int


@stores(room.Entered)
class EnteredDoc(EventDoc, tag="Entered"):
    guest: str
    member: str


@stores(ChatLine)
class ChatEventDoc(EventDoc, tag="ChatLine"):
    id: int
    member: str | None
    name: str | None
    text: str


@stores(room.Moved)
class MovedDoc(EventDoc, tag="Moved"):
    member: str
    table: int
    seat: int
    reason: Literal["entry", "balance", "break"]


@stores(room.Placed)
class PlacedDoc(EventDoc, tag="Placed"):
    member: str
    place: int
    tied: bool


@stores(room.LevelBegan)
class LevelBeganDoc(EventDoc, tag="LevelBegan"):
    number: int
    big_blind: int


@stores(room.BreakBegan)
class BreakBeganDoc(EventDoc, tag="BreakBegan"):
    minutes: int


HandEventDoc = (
    PostedDoc | PhaseBeganDoc | DealtDoc | ActedDoc | ReturnedDoc | ShowedDoc | AwardedDoc
)
TableEventDoc = HandEventDoc | HandBeganDoc | HandFinishedDoc | HandAmendedDoc | HandCalledOffDoc
RoomEventDoc = (
    ChipsMovedDoc | EnteredDoc | ChatEventDoc | MovedDoc | PlacedDoc | LevelBeganDoc | BreakBeganDoc
)


class StepEventsDoc(Doc):
    events: list[RoomEventDoc]
    tables: dict[int, list[TableEventDoc]]


def _maker(doc: type[EventDoc]) -> Callable[[Any], Any]:
    values = attrgetter(*doc.__struct_fields__)
    if len(doc.__struct_fields__) == 1:
        return lambda event: doc(values(event))
    return lambda event: doc(*values(event))


_MAKERS = {CLASS_OF[doc]: _maker(doc) for doc in EventDoc.__subclasses__()}


def event_docs(events: Iterable[room.RoomEvent | room.TableEvent]) -> list[Any]:
    """Several times as fast as `to_doc`, since each action writes its hand's whole history."""
    return [_MAKERS[type(event)](event) for event in events]


def write_events(
    events: Iterable[room.RoomEvent], tables: Mapping[int, Sequence[room.TableEvent]]
) -> str:
    at_tables = {number: event_docs(those) for number, those in tables.items() if those}
    return write_document(StepEventsDoc(event_docs(events), at_tables))


def read_events(text: str) -> tuple[list[room.RoomEvent], dict[int, list[room.TableEvent]]]:
    """The room's events, and those of each table at which anything happened."""
    doc = read_document(text, StepEventsDoc)
    tables = {number: [*map(from_doc, those)] for number, those in doc.tables.items()}
    return [*map(from_doc, doc.events)], tables
