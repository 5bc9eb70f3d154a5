"""A guest's devices, each of which is a token, and signing them out."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, func, select

from ..db import schema
from ..db.database import Database

_tokens = schema.tokens
_SEEN_AT = func.coalesce(_tokens.c.seen_at, _tokens.c.created_at).label("seen_at")
_LAST_SEEN = select(_tokens.c.hash, _SEEN_AT).where(
    _tokens.c.hash.in_(bindparam("ids", expanding=True))
)


@dataclass(frozen=True)
class Device:
    id: str
    """Its token's hash, which signs nobody in."""
    user_agent: str | None
    created_at: float
    seen_at: float


def devices_of(database: Database, guest: str, first: str, most: int) -> list[Device]:
    """The device `first`, and then the others, the latest used first."""
    query = select(_tokens.c.hash, _tokens.c.user_agent, _tokens.c.created_at, _SEEN_AT)
    query = query.filter_by(guest=guest).order_by(_tokens.c.hash != first, _SEEN_AT.desc())
    with database.reading() as connection:
        return [Device(*row) for row in connection.execute(query.limit(most))]


def last_seen(database: Database, devices: Collection[str]) -> dict[str, float]:
    """Of those that are still signed in."""
    with database.reading() as connection:
        return dict(connection.execute(_LAST_SEEN, {"ids": list(devices)}).all())


def sign_out(database: Database, guest: str, device: str, all_but: bool = False) -> None:
    """That device, or with `all_but` every other."""
    which = _tokens.c.hash != device if all_but else _tokens.c.hash == device
    with database.writing_for(guest) as connection:
        if connection.execute(delete(_tokens).filter_by(guest=guest).where(which)).rowcount:
            # The device may have made a link, and could sign in again with it.
            connection.execute(delete(schema.links).filter_by(guest=guest))
