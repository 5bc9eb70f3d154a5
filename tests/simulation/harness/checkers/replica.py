"""What the database holds of a room, and has held, as plain JSON: no production code reads it."""

from collections import Counter, defaultdict
from typing import Any

import msgspec

from holdem_blackjack.store.rooms.changes import Change

Json = dict[str, Any]


class Replica:
    def __init__(self) -> None:
        self.seq = 0
        self.head: Json = {}
        self.tables: dict[int, Json] = {}
        self.changed_at: dict[int, float] = {}
        """When each table was last written, or one of the room's people."""
        self.members: dict[int, Json] = {}
        self.ledger: list[Json] = []
        self.chat: Counter[str] = Counter()
        self.histories: dict[int, list[list[Any]]] = {}
        """Each hand's events, from the table of events."""
        self.finished: set[int] = set()
        self._hand_at: dict[str, int] = {}
        self._versions: defaultdict[int, list[tuple[int, Json | None]]] = defaultdict(list)

    def apply(self, change: Change, now: float) -> None:
        self.seq = change.new_seq
        if change.head:
            self.head = msgspec.json.decode(change.head)["room"]
        self.ledger += change.ledger
        hands = [msgspec.json.decode(row["document"]) for row in change.hands.values()]
        for (kind, number), text in change.parts.items():
            parts = {"table": self.tables, "member": self.members}.get(kind, {})
            if kind != "entry":
                tables = [number] if parts is self.tables else self.tables
                self.changed_at |= dict.fromkeys(tables, now)
            if text:
                part = parts[number] = msgspec.json.decode(text)
                hands += [part["hand"]] if "hand" in part else []
            else:
                parts.pop(number, None)
        for hand in hands:
            self._versions[hand["number"]].append((change.read_seq, hand))
        for row in change.events:
            self._apply_events(msgspec.json.decode(row["document"]), change.read_seq)

    def hand(self, number: int, seq: int) -> Json | None:
        """As of the commit that held that `seq`. None if it was called off in that same commit."""
        return next((hand for after, hand in self._versions[number][::-1] if after < seq), None)

    def chips(self, seq: int) -> int:
        return sum(row["chips"] for row in self.ledger if row["seq"] <= seq)

    def member(self, member_id: str) -> Json:
        return self.members[int(member_id[1:])]

    def member_of(self, guest: str) -> Json | None:
        return next((member for member in self.members.values() if member["guest"] == guest), None)

    def _apply_events(self, document: Json, read_seq: int) -> None:
        self.chat.update(event[-1] for event in document["events"] if event[0] == "ChatLine")
        for table, events in document["tables"].items():
            for event in events:
                if event[0] == "HandBegan":
                    self._hand_at[table] = event[1]
                    self.histories.setdefault(event[1], [])
                elif event[0] == "HandFinished":
                    self.finished.add(event[1])
                elif event[0] == "HandCalledOff":  # Any cards dealt in this commit are not stored.
                    self._versions[event[1]].append((read_seq, None))
                elif event[0] != "HandAmended":
                    self.histories[self._hand_at[table]].append(event)
