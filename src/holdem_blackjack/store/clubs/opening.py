"""Opening a room for a club, and finding the rooms whose games are not over."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from ...clubs.state import ClubMember
from ...rooms import machine
from ...rooms.commands import Admit, Command, OpenForClub
from ...rooms.machine import AnySettings
from ...rooms.state import Room
from ...rooms.step import Chance
from ..db import schema
from ..db.errors import UNREADABLE
from ..rooms import snapshots, writes
from ..rooms.changes import change_of
from .rooms import add_room, unfinished_rooms
from .store import ClubTransaction

STALE_SECONDS = 12 * 3600
_MOST_UNFINISHED = 50


@dataclass(frozen=True)
class RoomHead:
    id: str
    room: Room
    """Without its tables, members and entries."""
    updated_at: float

    def is_stale(self, now: float) -> bool:
        return now > self.updated_at + STALE_SECONDS


def open_room(
    transaction: ClubTransaction,
    room_id: str,
    opener: ClubMember,
    settings: AnySettings,
    chance: Chance,
    setup: Sequence[Command] = (),
    game: str | None = None,
) -> None:
    """The room commits with the club, so no crash leaves one without the other.

    `setup` is sent as the host, who is the opener if they organise, and otherwise the owner.
    With `game`, the room is another table of that game.
    """
    club, now = transaction.club, transaction.now
    host = opener if opener.organises else club.owner
    assert host.guest is not None
    steps = [machine.open_room(settings, host.guest, host.name, now, chance)]
    for command in (OpenForClub(club.id), Admit((host.id,), host.name, True), *setup):
        steps.append(machine.advance(steps[-1].room, host.guest, command, now, chance))
    writes.write(transaction.connection, [change_of(room_id, 0, steps)])
    add_room(transaction, room_id, game)


def room_heads(connection: Connection, room_ids: Sequence[str]) -> dict[str, RoomHead]:
    """In that order, without any that is gone or damaged."""
    rooms = schema.rooms
    query = select(rooms.c.id, rooms.c.head, rooms.c.updated_at).where(rooms.c.id.in_(room_ids))
    heads = {}
    for row in connection.execute(query).all() if room_ids else ():
        try:
            heads[row.id] = RoomHead(row.id, snapshots.read_room(row.head), row.updated_at)
        except UNREADABLE:  # `hbj db check` names it, and it must not stop the club's next game.
            continue
    return {room_id: heads[room_id] for room_id in room_ids if room_id in heads}


def unfinished(connection: Connection, club_id: str) -> list[RoomHead]:
    """The latest that have not ended, oldest first."""
    ids = [each.room for each in unfinished_rooms(connection, club_id)[-_MOST_UNFINISHED:]]
    return [head for head in room_heads(connection, ids).values() if head.room.status != "ended"]
