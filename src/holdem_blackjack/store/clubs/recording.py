"""Turning a club's rooms into results.

A room stays listed as unfinished until the transaction that records its results, so a crash in
between loses nothing, and any node may do the work.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select, update

from ...clubs.seasons.from_rooms import PlayedRoom, game_of, members_in
from ...clubs.seasons.games import Game
from ...clubs.seasons.hands import HandTotals
from ...clubs.seasons.past_games import QUIET_SECONDS
from ...rooms.cash.state import CashRoom
from ..db import schema
from ..db.database import Database
from ..db.errors import UNREADABLE
from ..rooms import snapshots
from ..rooms.store import RoomStore, StoredRoom
from .games import find_game, load_games, record_game
from .rooms import rooms_of_game, unfinished_rooms
from .store import ClubTransaction

ABANDONED_SECONDS = 12 * 3600
"""A cash game that has begun, and in which nothing has happened for this long, is ended."""

_HANDS_PER_QUERY = 25
_HAND_BEGAN = '["HandBegan",'
_ours, _rooms = schema.club_rooms, schema.rooms


@dataclass(frozen=True)
class RoomWithHands:
    stored: StoredRoom
    totals: HandTotals
    began_at: float


@dataclass(frozen=True)
class Due:
    games: list[tuple[str, str]]
    """The club and the id of each game that has new results."""
    abandoned: list[str]
    """Rooms that should be ended."""


def find_due(database: Database, now: float) -> Due:
    """A game is due once each of its rooms has ended or gone quiet."""
    query = select(_ours, _rooms.c.seq, _rooms.c.head, _rooms.c.updated_at)
    query = query.join(_rooms, _rooms.c.id == _ours.c.room).where(_ours.c.is_over.is_(False))
    with database.reading() as connection:
        rows = connection.execute(query.order_by(_ours.c.opened_at)).all()
    changed, playing, abandoned = [], set(), []
    for row in rows:
        try:
            room = snapshots.read_room(row.head)
        except UNREADABLE:  # `hbj db check` names it, and it must not hold up the others.
            continue
        quiet_for = now - row.updated_at if isinstance(room, CashRoom) else 0
        if room.status != "ended" and quiet_for < QUIET_SECONDS:
            playing.add((row.club, row.game))
        elif room.status not in ("lobby", "ended") and quiet_for >= ABANDONED_SECONDS:
            abandoned.append(row.room)
        if row.seq != row.recorded_seq:
            changed.append((row.club, row.game))
    return Due([game for game in dict.fromkeys(changed) if game not in playing], abandoned)


def open_games(connection: Connection, club_id: str) -> list[Game]:
    """Those that count as they stand, and will be counted again."""
    ids = sorted({each.game for each in unfinished_rooms(connection, club_id)})
    recorded = load_games(connection, club_id, ids, with_records=False)
    return [each.game for each in recorded if not each.left_out]


def read_hands(database: Database, stored: StoredRoom) -> Generator[None, None, RoomWithHands]:
    """It yields after each hand, since a long game has thousands."""
    store, totals, number = RoomStore(database), HandTotals(), 0
    while hands := store.hands_after(stored.id, number, _HANDS_PER_QUERY):
        for hand in hands:
            net = [
                end - start for start, end in zip(hand.starting_stacks, hand.stacks, strict=True)
            ]
            totals.add(hand.number, hand.rules, hand.members, net, hand.history)
            yield
        number = hands[-1].number
    with database.reading() as connection:
        began_at = _first_hand_at(connection, stored)
    return RoomWithHands(stored, totals, stored.updated_at if began_at is None else began_at)


def _first_hand_at(connection: Connection, stored: StoredRoom) -> float | None:
    """A room may have been opened days before its game."""
    events = schema.events
    dealt = select(events.c.at).filter_by(room=stored.id)
    dealt = dealt.where(events.c.document.contains(_HAND_BEGAN)).order_by(events.c.seq)
    at: float | None = connection.scalar(dealt.limit(1))
    return at


def record_rooms(transaction: ClubTransaction, game_id: str, read: Sequence[RoomWithHands]) -> None:
    """Nothing is recorded if play has gone on since they were read."""
    connection, club = transaction.connection, transaction.club
    rooms = [each.stored for each in read]
    its_rooms = rooms_of_game(connection, club.id, game_id)
    if all(each.is_over for each in its_rooms):
        return  # Another node was first, and an organiser may have corrected its results since.
    seqs = select(_rooms.c.id, _rooms.c.seq).where(_rooms.c.id.in_(r.room for r in its_rooms))
    is_over = {stored.id: stored.room.status == "ended" for stored in rooms}
    read_seqs = {stored.id: stored.seq for stored in rooms}
    for room_id, seq in connection.execute(seqs).all():
        if not (is_over.get(room_id) or read_seqs.get(room_id) == seq):
            return
    played = [
        PlayedRoom(
            each.stored.id, each.stored.room, each.totals, members_in(club, each.stored.room)
        )
        for each in read
    ]
    game = game_of(game_id, min(each.began_at for each in read), played)
    earlier = find_game(connection, club.id, game_id)
    if game and (not earlier or earlier.season == club.season.number):
        record_game(transaction, game)
    for stored in rooms:
        done = update(_ours).filter_by(room=stored.id)
        connection.execute(done.values(recorded_seq=stored.seq, is_over=is_over[stored.id]))
