"""Going out, and the places and prizes that follow."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from ...model.text import amount, listed, ordinal
from .. import moderation
from ..events import ChipsMoved, Placed
from ..state import Member, RoomTable
from .payouts import tied_prizes
from .state import Elimination, Entry, Tournament, TournamentStep, put_entry, update_entry

# Above this many players, only people's exits are worth a line in the chat.
_ANNOUNCE_BOTS_BELOW = 20


def stacks_to_change(step: TournamentStep) -> list[int]:
    """The room's list of stacks, to be changed."""
    if step.room.stacks is step.before.stacks:
        step.room.stacks = step.room.stacks.copy()
    return step.room.stacks


def is_no_show(room: Tournament, member: Member) -> bool:
    is_away = member.sitting_out or not (member.connected or member.bot)
    return room.has_started and room.is_in(member) and is_away and not member.has_acted


def no_shows(room: Tournament) -> list[Member]:
    """Those whom the host would withdraw together. A stand-in cannot withdraw the host."""
    return [m for m in room.members.values() if is_no_show(room, m) and m.id != room.absent_host]


def record_hand(step: TournamentStep, table: RoomTable) -> None:
    """Take in a finished hand: its new stacks, and anyone who has none."""
    assert table.hand is not None
    stacks, unplaced = stacks_to_change(step), []
    began_with, ended_with = table.hand.starting_stacks, table.hand.stacks
    for dealt, before, after in zip(table.lineup, began_with, ended_with, strict=True):
        del stacks[bisect_left(stacks, before)]
        member = step.member(dealt.member)
        if after:
            insort(stacks, after)
        elif member.withdrawal == "no_show":
            _void(step, _unseat(step, member, table))
        else:
            unplaced.append(Elimination(_unseat(step, member, table).number, table.number, before))
    step.room.unplaced += tuple(unplaced)


def _unseat(step: TournamentStep, member: Member, table: RoomTable) -> Entry:
    assert member.entry is not None
    table.seating = table.seating.leave(member.id)
    step.room.people_left -= not member.bot
    step.update(member.id, sitting_out=False, timed_out=False)
    return update_entry(step, member.entry, state="out")


def place_the_eliminated(step: TournamentStep) -> None:
    """At one table, the larger starting stack does better. Between tables, equals in rank tie."""
    unplaced, step.room.unplaced = step.room.unplaced, ()
    by_rank = defaultdict(list)
    for out in unplaced:
        larger = {f.began_with for f in unplaced if f.table == out.table}
        by_rank[sum(stack > out.began_with for stack in larger)].append(out.entry)
    for rank in sorted(by_rank, reverse=True):
        _announce(step, give_place(step, by_rank[rank]))


def complete_withdrawal(step: TournamentStep, member: Member) -> None:
    """Carry out a withdrawal or a removal, for someone who is not in a hand."""
    room, table = step.room, step.room.table_of(member)
    player = table and table.seated(member.id)
    if table and player and room.players_left > 1 and room.status != "ended":
        entry = _unseat(step, member, step.table(table.number))
        stacks_to_change(step).remove(player.stack)
        room.chips_in_play -= player.stack
        step.events.append(ChipsMoved(member.id, "cash_out", -player.stack))
        step.say(f"The host withdrew {member.name}, whose {amount(player.stack)} chips leave play.")
        if member.withdrawal == "no_show":
            _void(step, entry)
        else:
            update_entry(step, entry.number, withdrawn=True)
            give_place(step, [entry.number])
    step.update(member.id, departure=None)
    if member.departure == "removed":
        moderation.bar(step, member)


def _void(step: TournamentStep, entry: Entry) -> None:
    """A no-show was never an entry, so the field and the pool shrink."""
    room, member = step.room, step.member(entry.member)
    put_entry(step, entry.number, None)
    earlier = max((e.number for e in room.entries.values() if e.member == member.id), default=None)
    room.people_entered -= earlier is None
    step.update(member.id, entry=earlier, withdrawal=None, void_entries=member.void_entries + 1)
    if not room.entry_open:
        _award_all(step)
    if room.refitted_payouts and not step.before.refitted_payouts:
        step.say("The payouts were set for a larger field. The host can still refit them.")


def give_place(step: TournamentStep, numbers: Sequence[int]) -> list[Entry]:
    """Give these entries, as a tie, the worst place that is still free."""
    room = step.room
    place = len(room.entries) - room.entries_placed - len(numbers) + 1
    entries = [
        update_entry(step, number, outlasted=room.entries_placed, tied=len(numbers))
        for number in numbers
    ]
    room.entries_placed += len(numbers)
    step.events += [Placed(entry.member, place, len(numbers) > 1) for entry in entries]
    if not room.entry_open:
        _award(step, entries)
    elif place <= len(room.payouts):
        close_entry(step)  # Or a prize that has been won could change.
    return entries


def close_entry(step: TournamentStep) -> None:
    """From here on, only a no-show's withdrawal changes the pool, or a place already given."""
    if step.room.entry_open:
        step.room.entry_open = False
        _award_all(step)
        if step.room.players_left > 1 and not step.room.ending:
            step.say(f"Entry has closed, with {amount(len(step.room.entries))} entries.")


def _award_all(step: TournamentStep) -> None:
    _award(step, (entry for entry in step.room.entries.values() if entry.outlasted is not None))


def _award(step: TournamentStep, entries: Iterable[Entry]) -> None:
    room = step.room
    in_order = sorted(entries, key=lambda entry: (entry.outlasted, entry.number))
    for (place, _), group in groupby(in_order, key=room.place_of):
        assert place is not None
        tied = list(group)
        prizes = room.prizes if place <= len(room.payouts) else ()
        for entry, prize in zip(tied, tied_prizes(prizes, place, len(tied)), strict=True):
            update_entry(step, entry.number, prize=prize)


def _announce(step: TournamentStep, tied: Sequence[Entry]) -> None:
    room = step.room
    members = [room.members[entry.member] for entry in tied]
    if room.players_left < _ANNOUNCE_BOTS_BELOW or not all(member.bot for member in members):
        names, place = listed([member.name for member in members]), room.place_of(tied[0])[0]
        verb = "are out, tied for" if len(tied) > 1 else "is out in"
        step.say(f"{names} {verb} {ordinal(place or 0)} place.")
