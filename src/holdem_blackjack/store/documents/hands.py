"""A hand as it is stored, during play and afterwards."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...engine.view import Contest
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
    contest: Contest | None = None

    def as_seen_by(
        self, guest: str, bots: Mapping[str, str], with_table: bool = False
    ) -> HandRecord:
        """`bots` names the room's shipped bots, by member."""
        own = [held if g == guest else () for g, held in zip(self.guests, self.cards, strict=True)]
        extra: dict[str, object] = {"hand": self.number}
        if with_table:
            extra["table"] = self.table
        extra["seats"] = [seat + 1 for seat in self.seats]
        if any(kinds := [bots.get(member, "") for member in self.members]):
            extra["_bots"] = kinds
        if self.contest:
            extra["_prizes"] = list(self.contest.prizes)
            extra["_other_stacks"] = list(self.contest.other_stacks)
        return HandRecord(
            rules=self.rules,
            starting_stacks=self.starting_stacks,
            actions=actions_for(self.history, own),
            players=self.names,
            finishing_stacks=self.stacks,
            extra=extra,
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


@stores(Contest)
class ContestDoc(Doc):
    other_stacks: tuple[int, ...]
    prizes: tuple[int, ...]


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
    contest: ContestDoc | None = None


def hand_doc(table: RoomTable, with_contest: bool = False) -> HandDoc:
    """While the hand is at its table, the table's own document has the contest."""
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
        contest=to_doc(table.contest) if with_contest and table.contest else None,
    )


def stored_hand(table: RoomTable) -> StoredHand:
    hand: StoredHand = from_doc(hand_doc(table))
    return hand


def read_hand(text: str) -> StoredHand:
    hand: StoredHand = from_doc(read_document(text, HandDoc, "a stored hand"))
    return hand
