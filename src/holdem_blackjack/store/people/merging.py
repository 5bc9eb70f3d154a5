"""Making one guest of two, in one transaction.

It changes their rooms as another node would: with the rooms locked, and by one more step. A server
that has one of them open then cannot commit on what it had, and reloads it.
"""

import secrets
from dataclasses import replace
from itertools import count, groupby, takewhile

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Exists,
    Table,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from ...clubs.server_commands import MergeGuests
from ...model.errors import Refused
from ...model.text import quoted
from ...records import dumps
from ...rooms.state import Member, Room
from ...rooms.texts import MAX_ROOM_NAME
from ..clubs.store import transact_in
from ..db import schema
from ..db.database import Database
from ..documents.codec import write_document
from ..documents.hands import read_hand
from ..rooms import snapshots
from ..rooms.store import parts_of, shipped_bots_in
from .guests import BELONGINGS, SIGN_INS
from .history import Upload
from .practice import merge_progress

_rooms, _parts, _hands, _memberships = schema.rooms, schema.parts, schema.hands, schema.memberships


def merge_guests(database: Database, old: str, new: str, now: float) -> list[str]:
    """Give `new` all that `old` has, tokens included. Returns the rooms that were changed."""
    guests = schema.guests
    both = select(guests.c.id).where(guests.c.id.in_([old, new])).order_by(guests.c.id)
    with database.writing_for(new) as connection:
        if len(connection.execute(both.with_for_update()).all()) < 2:
            raise Refused("try_again", "one of these players has just changed; try again")
        _set_aside_second_seats(connection, old, new)
        room_ids = _merge_in_rooms(connection, old, new, now)
        _merge_in_clubs(connection, old, new, now)
        merge_progress(connection, old, new)
        _rename_structures(connection, old, new)
        for table in (*BELONGINGS, *SIGN_INS):
            _move_rows(connection, table, old, new)
        connection.execute(delete(guests).filter_by(id=old))
    return room_ids


def _merge_in_clubs(connection: Connection, old: str, new: str, now: float) -> None:
    theirs = select(schema.club_guests.c.club).filter_by(guest=old).order_by("club")
    for club_id in connection.scalars(theirs).all():
        with transact_in(connection, club_id, now) as transaction:
            transaction.apply(None, MergeGuests(old, new))


def _set_aside_second_seats(connection: Connection, old: str, new: str) -> None:
    """A history has one seat in each hand. Where both played, the old guest's becomes an upload."""
    history, hands = schema.history, schema.hands
    is_its_hand = (hands.c.room == history.c.session) & (hands.c.number == history.c.number)
    query = select(history, hands.c.document).join(hands, is_its_hand)
    query = query.where(history.c.guest == old, _has_same_row(history, new))
    rows = connection.execute(query.order_by(history.c.session, history.c.number)).all()
    for room_id, group in groupby(rows, lambda row: row.session):
        session, played = secrets.token_hex(12), list(group)
        bots = shipped_bots_in(connection, room_id)
        for row in played:
            hand = read_hand(row.document)
            own = update(history).filter_by(guest=old, session=room_id, number=row.number)
            record = dumps(hand.as_seen_by(old, bots))
            connection.execute(own.values(session=session, record=record))
        name = hand.names[row.player]
        upload = Upload(f"Hands played as {name}", name, [name], [], len(played))
        document = write_document(upload)
        connection.execute(insert(schema.uploads).values(guest=old, id=session, document=document))


def _rename_structures(connection: Connection, old: str, new: str) -> None:
    """Number the old guest's, where both have saved different ones under one name."""
    table = schema.structures
    documents = select(table.c.name, table.c.document).order_by(table.c.name)
    moving, staying = (
        dict(connection.execute(documents.filter_by(guest=guest)).all()) for guest in (old, new)
    )
    taken = {*moving, *staying}
    for name, document in moving.items():
        if staying.get(name, document) != document:
            numbered = (f"{name[: MAX_ROOM_NAME - len(f' {n}')].rstrip()} {n}" for n in count(2))
            taken.add(free := next(other for other in numbered if other not in taken))
            connection.execute(update(table).filter_by(guest=old, name=name).values(name=free))


def _move_rows(connection: Connection, table: Table, old: str, new: str) -> None:
    """Of two rows for the same thing, such as a room that both entered, the new guest's stays."""
    if table.c.guest.primary_key:
        connection.execute(delete(table).where(table.c.guest == old, _has_same_row(table, new)))
    connection.execute(update(table).filter_by(guest=old).values(guest=new))


def _has_same_row(table: Table, guest: str) -> Exists:
    """Whether that guest has a row with the rest of the same key."""
    other = table.alias()
    same = (other.c[key.name] == key for key in table.primary_key if key.name != "guest")
    return exists().where(other.c.guest == guest, *same)


def _merge_in_rooms(connection: Connection, old: str, new: str, now: float) -> list[str]:
    """Returns the old guest's rooms. Raises `Refused` if a game under way forbids it."""
    theirs = select(_memberships.c.room).filter_by(guest=old)
    locking = select(_rooms.c.id).where(_rooms.c.id.in_(theirs)).order_by(_rooms.c.id)
    room_ids = list(connection.scalars(locking.with_for_update()))

    others = _memberships.alias()
    has_others = exists().where(others.c.room == _memberships.c.room, others.c.guest != old)
    # Someone whose removal was carried over to a rematch is a member who never entered.
    names_new = exists().where(
        _parts.c.room == _memberships.c.room, _mentions(_parts.c.document, new)
    )
    for room_id in connection.scalars(theirs.where(has_others | names_new)).all():
        head = connection.execute(select(_rooms.c.head).filter_by(id=room_id)).scalar_one()
        room = snapshots.read_room(head, parts_of(connection, room_id), with_hands=False)
        _refuse_if_playing(room, old, new)
        if members := _become_one_member(room, old, new, now):
            _write(connection, room_id, room, members, [old, new])

    _replace_id(connection, _rooms.c.head, _rooms.c.id.in_(theirs), old, new)
    for table in (_parts, _hands):
        _replace_id(connection, table.c.document, table.c.room.in_(theirs), old, new)
    connection.execute(update(_rooms).where(_rooms.c.id.in_(theirs)).values(seq=_rooms.c.seq + 1))
    return room_ids


def _refuse_if_playing(room: Room, old: str, new: str) -> None:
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
    return room.has_stake(member), room.is_host_or_owner(member), member.has_played, False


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


def _mentions(column: Column[str], guest: str) -> ColumnElement[bool]:
    """Ids are long, random and never shown, so one in a document is always a guest's."""
    return column.contains(f'"{guest}"')


def _replace_id(
    connection: Connection, column: Column[str], rows: ColumnElement[bool], old: str, new: str
) -> None:
    query = update(column.table).where(rows, _mentions(column, old))
    connection.execute(query.values({column: func.replace(column, f'"{old}"', f'"{new}"')}))
