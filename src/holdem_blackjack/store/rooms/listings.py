"""A guest's games, read without loading the whole of a large one."""

from typing import Any

from sqlalchemy import Connection, Select, String, bindparam, func, select

from ...protocol.http import MyRoom
from ...rooms.cash.state import THE_TABLE, CashRoom
from ...rooms.tournament.state import Tournament
from ..db import schema
from ..db.database import Database
from . import snapshots

_rooms, _parts, _memberships = schema.rooms, schema.parts, schema.memberships


def _part(room: Any, kind: str, number: Any) -> Select[Any]:
    return select(_parts.c.document).filter_by(room=room, kind=kind, number=number)


def _games_query() -> Select[Any]:
    """Each step is a look-up by key, so that no planner is tempted to scan everyone's rows."""
    guest = bindparam("guest", type_=String)
    room, others = _memberships.c.room, _memberships.alias()
    company = select(1).where(others.c.room == room, others.c.guest != guest).limit(1)
    updated_at = select(_rooms.c.updated_at).filter_by(id=room).scalar_subquery().label("at")
    games = (
        select(room, _memberships.c.member, updated_at)
        .where(_memberships.c.guest == guest)
        .order_by(company.scalar_subquery().nulls_last(), updated_at.desc())
        .limit(bindparam("most"))
        .subquery()
    )
    own_hand = select(schema.history.c.number).filter_by(guest=guest, session=games.c.room)
    about = {
        "head": select(_rooms.c.head).filter_by(id=games.c.room),
        "member": _part(games.c.room, "member", games.c.member),
        "table": _part(games.c.room, "table", THE_TABLE),
        "entries": select(func.count())
        .select_from(_parts)
        .filter_by(room=games.c.room, kind="entry"),
        "own_hand": own_hand.limit(1),
    }
    columns = (query.scalar_subquery().label(name) for name, query in about.items())
    return select(games.c.room, games.c.at, *columns).order_by(games.c.at.desc())


_GAMES = _games_query()
_ENTRY = _part(bindparam("room"), "entry", bindparam("number"))


def games_of(database: Database, guest: str, most: int) -> list[MyRoom]:
    """Those that the guest has entered, the latest played first.

    If there are too many, it is games played alone that are left out.
    """
    with database.reading() as connection:
        rows = connection.execute(_GAMES, {"guest": guest, "most": most}).all()
        return [listing for row in rows if (listing := _listing(connection, row, guest))]


def _listing(connection: Connection, row: Any, guest: str) -> MyRoom | None:
    parts = [("member", row.member), ("table", row.table)]
    room = snapshots.read_room(row.head, (part for part in parts if part[1]), with_hands=False)
    if (member := room.member_of(guest)) is None:
        return None
    if isinstance(room, Tournament) and member.entry:
        entry = connection.scalar(_ENTRY, {"room": row.room, "number": member.entry})
        room = snapshots.read_room(row.head, [parts[0], ("entry", entry)])
    listing = MyRoom(
        id=row.room,
        kind=room.KIND,
        name=room.settings.name,
        status=room.status,
        is_host=member.id in (room.host, room.owner),
        seated=room.is_player(member),
        players=0,
        hands=room.hands_played,
        reviewable=row.own_hand is not None,
        updated_at=round(row.at),
    )
    if isinstance(room, Tournament):
        if entry := room.entry_of(member):
            listing.place, listing.prize = entry.place_among(row.entries), entry.prize
        else:
            listing.place = listing.prize = None
        listing.seated, listing.prizes_in = room.is_in(member), room.settings.prizes_in
        listing.players = row.entries - room.entries_placed - len(room.unplaced)
    elif isinstance(room, CashRoom):
        listing.players, listing.net = len(room.table.players), room.net_of(member)
    return listing
