"""One room's ledger, hands and snapshot, each checked against the others."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Table, select

from ....rooms.events import HandBegan, HandFinished
from ....rooms.state import Room
from ...db import schema
from ...db.database import streamed
from ...db.errors import UNREADABLE
from ...documents.events import read_events
from ...documents.hands import StoredHand, read_hand
from ...rooms import snapshots
from ...rooms.store import parts_of
from .books import Account, game_faults, hand_faults
from .report import AuditFault, FaultKind, Report


class RoomAudit:
    def __init__(self, connection: Connection, row: Any, report: Report) -> None:
        self._connection, self._row, self._report = connection, row, report
        self._accounts: defaultdict[str, Account] = defaultdict(Account)

    def run(self) -> None:
        self._report.rooms += 1
        parts = parts_of(self._connection, self._row.id)
        try:
            room = snapshots.read_room(self._row.head, parts)
            for entry in self._rows(schema.ledger):
                self._accounts[entry.member].enter(entry.kind, entry.chips)
            self._check_hands(room, self._unfinished_hands(room))
            self._check_members(room)
            faults = game_faults(room, self._accounts)
            self._report.faults += [replace(fault, room=self._row.id) for fault in faults]
        except UNREADABLE:
            self._fault("unreadable", "its snapshot or its ledger cannot be read")

    def _rows(self, table: Table) -> Iterator[Any]:
        query = select(table).filter_by(room=self._row.id).order_by(*table.primary_key)
        return streamed(self._connection, query)

    def _fault(self, kind: FaultKind, message: str, **where: Any) -> None:
        self._report.faults.append(AuditFault(kind, message, self._row.id, **where))

    def _unfinished_hands(self, room: Room) -> set[int]:
        """Those that are being played or were called off, and so are rightly not stored."""
        unfinished, last_seq = set(), 0
        for row in self._rows(schema.events):
            last_seq = row.seq
            try:
                _, tables = read_events(row.document)
            except UNREADABLE:
                self._fault("unreadable", f"the events of step {row.seq} cannot be read")
                continue
            for event in (event for happened in tables.values() for event in happened):
                if isinstance(event, HandBegan):
                    unfinished.add(event.number)
                elif isinstance(event, HandFinished):
                    unfinished.discard(event.number)
        if last_seq > self._row.seq:
            self._fault("missing", f"it is at step {self._row.seq}, but has events of {last_seq}")
        return unfinished | {t.hand_number for t in room.tables.values() if t.live_hand}

    def _check_hands(self, room: Room, unfinished: set[int]) -> None:
        last = 0
        for row in self._rows(schema.hands):
            self._report.hands += 1
            self._check_gap(last, row.number, unfinished)
            last = row.number
            if row.number > room.hands_dealt or row.number in unfinished:
                self._fault("hand", "it is stored, but was never finished", hand=row.number)
            try:
                self._check_hand(row, read_hand(row.document))
            except UNREADABLE:
                self._fault("unreadable", "it cannot be read", hand=row.number)
        self._check_gap(last, room.hands_dealt + 1, unfinished)
        for table in room.tables.values():
            if hand := table.live_hand:
                for dealt, stack in zip(table.lineup, hand.starting_stacks, strict=True):
                    self._carry_on(table.hand_number, dealt.member, stack, stack)

    def _check_gap(self, after: int, before: int, unfinished: set[int]) -> None:
        gap = range(after + 1, before)
        if first := next((number for number in gap if number not in unfinished), None):
            more = len(gap) - sum(number in gap for number in unfinished) - 1
            also = f", with {more} more after it" if more else ""
            self._fault("missing", f"it is missing{also}", hand=first)

    def _check_hand(self, row: Any, hand: StoredHand) -> None:
        if (hand.number, hand.table) != (row.number, row.table_number):
            reason = f"it calls itself hand {hand.number} of table {hand.table}"
            self._fault("hand", reason, hand=row.number)
        for member, reason in hand_faults(hand):
            self._fault("hand", reason, hand=row.number, member=member)
        for played in zip(hand.members, hand.starting_stacks, hand.stacks, strict=True):
            self._carry_on(row.number, *played)

    def _carry_on(self, hand: int, member: str, began_with: int, ended_with: int) -> None:
        if not self._accounts[member].play(began_with, ended_with):
            reason = f"they began with {began_with}, which no earlier hand or ledger entry explains"
            self._fault("stack", reason, hand=hand, member=member)

    def _check_members(self, room: Room) -> None:
        stacks = {p.name: p.stack for table in room.tables.values() for p in table.players}
        for stranger in sorted({*self._accounts, *stacks} - {*room.members}):
            self._fault("missing", "they have had chips, but are not a member", member=stranger)
        for member in room.members.values():
            account, stack = self._accounts[member.id], stacks.get(member.id, 0)
            if stack != account.balance:
                reason = f"they hold {stack}, but their ledger and hands come to {account.balance}"
                self._fault("stack", reason, member=member.id)
