"""Which release's tables a database has, and bringing them up to date."""

import threading
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from ..errors import StoreError, too_new

VERSIONS = ("1", "2", "3", "4")
"""The revisions in `versions`. Listed here because Alembic takes half a second to load."""
LATEST = VERSIONS[-1]

_MIGRATION_LOCK = int.from_bytes(b"migrate")  # Beyond the 32 bits of `writing_for`.
_alembic_in_use = threading.Lock()  # It keeps its connection in a global.


def version_of(connection: Connection) -> str | None:
    """None if the database is empty. One that this release cannot use is refused."""
    if connection.dialect.name == "postgresql":
        encoding = connection.scalar(text("SHOW server_encoding"))
        if encoding != "UTF8":
            advice = "make one with: createdb --encoding UTF8 --template template0 NAME"
            raise StoreError("cannot_open", f"its encoding is {encoding}, not UTF8; {advice}")
    tables = set(inspect(connection).get_table_names())
    if not tables:
        return None
    version = None
    if "alembic_version" in tables:
        version = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if str(version).isdecimal() and len(str(version)) < 4 and str(version) not in VERSIONS:
        raise too_new("it")
    if version not in VERSIONS or not {"guests", "rooms", "ledger"} <= tables:
        raise StoreError("cannot_open", "it holds another program's tables")
    return str(version)


def migrate(connection: Connection, to: str = LATEST) -> None:
    """In the caller's transaction. Of nodes that start together, the first does the work."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if version_of(connection) == to:
        return
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).parent)
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with _alembic_in_use:
        command.upgrade(config, to)
