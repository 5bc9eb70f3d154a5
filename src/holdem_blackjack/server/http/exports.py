"""Past hands as one guest saw them, the ledger, and a tournament's results."""

from collections.abc import Generator, Iterable

from ...engine.view import cards_seen
from ...model.events import Awarded
from ...model.spreadsheets import csv_text
from ...narration.story import Narrator
from ...protocol.clubs.nights import NightLine
from ...protocol.http import LoggedHand, LogLine
from ...records import HandRecord
from ...records.writing import write_hand
from ...rooms.cash.state import CashRoom
from ...rooms.tournament.state import Entry, Tournament
from ...store.documents.hands import StoredHand
from ...store.rooms.store import RoomStore

_HANDS_PER_QUERY = 25

_LEDGER_HEADING = ["player", "bot", "bought_in", "cashed_out", "stack", "net"]


def hand_records(
    store: RoomStore, room_id: str, guest: str, own_only: bool, with_table: bool
) -> Generator[bytes, None, None]:
    """A piece for each hand of the room, which is empty if it is left out."""
    number, bots = 0, store.shipped_bots(room_id)
    while hands := store.hands_after(room_id, number, _HANDS_PER_QUERY):
        for hand in hands:
            if own_only and guest not in hand.guests:
                yield b""
            else:
                yield in_a_file(hand.as_seen_by(guest, bots, with_table), hand.number)
        number = hands[-1].number


def in_a_file(record: HandRecord, number: int) -> bytes:
    return f"{write_hand(record, number)}\n".encode(errors="replace")


def hand_in_words(hand: StoredHand, guest: str) -> LoggedHand:
    viewer = hand.guests.index(guest) if guest in hand.guests else None
    seen = cards_seen(hand.cards, hand.history, viewer)
    lines = Narrator(hand.names, hand.rules, viewer).tell(hand.history, seen)
    is_over = any(isinstance(event, Awarded) for event in hand.history)
    return LoggedHand(
        number=hand.number,
        lines=[LogLine(kind, text) for kind, text in lines],
        reviewable=is_over and viewer is not None,
    )


def ledger_csv(room: CashRoom) -> str:
    players = [member for member in room.members.values() if member.has_played]
    rows = (
        [m.name, m.bot_label, m.bought, m.cashed_out, room.stack_of(m.id), room.net_of(m)]
        for m in sorted(players, key=room.net_of, reverse=True)
    )
    return csv_text(_LEDGER_HEADING, rows)


def night_csv(ledger: Iterable[NightLine]) -> str:
    rows = ([x.name, x.bot, x.bought, x.cashed_out, x.stack, x.net] for x in ledger)
    return csv_text(_LEDGER_HEADING, rows)


def results_csv(room: Tournament) -> str:
    def row(entry: Entry) -> list[object]:
        member, (place, tied) = room.members[entry.member], room.place_of(entry)
        state = "withdrawn" if entry.withdrawn else entry.state
        who = [member.name, member.bot_label, entry.attempt]
        return [place, *who, entry.prize, room.chips_of(entry), "yes" if tied else None, state]

    heading = ["place", "player", "bot", "entry", "prize", "chips", "tied", "state"]
    return csv_text(heading, map(row, room.standings()))
