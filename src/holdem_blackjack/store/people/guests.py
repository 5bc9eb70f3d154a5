"""Who people are, and what they own. Of tokens and link codes, only hashes are kept."""

import hashlib
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exists,
    func,
    insert,
    or_,
    select,
    update,
)

from ...model.text import counted
from ..db import schema
from ..db.database import Database
from ..db.errors import StoreError

SEEN_SECONDS = 3600
"""A device's use is noted at most this often, since each note is a write."""

SIGN_INS = (schema.tokens, schema.links, schema.personal_keys)
"""These only say who a guest is. Every other table with a `guest` must be in `BELONGINGS`."""

BELONGINGS = {
    schema.memberships: "game",
    schema.club_guests: "club",
    schema.history: "hand",
    schema.uploads: "upload",
    schema.shares: "shared link",
    schema.drills: "drill",
    schema.structures: "saved structure",
    schema.progress: "progress with the coach",
}
"""What a guest would miss, and its name. Expiry spares it, and a device link asks about it."""

_HOLDERS = (
    select(schema.guests.c.name, schema.tokens)
    .select_from(schema.guests)
    .join(schema.tokens, schema.tokens.c.guest == schema.guests.c.id)
    .where(schema.tokens.c.hash.in_(bindparam("hashes", expanding=True)))
    .order_by(schema.tokens.c.created_at, schema.tokens.c.hash)
)


@dataclass(frozen=True)
class Guest:
    id: str
    name: str
    device: str = field(default="", compare=False)
    """For the sender of a request, the hash of the token that it came with."""

    @staticmethod
    def named(name: str) -> "Guest":
        return Guest(secrets.token_hex(12), name)


@dataclass(frozen=True)
class Link:
    """Signs a device in as `guest`, or else takes over `member`'s seat in `room`."""

    guest: str | None
    room: str | None
    member: str | None
    club: str | None = None
    """Using the link also gives `guest` the place of `member`, who owns this club."""


def hash_of(secret: str) -> str:
    # The secrets are long and random, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class GuestStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, name: str, now: float, user_agent: str | None = None) -> tuple[Guest, str]:
        """A new guest, and their token."""
        guest = Guest.named(name)
        return guest, self.add(guest, now, user_agent)

    def add(self, guest: Guest, now: float, user_agent: str | None = None) -> str:
        """Returns their token."""
        with self._database.writing() as connection:
            row = {"id": guest.id, "name": guest.name, "created_at": now}
            connection.execute(insert(schema.guests), row)
            return _new_token(connection, guest.id, now, user_agent)

    def another_token(self, guest_id: str, now: float, user_agent: str | None = None) -> str:
        with self._database.writing() as connection:
            _note_visit(connection, schema.guests.c.id == guest_id)
            return _new_token(connection, guest_id, now, user_agent)

    def with_token(self, *tokens: str, user_agent: str | None = None) -> Guest | None:
        """Of several that are known, the oldest counts, so a new tab does not replace a guest."""
        with self._database.reading() as connection:
            row = connection.execute(_HOLDERS, {"hashes": list(map(hash_of, tokens))}).first()
        if row is None:
            return None
        is_noted = (row.seen_at or row.created_at) > time.time() - SEEN_SECONDS
        if is_noted or self.note_use([row.hash], user_agent):
            return Guest(row.guest, row.name, row.hash)
        return None

    def with_id(self, guest_id: str) -> Guest | None:
        with self._database.reading() as connection:
            name = connection.scalar(select(schema.guests.c.name).filter_by(id=guest_id))
        return None if name is None else Guest(guest_id, name)

    def known(self, tokens: Sequence[str]) -> list[str]:
        """Those that this database has issued, the oldest first."""
        by_hash = {hash_of(token): token for token in tokens}
        with self._database.reading() as connection:
            rows = connection.execute(_HOLDERS, {"hashes": list(by_hash)})
            return [by_hash[row.hash] for row in rows]

    def note_use(self, devices: Sequence[str], user_agent: str | None = None) -> bool:
        """Use keeps their guests from expiring. False if they have all just gone."""
        tokens = schema.tokens
        is_theirs = tokens.c.hash.in_(devices)
        # Tokens from before version 4 have no user agent until they are next used.
        named = func.coalesce(tokens.c.user_agent, user_agent)
        use = update(tokens).where(is_theirs).values(seen_at=time.time(), user_agent=named)
        holders = select(tokens.c.guest).where(is_theirs)
        try:
            with self._database.writing() as connection:
                _note_visit(connection, schema.guests.c.id.in_(holders))
                return connection.execute(use).rowcount > 0
        except StoreError:
            return True  # A full disk is no reason to turn them away.

    def rename(self, guest_id: str, name: str) -> None:
        with self._database.writing() as connection:
            connection.execute(update(schema.guests).filter_by(id=guest_id).values(name=name))

    def create_link(self, link: Link, now: float, lifetime: float) -> str:
        """The link's code. A new link to a seat, or to an owner's place, replaces the last."""
        code, links = secrets.token_urlsafe(18), schema.links
        with self._database.writing_for(f"{link.room} {link.member}") as connection:
            if link.member:
                same = {"room": link.room, "club": link.club, "member": link.member}
                connection.execute(delete(links).filter_by(**same))
            row = vars(link) | {"hash": hash_of(code), "expires_at": now + lifetime}
            connection.execute(insert(links), row)
        return code

    def take_link(self, code: str, now: float) -> tuple[Link, float] | None:
        """Use a code up. Returns its link and when that would have expired."""
        links = schema.links
        query = delete(links).where(links.c.hash == hash_of(code), links.c.expires_at >= now)
        with self._database.writing() as connection:
            row = connection.execute(query.returning(links)).first()
        return (Link(row.guest, row.room, row.member, row.club), row.expires_at) if row else None

    def put_link_back(self, code: str, link: Link, expires_at: float) -> None:
        with self._database.writing() as connection:
            row = vars(link) | {"hash": hash_of(code), "expires_at": expires_at}
            connection.execute(insert(schema.links), row)


def _note_visit(connection: Connection, whose: ColumnElement[bool]) -> None:
    connection.execute(update(schema.guests).where(whose).values(seen_at=time.time()))


def _new_token(connection: Connection, guest_id: str, now: float, user_agent: str | None) -> str:
    token = secrets.token_urlsafe(32)
    row = {"hash": hash_of(token), "guest": guest_id, "created_at": now, "user_agent": user_agent}
    connection.execute(insert(schema.tokens), row)
    return token


def has_belongings(guest: ColumnElement[str]) -> ColumnElement[bool]:
    return or_(*(exists().where(owned) for owned in _owned_by(guest)))


def belongings_of(database: Database, guest: str) -> list[str]:
    """In words, such as "2 games" and "1 upload"."""
    counts = (select(func.count()).where(owned).scalar_subquery() for owned in _owned_by(guest))
    with database.reading() as connection:
        row = connection.execute(select(*counts)).one()
    return [
        noun if table is schema.progress else counted(count, noun)
        for (table, noun), count in zip(BELONGINGS.items(), row, strict=True)
        if count
    ]


def _owned_by(guest: ColumnElement[str] | str) -> list[ColumnElement[bool]]:
    owned = {table: table.c.guest == guest for table in BELONGINGS}
    owned[schema.drills] &= schema.drills.c.source != "new"  # It was only asked, never answered.
    owned[schema.club_guests] &= schema.club_guests.c.standing != "past"
    return list(owned.values())
