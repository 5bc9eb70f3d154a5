"""The coach: each person's hands, uploads, shared hands, drills and progress."""

import json

from alembic import op
from sqlalchemy import Column, Double, Integer, String, Table, Text, text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    history = op.create_table(
        "history",
        Column("guest", String(32), primary_key=True),
        Column("session", String(32), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("player", Integer),
        Column("record", Text),
        Column("review", Text),
    )
    op.create_table(
        "uploads",
        Column("guest", String(32), primary_key=True),
        Column("id", String(32), primary_key=True),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "shares",
        Column("id", String(32), primary_key=True),
        Column("guest", String(32), nullable=False, index=True),
        Column("session", String(32), nullable=False),
        Column("player", Integer, nullable=False),
        Column("record", Text, nullable=False),
    )
    op.create_table(
        "drills",
        Column("guest", String(32), primary_key=True),
        Column("id", String(64), primary_key=True),
        Column("session", String(32)),
        Column("theme", String(16), nullable=False),
        Column("source", String(8), nullable=False),
        Column("due", Integer, nullable=False),
        Column("loss_bb", Double, nullable=False),
        Column("asked_at", Double),
        Column("record", Text, nullable=False),
    )
    op.create_table(
        "progress",
        Column("guest", String(32), primary_key=True),
        Column("document", Text, nullable=False),
    )
    _list_past_hands(history)


def _list_past_hands(history: Table) -> None:
    """A hand had no time of its own, so it takes its room's."""
    query = "SELECT room, number, updated_at, document FROM hands JOIN rooms ON rooms.id = room"
    for room, number, at, document in op.get_bind().execute(text(query)):
        hand = {"session": room, "number": number, "at": at}
        guests = enumerate(json.loads(document)["guests"])
        op.bulk_insert(history, [hand | {"guest": g, "player": p} for p, g in guests if g])
