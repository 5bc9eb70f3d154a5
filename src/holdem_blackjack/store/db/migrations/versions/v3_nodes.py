"""Several nodes on one database, and when each guest was last seen."""

import time

from alembic import op
from sqlalchemy import BigInteger, Column, Double, String, Text, text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("guests", Column("seen_at", Double))
    op.get_bind().execute(text("UPDATE guests SET seen_at = :now"), {"now": time.time()})
    op.add_column("rooms", Column("held_by", String(16)))
    op.add_column("rooms", Column("held_until", Double))
    op.create_table(
        "nodes",
        Column("id", String(16), primary_key=True),
        Column("seen_at", Double, nullable=False),
    )
    op.create_table(
        "journal",
        Column("room", String(32), primary_key=True),
        Column("seq", BigInteger, primary_key=True),
        Column("at", Double, nullable=False),
        Column("document", Text, nullable=False),
        prefixes=["UNLOGGED"] if op.get_bind().dialect.name == "postgresql" else [],
    )
