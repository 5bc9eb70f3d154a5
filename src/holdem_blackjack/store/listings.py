"""A guest's games, read without loading the whole of a large one."""

from typing import Any

from sqlalchemy import Connection, exists, func, select

from ..rooms.cash.state import THE_TABLE, CashRoom
from ..rooms.state import Member, Room
from ..rooms.tournament.state import Tournament
from . import schema, snapshots
from .database import Database

Listing = dict[str, Any]


def games_of(database: Database, guest: str, most: int) -> list[Listing]:
    """Those that the guest has entered, the latest played first.

    If there are too many, it is games played alone that are left out.
    """
    rooms, memberships, others = schema.rooms, schema.memberships, schema.memberships.alias()
    has_company = exists().where(others.c.room == rooms.c.id, others.c.guest != guest)
    query = (
        select(rooms, memberships.c.member)
        .join(memberships, memberships.c.room == rooms.c.id)
        .where(memberships.c.guest == guest)
        .order_by(has_company.desc(), rooms.c.updated_at.desc())
        .limit(most)
    )
    with database.reading() as connection:
        rows = sorted(connection.execute(query), key=lambda row: -row.updated_at)
        return [listing for row in rows if (listing := _listing(connection, row, guest))]


def _listing(connection: Connection, row: Any, guest: str) -> Listing | None:
    parts = _part(connection, row.id, "member", row.member)
    room = snapshots.read_room(row.head, parts)
    if (member := room.member_of(guest)) is None:
        return None
    if isinstance(room, Tournament):
        parts += _part(connection, row.id, "entry", member.entry or 0)
    else:
        parts += _part(connection, row.id, "table", THE_TABLE)
    room = snapshots.read_room(row.head, parts)
    return {
        "id": row.id,
        "kind": room.KIND,
        "name": room.settings.name,
        "status": room.status,
        "is_host": member.id == room.host,
        "hands": room.hands_dealt,
        "updated_at": round(row.updated_at),
        **_standing(connection, row.id, room, member),
    }


def _standing(connection: Connection, room_id: str, room: Room, member: Member) -> Listing:
    if isinstance(room, CashRoom):
        players = len(room.table.players)
        return {"seated": room.is_player(member), "players": players, "net": room.net_of(member)}
    assert isinstance(room, Tournament)
    count = select(func.count()).select_from(schema.parts).filter_by(room=room_id, kind="entry")
    entries, entry = connection.execute(count).scalar_one(), room.entry_of(member)
    return {
        "seated": room.is_in(member),
        "players": entries - room.entries_placed - len(room.fallen),
        "place": entry and entry.place_among(entries),
        "prize": entry and entry.prize,
        "prizes_in": room.settings.prizes_in,
    }


def _part(connection: Connection, room_id: str, kind: str, number: int) -> list[tuple[str, str]]:
    query = select(schema.parts.c.document).filter_by(room=room_id, kind=kind, number=number)
    return [(kind, document) for document in connection.scalars(query)]
