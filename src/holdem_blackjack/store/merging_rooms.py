"""One guest taking another's place in every stored room.

It commits as a competing node would: with the rooms locked, and one step on. A server that has
one of them open cannot commit on what it had, and reloads it.
"""

from dataclasses import replace

from sqlalchemy import Column, ColumnElement, Connection, exists, func, select, update

from ..model.errors import Refused
from ..model.text import quoted
from ..rooms.state import Member, Room
from ..rooms.tournament.state import Tournament
from . import schema, snapshots

_rooms, _parts, _hands, _memberships = schema.rooms, schema.parts, schema.hands, schema.memberships


def merge_in_rooms(connection: Connection, old: str, new: str) -> list[str]:
    """Returns the old guest's rooms. Raises `Refused` if a game under way forbids it."""
    theirs = select(_memberships.c.room).filter_by(guest=old)
    locking = select(_rooms.c.id).where(_rooms.c.id.in_(theirs)).order_by(_rooms.c.id)
    room_ids = list(connection.scalars(locking.with_for_update()))

    others = _memberships.alias()
    has_others = exists().where(others.c.room == _memberships.c.room, others.c.guest != old)
    left_behind = {}
    for room_id in connection.scalars(theirs.where(has_others)).all():
        room = _load(connection, room_id)
        _check(room, old, new)
        if member := _keep_one_member(connection, room_id, room, old, new):
            left_behind[room_id] = member

    _replace_id(connection, _rooms.c.head, _rooms.c.id.in_(theirs), old, new)
    for table in (_parts, _hands):
        _replace_id(connection, table.c.document, table.c.room.in_(theirs), old, new)
    for room_id, member in left_behind.items():
        # Nobody can sign in with the old id again, so this member has gone for good.
        text = snapshots.write_part("member", replace(member, guest=old))
        part = update(_parts).filter_by(room=room_id, **snapshots.member_part(member.id)._asdict())
        connection.execute(part.values(document=text))
    connection.execute(update(_rooms).where(_rooms.c.id.in_(theirs)).values(seq=_rooms.c.seq + 1))
    return room_ids


def _load(connection: Connection, room_id: str) -> Room:
    head = connection.execute(select(_rooms.c.head).filter_by(id=room_id)).scalar_one()
    parts = select(_parts.c.kind, _parts.c.document).filter_by(room=room_id)
    rows = connection.execute(parts.order_by(_parts.c.kind, _parts.c.number)).all()
    return snapshots.read_room(head, rows, with_hands=False)


def _check(room: Room, old: str, new: str) -> None:
    game, one, other = quoted(room.settings.name), room.member_of(old), room.member_of(new)
    if one and other and _has_seat(room, one) and _has_seat(room, other):
        raise Refused(
            "two_seats",
            f"{one.name} and {other.name} are both playing in {game}, and nobody may have two "
            "seats. Merge once one of them has left that game, or it has ended",
        )
    for table in room.tables.values():
        people = {dealt.guest for dealt in table.lineup if dealt.guest}
        # A hand that everybody has abandoned must not hold up a merge for ever.
        is_watched = not room.is_resting or other or new in people
        if table.seating.dealt_in and old in people and len(people) > 1 and is_watched:
            raise Refused(
                "in_a_hand",
                f"this device is in a hand in {game}, and no link may show its cards elsewhere. "
                "Merge between hands, or make the link on this device and open it on the other",
            )


def _has_seat(room: Room, member: Member) -> bool:
    is_in = room.is_in(member) if isinstance(room, Tournament) else room.is_player(member)
    return is_in and room.status != "ended"


def _keep_one_member(
    connection: Connection, room_id: str, room: Room, old: str, new: str
) -> Member | None:
    """A guest can be only one member of a room. Returns the other, if both guests were there."""
    members = [member for member in map(room.member_of, (old, new)) if member]
    if not members:
        return None
    *spare, kept = sorted(members, key=lambda m: (not m.removed, _has_seat(room, m), m.has_played))
    own_row = update(_memberships).filter_by(guest=new, room=room_id)
    connection.execute(own_row.values(member=snapshots.member_part(kept.id).number))
    if not spare:
        return None
    if room.host == spare[0].id:
        room.host = kept.id
    if room.absent_host == spare[0].id:
        room.absent_host = kept.id
    if room.absent_host == room.host:
        room.absent_host = None
    connection.execute(update(_rooms).filter_by(id=room_id).values(head=snapshots.write_head(room)))
    return spare[0]


def _replace_id(
    connection: Connection, column: Column[str], rows: ColumnElement[bool], old: str, new: str
) -> None:
    """Ids are long, random and never shown, so one in a document is always a guest's."""
    holding_it = update(column.table).where(rows, column.contains(f'"{old}"'))
    connection.execute(holding_it.values({column: func.replace(column, f'"{old}"', f'"{new}"')}))
