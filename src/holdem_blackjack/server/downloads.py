"""Past hands as one guest saw them, and the ledger."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from ..engine.view import cards_seen
from ..narration.story import Narrator
from ..records import HandRecord
from ..records.record import actions_for
from ..records.writing import write_hand
from ..rooms.state import Room
from ..store.documents import StoredHand
from ..store.rooms import RoomStore

_HANDS_PER_QUERY = 200
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def hand_records(store: RoomStore, room_id: str, guest: str, own_only: bool) -> Iterator[str]:
    number = 0
    while hands := store.hands_after(room_id, number, _HANDS_PER_QUERY):
        wanted = [hand for hand in hands if guest in hand.guests or not own_only]
        yield "".join(write_hand(_record(hand, guest), hand.number) + "\n" for hand in wanted)
        number = hands[-1].number


def _record(hand: StoredHand, guest: str) -> HandRecord:
    own = [cards if g == guest else () for g, cards in zip(hand.guests, hand.cards, strict=True)]
    return HandRecord(
        rules=hand.rules,
        starting_stacks=hand.starting_stacks,
        actions=actions_for(hand.history, own),
        players=hand.names,
        finishing_stacks=hand.stacks,
        extra={"hand": hand.number, "seats": [seat + 1 for seat in hand.seats]},
    )


def hand_in_words(hand: StoredHand, guest: str) -> dict[str, Any]:
    viewer = hand.guests.index(guest) if guest in hand.guests else None
    seen = cards_seen(hand.cards, hand.history, viewer)
    lines = Narrator(hand.names, hand.rules, viewer).tell(hand.history, seen)
    return {"number": hand.number, "lines": [line._asdict() for line in lines]}


def ledger_csv(room: Room) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # Or Excel garbles accented names.
    rows = csv.writer(text)
    rows.writerow(["player", "bot", "bought_in", "cashed_out", "stack", "net"])
    for member in sorted(room.members.values(), key=room.net_of, reverse=True):
        if member.has_played:
            name = f"'{member.name}" if member.name.startswith(_FORMULA_STARTS) else member.name
            chips = [member.bought, member.cashed_out, room.stack_of(member.id)]
            rows.writerow([name, member.bot or "", *chips, room.net_of(member)])
    return text.getvalue()
