"""Deleting what nobody would miss. The rule is stated in docs/hosts/database.md."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Table, delete, exists, select, tuple_

from ..clubs.store import CLUB_TABLES
from ..db import schema
from ..db.database import Database
from ..people.guests import SIGN_INS, has_belongings

IDLE_DAYS = 90
IDLE_DAYS_WITH_A_KEY = 5 * 365
_DAY = 24 * 3600
_BATCH = 100


class _Rule(NamedTuple):
    table: Table
    is_expired: ColumnElement[bool]
    dependents: Sequence[Column[Any]] = ()
    """Columns that hold the key of an expired row. Their rows go with it."""


def expire(database: Database, now: float) -> dict[str, int]:
    """Returns how many rows went, by table. Any number of nodes may do it at once."""
    long_ago = now - IDLE_DAYS * _DAY
    rules = (
        _unplayed_rooms(schema.rooms.c.updated_at < long_ago),
        _abandoned_clubs(long_ago),
        _guests_with_nothing(now),
        _Rule(schema.links, schema.links.c.expires_at < now),
        # The nodes prune these themselves, unless they die first.
        _Rule(schema.journal, schema.journal.c.at < now - _DAY),
        _Rule(schema.nodes, schema.nodes.c.seen_at < now - _DAY),
    )
    return {rule.table.name: _apply(database, rule) for rule in rules}


def discard_room(database: Database, room_id: str) -> None:
    """Delete a room that was made but turned out not to be needed."""
    _apply(database, _unplayed_rooms(schema.rooms.c.id == room_id))


def _unplayed_rooms(which: ColumnElement[bool]) -> _Rule:
    rooms = schema.rooms
    was_played = exists().where(schema.hands.c.room == rooms.c.id)
    own = (schema.parts, schema.events, schema.ledger, schema.memberships, schema.links)
    return _Rule(rooms, which & ~was_played, [t.c.room for t in (*own, schema.club_rooms)])


def _abandoned_clubs(long_ago: float) -> _Rule:
    """A club with a result is kept, and so are its members, as long as it is."""
    clubs, people, guests = schema.clubs, schema.club_guests, schema.guests
    has_played = exists().where(schema.club_games.c.club == clubs.c.id)
    is_visited = exists().where(
        people.c.club == clubs.c.id,
        people.c.standing == "member",
        people.c.guest == guests.c.id,
        guests.c.seen_at >= long_ago,
    )
    is_expired = (clubs.c.updated_at < long_ago) & ~has_played & ~is_visited
    return _Rule(clubs, is_expired, [table.c.club for table in CLUB_TABLES])


def _guests_with_nothing(now: float) -> _Rule:
    guests = schema.guests

    def is_idle(days: int) -> ColumnElement[bool]:
        long_ago = now - days * _DAY
        return (guests.c.created_at < long_ago) & (
            guests.c.seen_at.is_(None) | (guests.c.seen_at < long_ago)
        )

    has_key = exists().where(schema.personal_keys.c.guest == guests.c.id)
    is_expired = is_idle(IDLE_DAYS) & (~has_key | is_idle(IDLE_DAYS_WITH_A_KEY))
    dependents = [table.c.guest for table in (*SIGN_INS, schema.drills)]
    return _Rule(guests, is_expired & ~has_belongings(guests.c.id), dependents)


def _apply(database: Database, rule: _Rule) -> int:
    """The search holds no lock. Each batch is then judged again, as it is deleted."""
    columns = list(rule.table.primary_key)
    key, expired = tuple_(*columns), select(*columns).where(rule.is_expired)
    search = query = expired.order_by(*columns).limit(_BATCH)
    deleted = 0
    while True:
        with database.reading() as connection:
            batch = [tuple(row) for row in connection.execute(query)]
        if not batch:
            return deleted
        # A locked row is in use, or is being deleted by another node.
        claim = expired.where(key.in_(batch)).with_for_update(of=rule.table, skip_locked=True)
        with database.writing() as connection:
            gone = [tuple(row) for row in connection.execute(claim)]
            connection.execute(delete(rule.table).where(key.in_(gone)))
            for column in rule.dependents:
                connection.execute(delete(column.table).where(column.in_([k[0] for k in gone])))
        deleted += len(gone)
        query = search.where(key > batch[-1])
