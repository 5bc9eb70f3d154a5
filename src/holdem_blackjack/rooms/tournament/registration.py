"""Getting into a tournament, and starting it."""

from bisect import insort
from itertools import islice

from ...model.errors import Refused
from ...model.rules import MIN_PLAYERS
from ...model.text import amount, counted
from ...protocol.settings import MAX_FIELD
from ..events import ChipsMoved, LevelBegan
from ..state import Member
from ..texts import bot_names
from . import places, seating
from .plan import levels_for
from .state import Entry, Tournament, TournamentStep, put_entry


def re_entries_left(room: Tournament, member: Member) -> int:
    entry = room.entry_of(member)
    used = entry.re_entries_used if entry else 0
    return max(0, room.settings.re_entries - used) if room.entry_open else 0


def is_full(room: Tournament) -> bool:
    """To someone who has not entered before."""
    taken = room.people_entered if room.has_started else len(room.entries)
    return taken >= room.settings.players or room.players_left >= MAX_FIELD


def why_no_entry(room: Tournament, member: Member) -> Refused | None:
    if room.is_in(member):
        return Refused("already_entered", "you are already in the tournament")
    if not room.entry_open:
        return Refused("entry_closed", "entry to this tournament has closed")
    if room.ending:
        return Refused("entry_closed", "the host is ending the tournament")
    if member.withdrawal == "barred":
        return Refused("withdrawn", "the host withdrew you, and must let you back first")
    if member.entry is None:
        if is_full(room):
            return Refused(
                "tournament_full", f"all {amount(room.settings.players)} places are taken"
            )
    elif not re_entries_left(room, member) and member.withdrawal != "let_back":
        return Refused("no_re_entry", "you have no re-entry left")
    return None


def enter(step: TournamentStep, member: Member) -> None:
    room = step.room
    if refusal := why_no_entry(room, member):
        raise refusal
    _add_entry(step, member)
    if room.has_started:
        _add_starting_stack(step, member.id)
        seating.seat_late(step, member.id)
        step.say(f"{member.name} {'enters late' if member.entry is None else 're-enters'}.")
    else:
        start_if_full(step)


def add_bot(step: TournamentStep, kind: str) -> None:
    room = step.room
    if len(room.members) >= room.MAX_MEMBERS:
        raise Refused("room_full", f"a room holds at most {room.MAX_MEMBERS} people and bots")
    if room.entry_open and room.players_left >= room.settings.players:
        raise Refused("tournament_full", f"all {amount(room.settings.players)} places are taken")
    enter(step, _new_bots(step, kind, 1)[0])


def _new_bots(step: TournamentStep, kind: str, wanted: int) -> list[Member]:
    names = bot_names(kind, [member.name for member in step.room.members.values()])
    return [step.add_member(name, bot=kind) for name in islice(names, wanted)]


def _add_entry(step: TournamentStep, member: Member) -> None:
    room, last = step.room, step.room.entry_of(member)
    room.entries_made += 1
    entry = Entry(
        number=room.entries_made,
        member=member.id,
        attempt=last.attempt + 1 if last else 1,
        re_entries_used=last.re_entries_used + 1 if last else 0,
    )
    put_entry(step, entry.number, entry)
    room.people_left += not member.bot
    room.bots_entered += bool(member.bot)
    room.people_entered += not member.bot and last is None
    fresh = {"sitting_out": False, "timed_out": False, "bank": room.settings.time_bank}
    step.update(member.id, entry=entry.number, has_played=True, withdrawal=None, **fresh)


def _add_starting_stack(step: TournamentStep, member: str) -> None:
    room = step.room
    room.chips_in_play += room.settings.stack
    insort(places.stacks_to_change(step), room.settings.stack)
    step.events.append(ChipsMoved(member, "buy_in", room.settings.stack))


def unregister(step: TournamentStep, member: Member) -> None:
    if member.entry is None:
        raise Refused("not_entered", f"{member.name} is not registered")
    put_entry(step, member.entry, None)
    if member.bot:
        step.forget_member(member.id)
        step.room.bots_entered -= 1
    else:
        step.update(member.id, entry=None, has_played=False)
        step.room.people_left -= 1
        step.room.people_entered -= 1


def start_if_full(step: TournamentStep) -> None:
    settings = step.room.settings
    if settings.start_when_full and len(step.room.entries) >= settings.players:
        start(step)


def start(step: TournamentStep) -> None:
    room, settings = step.room, step.room.settings
    if settings.fill_with:
        for bot in _new_bots(step, settings.fill_with, settings.players - len(room.entries)):
            _add_entry(step, bot)
    if (field := len(room.entries)) < MIN_PLAYERS:
        raise Refused("too_few_players", "a tournament needs two players; add a bot, or wait")
    room.levels = levels_for(settings, field, room.bots_entered)
    room.status, room.entry_open = "running", settings.late_entry > 0
    for entry in room.entries.values():
        _add_starting_stack(step, entry.member)
    seating.draw_seats(step)
    step.events.append(LevelBegan(1, room.level.big_blind))
    tables = counted(len(room.tables), "table")
    step.say(f"The tournament begins: {amount(field)} players at {tables}.")
    if room.entry_open and len(room.payouts) >= field:
        step.say("Every place is paid, so entry closes as soon as anyone goes out.")
