"""A hand as it is stored, during play and afterwards."""

from dataclasses import dataclass

from ...model.cards import Card
from ...model.events import Event
from ...model.rules import Rules
from ...records import HandRecord
from ...records.record import actions_for
from ...rooms.state import RoomTable
from .codec import Doc, from_doc, read_document, stores, to_doc
from .events import HandEventDoc, event_docs


@dataclass(frozen=True)
class StoredHand:
    """What happened in a hand. Reading it runs no rules, so it outlives a correction to them."""

    number: int
    table: int
    rules: Rules
    names: tuple[str, ...]
    members: tuple[str, ...]
    guests: tuple[str | None, ...]
    """Who may see each player's hidden cards."""
    seats: tuple[int, ...]
    starting_stacks: tuple[int, ...]
    stacks: tuple[int, ...]
    cards: tuple[tuple[Card | None, ...], ...]
    history: tuple[Event, ...]

    def as_seen_by(self, guest: str, with_table: bool = False) -> HandRecord:
        own = [held if g == guest else () for g, held in zip(self.guests, self.cards, strict=True)]
        table = {"table": self.table} if with_table else {}
        return HandRecord(
            rules=self.rules,
            starting_stacks=self.starting_stacks,
            actions=actions_for(self.history, own),
            players=self.names,
            finishing_stacks=self.stacks,
            extra={"hand": self.number, **table, "seats": [seat + 1 for seat in self.seats]},
        )


@stores(Rules)
class RulesDoc(Doc):
    ante: int
    small_blind: int
    big_blind: int
    decks: int
    max_raises: int
    spread: tuple[int, int]
    charlie: int
    raise_at_least_last: bool
    button_posts_small_blind: bool


@stores(StoredHand)
class HandDoc(Doc):
    number: int
    table: int
    rules: RulesDoc
    names: tuple[str, ...]
    members: tuple[str, ...]
    guests: tuple[str | None, ...]
    seats: tuple[int, ...]
    starting_stacks: tuple[int, ...]
    stacks: tuple[int, ...]
    cards: tuple[tuple[Card | None, ...], ...]
    history: tuple[HandEventDoc, ...]


def hand_doc(table: RoomTable) -> HandDoc:
    hand = table.hand
    assert hand is not None
    return HandDoc(
        number=table.hand_number,
        table=table.number,
        rules=to_doc(hand.rules),
        names=tuple([dealt.name for dealt in table.lineup]),
        members=tuple([dealt.member for dealt in table.lineup]),
        guests=tuple([dealt.guest for dealt in table.lineup]),
        seats=tuple([dealt.seat for dealt in table.lineup]),
        starting_stacks=hand.starting_stacks,
        stacks=hand.stacks,
        cards=hand.cards,
        history=tuple(event_docs(hand.history)),
    )


def stored_hand(table: RoomTable) -> StoredHand:
    hand: StoredHand = from_doc(hand_doc(table))
    return hand


def read_hand(text: str) -> StoredHand:
    hand: StoredHand = from_doc(read_document(text, HandDoc, "a stored hand"))
    return hand
