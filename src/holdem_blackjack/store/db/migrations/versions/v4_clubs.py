"""Clubs, personal keys, and what is known of each device."""

from alembic import op
from sqlalchemy import Column, Double, String, Text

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
