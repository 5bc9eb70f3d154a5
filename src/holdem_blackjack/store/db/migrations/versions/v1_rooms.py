"""Guests, rooms, their hands and ledgers, and saved structures."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Index, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "guests",
        Column("id", String(32), primary_key=True),
        Column("name", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("hash", String(64), primary_key=True),
        Column("guest", String(32), nullable=False, index=True),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "links",
        Column("hash", String(64), primary_key=True),
        Column("guest", String(32)),
        Column("room", String(32)),
        Column("member", String(16)),
        Column("expires_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "rooms",
        Column("id", String(32), primary_key=True),
        Column("seq", BigInteger, nullable=False),
        Column("head", Text, nullable=False),
        Column("updated_at", Double, nullable=False),
    )
    op.create_table(
        "memberships",
        Column("guest", String(32), primary_key=True),
        Column("room", String(32), primary_key=True, index=True),
        Column("member", Integer, nullable=False),
    )
    op.create_table(
        "events",
        Column("room", String(32), primary_key=True),
        Column("seq", BigInteger, primary_key=True),
        Column("at", Double, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "hands",
        Column("room", String(32), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("table_number", Integer, nullable=False),
        Column("document", Text, nullable=False),
        Index("ix_hands_at_table", "room", "table_number", "number"),
    )
    op.create_table(
        "ledger",
        Column("room", String(32), primary_key=True),
        Column("seq", BigInteger, primary_key=True),
        Column("entry", Integer, primary_key=True),
        Column("member", String(16), nullable=False),
        Column("kind", String(16), nullable=False),
        Column("chips", BigInteger, nullable=False),
    )
    op.create_table(
        "parts",
        Column("room", String(32), primary_key=True),
        Column("kind", String(8), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("document", Text, nullable=False),
    )
    op.create_table(
        "structures",
        Column("guest", String(32), primary_key=True),
        Column("name", Text, primary_key=True),
        Column("document", Text, nullable=False),
    )
