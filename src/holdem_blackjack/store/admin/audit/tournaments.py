"""A tournament's chips, places and prizes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from ....rooms.tournament.state import Entry, Tournament
from .accounts import Account
from .report import Fault


def tournament_faults(room: Tournament, accounts: Mapping[str, Account]) -> Iterator[Fault]:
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


def _chip_faults(room: Tournament, accounts: Mapping[str, Account]) -> Iterator[Fault]:
    entered = sum(sum(account.totals.values()) for account in accounts.values())
    if not room.chips_in_play == entered == sum(room.stacks):
        counts = f"its ledger has {entered} and its tables {sum(room.stacks)}"
        yield Fault("chips", f"{room.chips_in_play} chips should be in play, but {counts}")
    entries = Counter(entry.member for entry in room.entries.values() if room.has_started)
    for member in room.members:
        due = (entries[member] + room.members[member].void_entries) * room.settings.stack
        given = accounts[member].totals["buy_in"]
        if due != given:
            reason = f"their entries come to {due} chips, but the ledger gave them {given}"
            yield Fault("ledger", reason, member=member)
    for entry in room.entries.values():
        if entry.state == "finished" and entry.final_chips != accounts[entry.member].balance:
            reason = f"they finished with {entry.final_chips}, not {accounts[entry.member].balance}"
            yield Fault("stack", reason, member=entry.member)


def _place_faults(room: Tournament, worst_first: list[list[Entry]]) -> Iterator[Fault]:
    below = 0
    for tie in worst_first:
        for entry in tie:
            if (entry.outlasted, entry.tied) != (below, len(tie)):
                place = entry.place_among(len(room.entries))
                yield Fault("place", f"place {place} does not fit the others", member=entry.member)
        below += len(tie)
    if below != room.entries_placed:
        yield Fault("place", f"{below} entries have a place, not {room.entries_placed}")
    waiting = {out.entry for out in room.unplaced}
    for entry in room.entries.values():
        is_over = entry.state in ("out", "finished") and entry.number not in waiting
        if is_over != (entry.outlasted is not None):
            reason = "they are out, with no place" if is_over else "they have a place too soon"
            yield Fault("place", reason, member=entry.member)


def _prize_faults(room: Tournament, worst_first: list[list[Entry]]) -> Iterator[Fault]:
    for tie in worst_first:
        above = len(room.entries) - (tie[0].outlasted or 0) - len(tie)
        due = sum(room.prizes[above : above + len(tie)])
        paid = sum(entry.prize or 0 for entry in tie)
        is_a_deal = room.ended_by == "icm" and tie[0].state == "finished"
        if paid != due and not is_a_deal:
            reason = f"place {above + 1} should be paid {due}, but was paid {paid}"
            yield Fault("prize", reason, member=tie[0].member)
    paid = sum(entry.prize or 0 for entry in room.entries.values())
    if room.status == "ended" and paid != room.prize_pool:
        yield Fault("prize", f"the prizes come to {paid}, but the pool is {room.prize_pool}")
