"""A tournament's part of the views. See `KindViews`. None of it costs more in a larger field."""

from collections.abc import Sequence

from ...engine.table import Player
from ...model.rules import Rules
from ...protocol.http import RoomInfo
from ...protocol.settings import BriefTournamentSettings
from ...protocol.views import (
    EntryView,
    GameView,
    LevelClock,
    PayoutRefit,
    Person,
    TournamentSummary,
)
from ...rooms.state import Member, RoomTable
from ...rooms.tournament import dealing, level_clock, registration
from ...rooms.tournament.levels import level_at, rules_at
from ...rooms.tournament.payouts import percentages
from ...rooms.tournament.plan import levels_of
from ...rooms.tournament.state import Entry, Tournament
from .people import person_view


def rules_in_force(room: Tournament, table: RoomTable | None) -> Rules:
    """A hand keeps the stakes that it was dealt at."""
    if table and table.hand and table.is_busy:
        return table.hand.rules
    return rules_at(room.settings.rules, room.level if room.has_started else levels_of(room)[0])


def settings(room: Tournament, rules: Rules) -> tuple[BriefTournamentSettings, None]:
    return room.settings.brief(rules), None


def why_no_deal(room: Tournament, table: RoomTable | None, now: float) -> str | None:
    return dealing.why_no_deal(room, table)


def players_shown(table: RoomTable) -> Sequence[Player]:
    """Those whom a hand has knocked out stay in their seats while its result is on show."""
    if table.hand is None or table.result_until is None:
        return table.players
    stacks = zip(table.lineup, table.hand.stacks, strict=True)
    out = [Player(d.member, d.seat, 0) for d, s in stacks if not (s or table.seated(d.member))]
    return [*table.players, *out]


def is_sitting_out(member: Member, now: float) -> bool:
    return member.sitting_out


def people(room: Tournament, table: RoomTable | None) -> list[Person]:
    seats = {player.name: player.seat for player in table.players} if table else {}
    listed = dict.fromkeys([room.host, *seats])
    return [person_view(room.members[member], seats.get(member)) for member in listed]


def add_own_fields(
    view: GameView, room: Tournament, table: RoomTable | None, member: Member, now: float
) -> None:
    you, entry = view.you, room.entry_of(member)
    view.table = table.number if table else None
    if member.id != room.host and not (table and table.seated(member.id)):
        view.people = [*view.people, person_view(member, None)]
    you.entry = entry_view(room, entry) if entry else None
    you.can_enter = registration.why_no_entry(room, member) is None
    you.withdrawn = member.withdrawal == "barred"
    you.re_entries_left = registration.re_entries_left(room, member)


def add_places(info: RoomInfo, room: Tournament) -> None:
    info.players, info.places = room.players_left, room.settings.players
    info.entry_open = room.entry_open and not registration.is_full(room)


def entry_view(room: Tournament, entry: Entry) -> EntryView:
    place, tied = room.place_of(entry)
    return EntryView(
        state=entry.state,
        table=entry.table if entry.state == "playing" else None,
        chips=room.chips_of(entry),
        place=place,
        tied=tied,
        prize=entry.prize,
    )


def summary(room: Tournament, version: int, now: float) -> TournamentSummary:
    levels, index, left = levels_of(room), room.level_index, room.players_left
    chips = room.chips_in_play if room.has_started else left * room.settings.stack
    expected = len(room.entries) if room.has_started else room.settings.players
    usual = room.refitted_payouts
    return TournamentSummary(
        version=version,
        entries=len(room.entries),
        players_left=left,
        people_left=room.people_left,
        tables=len(room.tables),
        chips_in_play=chips,
        average_stack=chips // left if left else room.settings.stack,
        prize_pool=room.settings.pool_for(expected),
        paid=len(room.settings.payouts_for(expected)),
        level=level_at(levels, index).numbered(index + 1),
        next_level=level_at(levels, index + 1).numbered(index + 2),
        on_break=room.on_break,
        clock=_level_clock(room, now),
        entry_open=room.entry_open,
        hand_for_hand=room.hand_for_hand and len(room.tables) > 1,
        final_table=len(room.tables) == 1 and room.tables_made > 1,
        ended_by=room.ended_by,
        rematch=room.rematch,
        refit=PayoutRefit(len(room.payouts), percentages(usual)) if usual else None,
        starts_at=room.starts_at,
        held=room.held,
    )


def _level_clock(room: Tournament, now: float) -> LevelClock:
    hands: int | None
    if room.has_started:
        seconds, hands = level_clock.seconds_left(room, now), room.level_hands_left
    else:
        first = levels_of(room)[0]
        seconds, hands = first.minutes and 60 * first.minutes, first.hands
    return LevelClock(
        left_ms=None if seconds is None else round(1000 * seconds),
        hands_left=hands if seconds is None else None,
        running=room.clock_since is not None,
    )
