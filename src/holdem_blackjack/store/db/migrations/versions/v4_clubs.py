"""Clubs, personal keys, and what is known of each device."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, String, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("tokens", Column("user_agent", Text))
    op.add_column("tokens", Column("seen_at", Double))
    op.add_column("links", Column("club", String(32)))
    op.create_table(
        "personal_keys",
        Column("hash", String(64), primary_key=True),
        Column("guest", String(32), nullable=False, index=True),
        Column("created_at", Double, nullable=False),
    )
    _create_clubs()
    _create_results()
    _create_real_games()


def _create_clubs() -> None:
    op.create_table(
        "clubs",
        Column("id", String(32), primary_key=True),
        Column("seq", BigInteger, nullable=False),
        Column("document", Text, nullable=False),
        Column("updated_at", Double, nullable=False),
        Column("next_start", Double, index=True),
    )
    op.create_table(
        "club_guests",
        Column("guest", String(32), primary_key=True),
        Column("club", String(32), primary_key=True, index=True),
        Column("standing", String(8), nullable=False),
    )
    op.create_table(
        "club_log",
        Column("club", String(32), primary_key=True),
        Column("seq", BigInteger, primary_key=True),
        Column("line", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("text", Text, nullable=False),
    )


def _create_real_games() -> None:
    op.create_table(
        "club_real_games",
        Column("club", String(32), primary_key=True),
        Column("id", String(32), primary_key=True),
        Column("created_at", Double, nullable=False),
        Column("is_recorded", Boolean, nullable=False),
        Column("document", Text, nullable=False),
    )


def _create_results() -> None:
    op.create_table(
        "club_rooms",
        Column("room", String(32), primary_key=True),
        Column("club", String(32), nullable=False, index=True),
        Column("game", String(32), nullable=False),
        Column("opened_at", Double, nullable=False),
        Column("recorded_seq", BigInteger, nullable=False),
        Column("is_over", Boolean, nullable=False, index=True),
    )
    op.create_table(
        "club_games",
        Column("club", String(32), primary_key=True),
        Column("id", String(32), primary_key=True),
        Column("season", Integer, nullable=False),
        Column("kind", String(16), nullable=False),
        Column("played_at", Double, nullable=False),
        Column("left_out", Boolean, nullable=False),
        Column("as_played", BigInteger, nullable=False),
        Column("checksum", BigInteger, nullable=False),
        Column("document", Text, nullable=False),
    )
    in_season = ["club", "season", "played_at", "id", "checksum"]
    op.create_index("ix_club_games_in_season", "club_games", in_season)
    op.create_table(
        "club_results",
        Column("club", String(32), primary_key=True),
        Column("game", String(32), primary_key=True),
        Column("line", Integer, primary_key=True),
        Column("member", String(16)),
        Column("name", Text, nullable=False),
        Column("is_bot", Boolean, nullable=False),
        Column("seat", String(40)),
        Column("place", Integer),
        Column("entries", Integer, nullable=False),
        Column("prize", BigInteger, nullable=False),
        Column("bought", BigInteger, nullable=False),
        Column("cashed_out", BigInteger, nullable=False),
        Column("net_bb", BigInteger, nullable=False),
        Column("records", Text),
    )
    op.create_index("ix_club_results_of_member", "club_results", ["club", "member", "game"])
    op.create_table(
        "club_summaries",
        Column("club", String(32), primary_key=True),
        Column("season", Integer, primary_key=True),
        Column("key", String(32), nullable=False),
        Column("document", Text, nullable=False),
    )
