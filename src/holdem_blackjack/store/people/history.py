"""Each person's own hands, from rooms and uploads, and those that they have shared."""

import re
import secrets
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from sqlalchemy import Select, bindparam, delete, func, insert, or_, select, update

from ...model.errors import Refused
from ...records import HandRecord, dumps, loads
from ..db import schema
from ..db.database import Database, count_rows
from ..documents.codec import read_document, write_document
from ..documents.hands import read_hand
from ..documents.reviews import ReviewDoc
from ..rooms import snapshots
from ..rooms.store import RoomStore

MAX_UPLOADS, MAX_SHARES = 5000, 5000

_history, _hands, _uploads, _shares = schema.history, schema.hands, schema.uploads, schema.shares
_HANDS_PER_QUERY = 200
_STARTING_STACKS = re.compile(r'(?:^starting_stacks = |"starting_stacks": ?)\[([0-9, ]+)', re.M)
"""As `dumps` writes them, and as a room's hand is stored."""

SessionKind = Literal["cash", "tournament", "upload"]
UploadedHands = Mapping[int, tuple[str, int | None]]
"""By number: the record as text, and the chosen player's place in it."""


@dataclass(frozen=True)
class OwnHand:
    session: str
    number: int
    at: float
    record: HandRecord
    """From a room, as its player saw it. From an upload, as it was written."""
    player: int
    is_uploaded: bool
    review: ReviewDoc | None
    """A summary, once the hand has been reviewed."""


@dataclass(frozen=True)
class Upload:
    """Stored as it is, so its attributes are keys of the format."""

    name: str
    player: str | None
    players: Sequence[str]
    problems: Sequence[str]
    hands: int = 0
    """All that were kept, whoever is in them."""
    kind: SessionKind = "upload"
    """Any other is a game of the guest's own, brought back from an export."""


@dataclass(frozen=True)
class Share:
    id: str
    session: str
    record: HandRecord
    player: int


@dataclass(frozen=True)
class Session:
    id: str
    kind: SessionKind
    name: str
    hands: int
    updated_at: int
    upload: Upload | None


class HistoryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def sessions(self, guest: str, most: int | None, only: str | None = None) -> list[Session]:
        """The latest first."""
        hands = func.count(_history.c.player).label("hands")
        at = func.max(_history.c.at).label("at")
        query = select(_history.c.session, hands, at).group_by(_history.c.session)
        query = query.filter_by(guest=guest, **({"session": only} if only else {}))
        latest = query.order_by(at.desc(), _history.c.session).limit(most).subquery()
        described = (
            select(latest, _uploads.c.document, schema.rooms.c.head)
            .outerjoin(_uploads, (_uploads.c.guest == guest) & (_uploads.c.id == latest.c.session))
            .outerjoin(schema.rooms, schema.rooms.c.id == latest.c.session)
            .order_by(latest.c.at.desc(), latest.c.session)
        )
        with self._database.reading() as connection:
            rows = connection.execute(described).all()
        return list(map(_session, rows))

    def hands(
        self, guest: str, session: str | None, most: int, before: int | None = None
    ) -> Iterator[OwnHand]:
        """The latest `most` of that session, or with None of all their games, oldest first."""
        query = _own_hands(guest)
        if session:
            query = query.filter_by(session=session).order_by(_history.c.number.desc())
        else:
            is_restored = _history.c.session.in_(_restored_games(guest))
            query = query.where(_history.c.record.is_(None) | is_restored)
            query = query.order_by(_history.c.at.desc(), _history.c.number.desc())
        if before is not None:
            query = query.where(_history.c.number < before)
        rows = self._rows(query.limit(most))
        yield from self._read(guest, rows if session else sorted(rows, key=lambda row: row.at))

    def hand(self, guest: str, session: str, number: int) -> OwnHand | None:
        query = _own_hands(guest).where(_history.c.session == session, _history.c.number == number)
        return next(self._read(guest, self._rows(query)), None)

    def every_record(self, guest: str, session: str) -> Iterator[tuple[int, HandRecord]]:
        """Each hand of the session with its number, even those that the guest is not in."""
        for rows in self._pages(guest, session):
            yield from ((hand.number, hand.record) for hand in self._read(guest, rows))

    def starting_with(
        self, guest: str, session: str, stacks: Container[tuple[int, ...]]
    ) -> Iterator[Iterator[OwnHand]]:
        """A page at a time, the hands that began with any of those stacks. No other is parsed."""
        for rows in self._pages(guest, session):
            yield self._read(guest, [row for row in rows if _starting_stacks(row) in stacks])

    def _pages(self, guest: str, session: str) -> Iterator[list[Any]]:
        number, query = 0, select(_history).filter_by(guest=guest, session=session)
        query = query.order_by(_history.c.number).limit(_HANDS_PER_QUERY)
        while rows := self._rows(query.where(_history.c.number > number)):
            yield rows
            if len(rows) < _HANDS_PER_QUERY:
                return
            number = rows[-1].number

    def _rows(self, query: Select[Any]) -> list[Any]:
        """In order of number. The cards are fetched only for the rows that `query` keeps."""
        own = query.subquery()
        cards = select(_hands.c.document).filter_by(room=own.c.session, number=own.c.number)
        with_cards = select(own, cards.scalar_subquery().label("document"))
        with self._database.reading() as connection:
            return sorted(connection.execute(with_cards), key=lambda row: row.number)

    def _read(self, guest: str, rows: Iterable[Any]) -> Iterator[OwnHand]:
        bots_in = cache(RoomStore(self._database).shipped_bots)
        for row in rows:
            if row.record:
                yield _own_hand(row, loads(row.record)[0])
            else:
                bots = bots_in(row.session)
                yield _own_hand(row, read_hand(row.document).as_seen_by(guest, bots))

    def keep_review(self, guest: str, hand: OwnHand, summary: ReviewDoc) -> bool:
        """False if the hand has been forgotten meanwhile."""
        key = {"guest": guest, "session": hand.session, "number": hand.number}
        review = write_document(summary)
        query = update(_history).filter_by(**key, player=hand.player).values(review=review)
        with self._database.writing_for(guest) as connection:
            return connection.execute(query).rowcount == 1

    def add_upload(self, guest: str, upload: Upload, hands: UploadedHands, now: float) -> str:
        """Returns the session's id."""
        session = secrets.token_hex(12)
        rows = _uploaded_rows(guest, session, hands, now)
        with self._database.writing_for(guest) as connection:
            # Nothing limits a guest's games, so an export may have any number.
            is_limited = upload.kind == "upload"
            if is_limited and count_rows(connection, _uploads, guest=guest) >= MAX_UPLOADS:
                raise Refused("too_many", f"you have {MAX_UPLOADS:,} uploads; delete one first")
            row = {"guest": guest, "id": session, "document": write_document(upload)}
            connection.execute(insert(_uploads), row)
            connection.execute(insert(_history), rows)
        return session

    def extend_upload(
        self, guest: str, session: str, upload: Upload, hands: UploadedHands, now: float
    ) -> None:
        """A long one is stored in parts, so that no table's commit waits for the whole of it."""
        rows = _uploaded_rows(guest, session, hands, now)
        itself = update(_uploads).filter_by(guest=guest, id=session)
        with self._database.writing_for(guest) as connection:
            if not connection.execute(itself.values(document=write_document(upload))).rowcount:
                raise Refused("no_such_session", "the upload was deleted before it was all stored")
            connection.execute(insert(_history), rows)

    def change_player(
        self, guest: str, session: str, upload: Upload, players: Mapping[int, int | None]
    ) -> None:
        """`players` has the new one's place in each hand of that upload."""
        hands = update(_history).filter_by(guest=guest, session=session, number=bindparam("hand"))
        rows = [{"hand": number, "place": player} for number, player in players.items()]
        itself = update(_uploads).filter_by(guest=guest, id=session)
        with self._database.writing_for(guest) as connection:
            connection.execute(itself.values(document=write_document(upload)))
            connection.execute(hands.values(player=bindparam("place"), review=None), rows)
            connection.execute(delete(schema.drills).filter_by(guest=guest, session=session))

    def forget(self, guest: str, session: str | None = None) -> None:
        """One session, or everything. A room keeps its own record, for its other players."""
        with self._database.writing_for(guest) as connection:
            for table in (_history, _shares, schema.drills, _uploads):
                query = delete(table).filter_by(guest=guest)
                column = table.c.id if table is _uploads else table.c.session
                connection.execute(query.where(column == session) if session else query)
            if not session:
                connection.execute(delete(schema.progress).filter_by(guest=guest))

    def share(self, guest: str, session: str, record: HandRecord, player: int) -> str:
        """The id by which anyone may read that record. Sharing it again gives the same one."""
        row = {"guest": guest, "session": session, "player": player, "record": dumps(record)}
        with self._database.writing_for(guest) as connection:
            if known := connection.scalars(select(_shares.c.id).filter_by(**row)).first():
                return str(known)
            if count_rows(connection, _shares, guest=guest) >= MAX_SHARES:
                raise Refused("too_many", f"you share {MAX_SHARES:,} hands; withdraw a link first")
            share_id = secrets.token_hex(12)
            connection.execute(insert(_shares), row | {"id": share_id})
        return share_id

    def shared(self, share_id: str) -> tuple[HandRecord, int] | None:
        with self._database.reading() as connection:
            row = connection.execute(select(_shares).filter_by(id=share_id)).first()
        return (loads(row.record)[0], row.player) if row else None

    def share_ids(self, guest: str) -> list[str]:
        with self._database.reading() as connection:
            return list(connection.scalars(select(_shares.c.id).filter_by(guest=guest)))

    def shares(self, guest: str) -> Iterator[Share]:
        with self._database.reading() as connection:
            rows = connection.execute(select(_shares).filter_by(guest=guest)).all()
        return (Share(row.id, row.session, loads(row.record)[0], row.player) for row in rows)

    def withdraw(self, guest: str, share_id: str) -> None:
        with self._database.writing_for(guest) as connection:
            connection.execute(delete(_shares).filter_by(guest=guest, id=share_id))


def _own_hands(guest: str) -> Select[Any]:
    return select(_history).filter_by(guest=guest).where(_history.c.player.is_not(None))


def _restored_games(guest: str) -> Select[Any]:
    kinds = (_uploads.c.document.contains(f'"kind":"{kind}"') for kind in ("cash", "tournament"))
    return select(_uploads.c.id).where(_uploads.c.guest == guest, or_(*kinds))


def _uploaded_rows(
    guest: str, session: str, hands: UploadedHands, now: float
) -> list[dict[str, object]]:
    key = {"guest": guest, "session": session, "at": now}
    return [
        key | {"number": number, "record": text, "player": player}
        for number, (text, player) in hands.items()
    ]


def _starting_stacks(row: Any) -> tuple[int, ...]:
    found = _STARTING_STACKS.search(row.record or row.document)
    return tuple(map(int, found[1].split(","))) if found else ()


def _own_hand(row: Any, record: HandRecord) -> OwnHand:
    review = read_document(row.review, ReviewDoc, "a review") if row.review else None
    return OwnHand(row.session, row.number, row.at, record, row.player, bool(row.record), review)


def _session(row: Any) -> Session:
    if row.document:
        upload = read_document(row.document, Upload, "an upload")
        return Session(row.session, upload.kind, upload.name, row.hands, round(row.at), upload)
    room = snapshots.read_room(row.head)
    return Session(row.session, room.KIND, room.settings.name, row.hands, round(row.at), None)
