"""Where a database is, from what was typed. That may hold a password, so it is never quoted."""

import re
from pathlib import Path

import platformdirs
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from ...model.text import printable
from .errors import StoreError

_DRIVERS = {
    "sqlite": "sqlite",
    "sqlite+pysqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "postgresql+psycopg": "postgresql+psycopg",
}
_MEANT_FOR_POSTGRES = re.compile(r"^postgres(ql)?(\+\w+)?:|(^|\s)(host|dbname|password) ?=|:.*@")
_SAFE_TO_SHOW = ("host", "port", "dbname", "service")
_EXAMPLE = "postgresql://USER:PASSWORD@HOST/NAME"


def url_of(where: str | None) -> URL:
    """`where` is a URL, a file's path, or None for the user's data folder."""
    if where is None:
        return file_url(platformdirs.user_data_path("holdem-blackjack", False) / "rooms.db")
    if "://" in where:
        url = _parsed(where.strip())
    elif _MEANT_FOR_POSTGRES.search(where) and not Path(where).anchor:
        raise _refusal(f"write a PostgreSQL database as a URL, like {_EXAMPLE}")
    else:
        url = URL.create("sqlite", database=where)
    if url.drivername != "sqlite":
        return url
    if not url.database or url.database == ":memory:":
        raise _refusal("--db needs a file: a room is kept safe on disk")
    return file_url(Path(url.database).expanduser())


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def file_of(url: URL) -> Path | None:
    return Path(url.database or "") if url.drivername == "sqlite" else None


def name_of(url: URL) -> str:
    if file := file_of(url):
        return printable(str(file))
    query = "&".join(f"{k}={v}" for k in _SAFE_TO_SHOW for v in url.normalized_query.get(k, ()))
    bare = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
    return printable(f"{bare}?{query}" if query else str(bare))


def _parsed(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise _refusal(f"--db is neither a file nor a database URL like {_EXAMPLE}") from None
    if (driver := _DRIVERS.get(url.drivername.lower())) is None:
        kinds = "a SQLite file or in PostgreSQL (postgresql://…)"
        raise _refusal(f"games are kept in {kinds}, not in {printable(url.drivername[:40])}")
    if url.password and "@" in text.split(":", 2)[2].partition("@")[2]:
        raise _refusal("in a database URL, write a password's @ as %40")
    return url.set(drivername=driver)


def _refusal(reason: str) -> StoreError:
    return StoreError("cannot_open", reason)
