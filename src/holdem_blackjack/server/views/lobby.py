"""A tournament in full: its plan, standings, tables and people."""

from msgspec.structs import asdict, replace

from ...protocol.http import Lobby, StandingView, TableSummary
from ...protocol.views import Person
from ...rooms.state import Member, RoomTable
from ...rooms.tournament.places import is_no_show
from ...rooms.tournament.plan import plan_of
from ...rooms.tournament.state import Entry, Tournament
from .people import is_listed, person_view
from .table import room_view
from .tournament import entry_view, summary


def lobby_view(room: Tournament, version: int, now: float, earlier: Lobby | None = None) -> Lobby:
    """The long lists of an `earlier` lobby are used again if it is of the same version."""
    about_room = replace(room_view(room, None, now), waiting_for=None)
    tournament = summary(room, version, now)
    if earlier and earlier.tournament.version == version:
        return replace(earlier, room=about_room, tournament=tournament)
    return Lobby(
        **asdict(plan_of(room)),
        room=about_room,
        tournament=tournament,
        standings=[_standing(room, entry) for entry in room.standings()],
        tables=[_table_summary(table) for table in room.tables.values()],
        people=[
            _person(room, m) for m in room.members.values() if not m.bot and is_listed(room, m)
        ],
        refresh_ms=500 + 5 * len(room.entries),
    )


def _standing(room: Tournament, entry: Entry) -> StandingView:
    member, is_playing = room.members[entry.member], entry.state == "playing"
    return StandingView(
        **asdict(entry_view(room, entry)),
        entry=entry.number,
        member=member.id,
        name=member.name,
        bot=member.bot_label,
        attempt=entry.attempt,
        connected=member.connected or bool(member.bot),
        sitting_out=is_playing and member.sitting_out,
        no_show=is_playing and is_no_show(room, member),
        withdrawn=entry.withdrawn,
    )


def _table_summary(table: RoomTable) -> TableSummary:
    stacks = [player.stack for player in table.players]
    return TableSummary(table.number, len(stacks), min(stacks, default=0), max(stacks, default=0))


def _person(room: Tournament, member: Member) -> Person:
    table = room.table_of(member)
    player = table.seated(member.id) if table else None
    return person_view(member, player.seat if player else None)
