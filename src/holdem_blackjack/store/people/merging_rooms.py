"""One guest taking another's place in every stored room.

It commits as a competing node would: with the rooms locked, and one step on. A server that has
one of them open cannot commit on what it had, and reloads it.
"""

from dataclasses import replace
from itertools import takewhile

from sqlalchemy import Column, ColumnElement, Connection, exists, func, select, update

from ...model.errors import Refused
from ...model.text import quoted
from ...rooms.state import Member, Room
from ..db import schema
from ..rooms import snapshots

_rooms, _parts, _hands, _memberships = schema.rooms, schema.parts, schema.hands, schema.memberships


def merge_in_rooms(connection: Connection, old: str, new: str, now: float) -> list[str]:
    """Returns the old guest's rooms. Raises `Refused` if a game under way forbids it."""
    theirs = select(_memberships.c.room).filter_by(guest=old)
    locking = select(_rooms.c.id).where(_rooms.c.id.in_(theirs)).order_by(_rooms.c.id)
    room_ids = list(connection.scalars(locking.with_for_update()))

    others = _memberships.alias()
    has_others = exists().where(others.c.room == _memberships.c.room, others.c.guest != old)
    # Someone whose removal was carried over to a rematch is a member who never entered.
    names_new = exists().where(_parts.c.room == _memberships.c.room, _holds(_parts.c.document, new))
    for room_id in connection.scalars(theirs.where(has_others | names_new)).all():
        room = _load(connection, room_id)
        _check(room, old, new)
        if members := _become_one_member(room, old, new, now):
            _write(connection, room_id, room, members, [old, new])

    _replace_id(connection, _rooms.c.head, _rooms.c.id.in_(theirs), old, new)
    for table in (_parts, _hands):
        _replace_id(connection, table.c.document, table.c.room.in_(theirs), old, new)
    connection.execute(update(_rooms).where(_rooms.c.id.in_(theirs)).values(seq=_rooms.c.seq + 1))
    return room_ids


def _load(connection: Connection, room_id: str) -> Room:
    head = connection.execute(select(_rooms.c.head).filter_by(id=room_id)).scalar_one()
    parts = select(_parts.c.kind, _parts.c.document).filter_by(room=room_id)
    rows = connection.execute(parts.order_by(_parts.c.kind, _parts.c.number)).all()
    return snapshots.read_room(head, rows, with_hands=False)


def _check(room: Room, old: str, new: str) -> None:
    game, one, other = quoted(room.settings.name), room.member_of(old), room.member_of(new)
    if one and other and room.status != "ended" and room.has_stake(one) and room.has_stake(other):
        raise Refused(
            "two_seats",
            f"{one.name} and {other.name} are both playing in {game}, and nobody may have two "
            "seats. Merge once one of them has left that game, or it has ended",
        )
    for table in room.tables.values():
        people = {dealt.guest for dealt in table.lineup if dealt.guest}
        # A hand that everybody has abandoned must not hold up a merge for ever.
        is_watched = not room.is_idle or other or new in people
        if table.seating.dealt_in and old in people and len(people) > 1 and is_watched:
            raise Refused(
                "in_a_hand",
                f"this device is in a hand in {game}, and no link may show its cards elsewhere. "
                "Merge between hands, or make the link on this device and open it on the other",
            )


def _become_one_member(room: Room, old: str, new: str, now: float) -> list[Member]:
    """Returns the members that the two guests were, with the one that they go on as first."""
    members = []
    for member in filter(None, map(room.member_of, (new, old))):
        # Nobody has a seat to take back from themselves.
        earlier = takewhile(lambda guest: guest not in (old, new), member.former_guests)
        members.append(replace(member, former_guests=tuple(earlier)))
    if len(members) < 2:
        return members
    kept, spare = sorted(members, key=lambda member: _priority(room, member), reverse=True)
    owner, room.host = (kept.id if who == spare.id else who for who in (room.owner, room.host))
    room.absent_host = None if owner == room.host else owner
    withdrawal = kept.withdrawal or (None if room.has_stake(kept) else spare.withdrawal)
    return [
        replace(kept, muted=kept.muted or spare.muted, withdrawal=withdrawal),
        # Their chips stay in the ledger or the standings.
        replace(spare, guest=None, nodes=(), left_at=spare.left_at or now),
    ]


def _priority(room: Room, member: Member) -> tuple[bool, ...]:
    """A removal is kept, unless the other member has been let play or host."""
    if member.removed:
        return False, False, False, True
    return room.has_stake(member), member.id in (room.host, room.owner), member.has_played, False


def _write(
    connection: Connection, room_id: str, room: Room, members: list[Member], both: list[str]
) -> None:
    connection.execute(update(_rooms).filter_by(id=room_id).values(head=snapshots.write_head(room)))
    for member in members:
        number = snapshots.member_number(member.id)
        part = update(_parts).filter_by(room=room_id, kind="member", number=number)
        connection.execute(part.values(document=snapshots.write_part(member)))
    membership = update(_memberships).filter_by(room=room_id).where(_memberships.c.guest.in_(both))
    connection.execute(membership.values(member=snapshots.member_number(members[0].id)))


def _holds(column: Column[str], guest: str) -> ColumnElement[bool]:
    """Ids are long, random and never shown, so one in a document is always a guest's."""
    return column.contains(f'"{guest}"')


def _replace_id(
    connection: Connection, column: Column[str], rows: ColumnElement[bool], old: str, new: str
) -> None:
    holding_it = update(column.table).where(rows, _holds(column, old))
    connection.execute(holding_it.values({column: func.replace(column, f'"{old}"', f'"{new}"')}))
