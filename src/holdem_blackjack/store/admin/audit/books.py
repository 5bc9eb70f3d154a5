"""The sums that must add up: in a hand, from one hand to the next, and in each kind of game."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping
from functools import singledispatch

from ....model.events import Acted, Awarded, Posted, Returned
from ....rooms.cash.state import CashRoom
from ....rooms.state import Room
from ....rooms.tournament.state import Entry, Tournament
from ...documents.hands import StoredHand
from .report import AuditFault


class Account:
    """One member's ledger entries and winnings."""

    def __init__(self) -> None:
        self.totals: Counter[str] = Counter()
        """Chips, by kind of entry."""
        self.winnings = 0
        self._stack = 0
        self._to_come: deque[int] = deque()

    @property
    def balance(self) -> int:
        return sum(self.totals.values()) + self.winnings

    def enter(self, kind: str, chips: int) -> None:
        """Give it every ledger entry, in order, before the first call of `play`."""
        self.totals[kind] += chips
        self._to_come.append(chips)

    def play(self, began_with: int, ended_with: int) -> bool:
        """Whether the last hand's stack, and any entries that come next, lead to `began_with`."""
        stack, used = self._stack, 0
        for chips in self._to_come:
            if stack == began_with:
                break
            stack, used = stack + chips, used + 1
        if stack == began_with:
            for _ in range(used):
                self._to_come.popleft()
        self._stack = ended_with
        self.winnings += ended_with - began_with
        return stack == began_with


def hand_faults(hand: StoredHand) -> Iterator[tuple[str | None, str]]:
    """Each is a member, or None for the whole hand, and what is wrong."""
    if (before := sum(hand.starting_stacks)) != (after := sum(hand.stacks)):
        yield None, f"it began with {before} chips and ended with {after}"
    stacks = list(hand.starting_stacks)
    for event in hand.history:
        if isinstance(event, Posted | Acted):
            stacks[event.player] -= event.chips
        elif isinstance(event, Returned):
            stacks[event.player] += event.chips
        elif isinstance(event, Awarded):
            for winner, share in zip(event.winners, event.shares, strict=True):
                stacks[winner] += share
    for member, due, stored in zip(hand.members, stacks, hand.stacks, strict=True):
        if due != stored or stored < 0:
            yield member, f"their bets and awards leave {due}, but they ended with {stored}"


@singledispatch
def game_faults(room: Room, accounts: Mapping[str, Account]) -> Iterator[AuditFault]:
    """What only one kind of game must satisfy."""
    raise NotImplementedError


@game_faults.register
def _cash_faults(room: CashRoom, accounts: Mapping[str, Account]) -> Iterator[AuditFault]:
    for member in room.members.values():
        totals = accounts[member.id].totals
        for verb, noted, entered in (
            ("bought", member.bought, totals["buy_in"] + totals["correction"]),
            ("cashed out", member.cashed_out, -totals["cash_out"]),
        ):
            if noted != entered:
                reason = f"they have {verb} {noted}, but {entered} by the ledger"
                yield AuditFault("ledger", reason, member=member.id)


@game_faults.register
def _tournament_faults(room: Tournament, accounts: Mapping[str, Account]) -> Iterator[AuditFault]:
    yield from _chip_faults(room, accounts)
    ties = defaultdict(list)
    for entry in room.entries.values():
        if entry.outlasted is not None:
            ties[entry.outlasted].append(entry)
    worst_first = [ties[outlasted] for outlasted in sorted(ties)]
    if place_faults := list(_place_faults(room, worst_first)):
        yield from place_faults
    elif room.has_started and not room.entry_open:
        yield from _prize_faults(room, worst_first)


def _chip_faults(room: Tournament, accounts: Mapping[str, Account]) -> Iterator[AuditFault]:
    entered = sum(sum(account.totals.values()) for account in accounts.values())
    if not room.chips_in_play == entered == sum(room.stacks):
        counts = f"its ledger has {entered} and its tables {sum(room.stacks)}"
        yield AuditFault("chips", f"{room.chips_in_play} chips should be in play, but {counts}")
    entries = Counter(entry.member for entry in room.entries.values() if room.has_started)
    for member in room.members:
        due = (entries[member] + room.members[member].void_entries) * room.settings.stack
        given = accounts[member].totals["buy_in"]
        if due != given:
            reason = f"their entries come to {due} chips, but the ledger gave them {given}"
            yield AuditFault("ledger", reason, member=member)
    for entry in room.entries.values():
        if entry.state == "finished" and entry.final_chips != accounts[entry.member].balance:
            reason = f"they finished with {entry.final_chips}, not {accounts[entry.member].balance}"
            yield AuditFault("stack", reason, member=entry.member)


def _place_faults(room: Tournament, worst_first: list[list[Entry]]) -> Iterator[AuditFault]:
    below = 0
    for tie in worst_first:
        for entry in tie:
            if (entry.outlasted, entry.tied) != (below, len(tie)):
                place = entry.place_among(len(room.entries))
                yield AuditFault(
                    "place", f"place {place} does not fit the others", member=entry.member
                )
        below += len(tie)
    if below != room.entries_placed:
        yield AuditFault("place", f"{below} entries have a place, not {room.entries_placed}")
    waiting = {out.entry for out in room.unplaced}
    for entry in room.entries.values():
        is_over = entry.state in ("out", "finished") and entry.number not in waiting
        if is_over != (entry.outlasted is not None):
            reason = "they are out, with no place" if is_over else "they have a place too soon"
            yield AuditFault("place", reason, member=entry.member)


def _prize_faults(room: Tournament, worst_first: list[list[Entry]]) -> Iterator[AuditFault]:
    for tie in worst_first:
        above = len(room.entries) - (tie[0].outlasted or 0) - len(tie)
        due = sum(room.prizes[above : above + len(tie)])
        paid = sum(entry.prize or 0 for entry in tie)
        is_a_deal = room.ended_by == "icm" and tie[0].state == "finished"
        if paid != due and not is_a_deal:
            reason = f"place {above + 1} should be paid {due}, but was paid {paid}"
            yield AuditFault("prize", reason, member=tie[0].member)
    paid = sum(entry.prize or 0 for entry in room.entries.values())
    if room.status == "ended" and paid != room.prize_pool:
        yield AuditFault("prize", f"the prizes come to {paid}, but the pool is {room.prize_pool}")
