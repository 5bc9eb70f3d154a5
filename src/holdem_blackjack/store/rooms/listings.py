"""A guest's games, read without loading the whole of a large one."""

from typing import Any

from sqlalchemy import Connection, Select, String, bindparam, func, select

from ...protocol.http import MyRoom
from ...rooms.cash.state import THE_TABLE
from ..db import schema
from ..db.database import Database
from . import snapshots

_rooms, _parts, _memberships = schema.rooms, schema.parts, schema.memberships


def _part(room: Any, kind: str, number: Any) -> Select[Any]:
    return select(_parts.c.document).filter_by(room=room, kind=kind, number=number)


def _games_query() -> Select[Any]:
    """Each step is a look-up by key, so that the query planner never scans everyone's rows."""
    guest = bindparam("guest", type_=String)
    room, others = _memberships.c.room, _memberships.alias()
    others_there = select(1).where(others.c.room == room, others.c.guest != guest).limit(1)
    updated_at = select(_rooms.c.updated_at).filter_by(id=room).scalar_subquery().label("at")
    games = (
        select(room, _memberships.c.member, updated_at)
        .where(_memberships.c.guest == guest)
        .order_by(others_there.scalar_subquery().nulls_last(), updated_at.desc())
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
    if member.entry:
        entry = connection.scalar(_ENTRY, {"room": row.room, "number": member.entry})
        room = snapshots.read_room(row.head, [parts[0], ("entry", entry)])
    return MyRoom(
        id=row.room,
        kind=room.KIND,
        name=room.settings.name,
        status=room.status,
        is_host=room.is_host_or_owner(member),
        hands=room.hands_played,
        updated_at=round(row.at),
        reviewable=row.own_hand is not None,
        **room.summary_for(member, row.entries),
    )
