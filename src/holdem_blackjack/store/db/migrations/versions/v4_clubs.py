"""Clubs, personal keys, and what is known of each device."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, String, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("tokens", Column("user_agent", Text))
    op.add_column("tokens", Column("seen_at", Double))
    op.create_table(
        "personal_keys",
        Column("hash", String(64), primary_key=True),
        Column("guest", String(32), nullable=False, index=True),
        Column("created_at", Double, nullable=False),
    )
    _create_clubs()


def _create_clubs() -> None:
    op.create_table(
        "clubs",
        Column("id", String(32), primary_key=True),
        Column("seq", BigInteger, nullable=False),
        Column("document", Text, nullable=False),
        Column("updated_at", Double, nullable=False),
    )
    op.create_table(
        "club_guests",
        Column("guest", String(32), primary_key=True),
        Column("club", String(32), primary_key=True, index=True),
    )
    op.create_table(
        "club_log",
        Column("club", String(32), primary_key=True),
        Column("seq", BigInteger, primary_key=True),
        Column("line", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("text", Text, nullable=False),
    )
