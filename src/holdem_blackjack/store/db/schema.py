"""The tables as they are today. `migrations` is how a database gets here."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

guests = Table(
    "guests",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double),  # To within an hour. Null at first.
)

# One for each device that is signed in.
tokens = Table(
    "tokens",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("guest", String(32), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("user_agent", Text),
    Column("seen_at", Double),  # To within an hour. Null until an hour after `created_at`.
)

# A guest has one at most, but for those that a merge has brought together.
personal_keys = Table(
    "personal_keys",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("guest", String(32), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

# A link signs a device in as `guest`, or else takes over `member`'s seat in `room`.
links = Table(
    "links",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("guest", String(32)),
    Column("room", String(32)),
    Column("member", String(16)),
    Column("expires_at", Double, nullable=False, index=True),
    Column("club", String(32)),  # If set, `guest` also gets `member`'s place as its owner.
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seq", BigInteger, nullable=False),  # How many steps it has taken.
    Column("head", Text, nullable=False),  # All of the room that is not in `parts`.
    Column("updated_at", Double, nullable=False),
    # A node that keeps losing races for the room has the next commit reserved, until then.
    Column("held_by", String(16)),
    Column("held_until", Double),
)

# The servers that share this database. One that has not been seen lately is taken for dead.
nodes = Table(
    "nodes",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("seen_at", Double, nullable=False),
)

# The last minute's steps, from which other nodes follow a room. It may be emptied at any time.
journal = Table(
    "journal",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("at", Double, nullable=False),
    Column("document", Text, nullable=False),
)

memberships = Table(
    "memberships",
    metadata,
    Column("guest", String(32), primary_key=True),
    Column("room", String(32), primary_key=True, index=True),
    Column("member", Integer, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("at", Double, nullable=False),
    Column("document", Text, nullable=False),
)

hands = Table(
    "hands",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("table_number", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Index("ix_hands_at_table", "room", "table_number", "number"),
)

ledger = Table(
    "ledger",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("entry", Integer, primary_key=True),
    Column("member", String(16), nullable=False),
    Column("kind", String(16), nullable=False),
    Column("chips", BigInteger, nullable=False),
)

# A room's tables, members and entries, a row for each.
parts = Table(
    "parts",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("kind", String(8), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("document", Text, nullable=False),
)

structures = Table(
    "structures",
    metadata,
    Column("guest", String(32), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("document", Text, nullable=False),
)

# Each person's own hands. A session is a room, whose `hands` has the cards, or else an upload.
history = Table(
    "history",
    metadata,
    Column("guest", String(32), primary_key=True),
    Column("session", String(32), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("player", Integer),  # Null in an uploaded hand that the chosen player is not in.
    Column("record", Text),
    Column("review", Text),
)

uploads = Table(
    "uploads",
    metadata,
    Column("guest", String(32), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("document", Text, nullable=False),
)

shares = Table(
    "shares",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("guest", String(32), nullable=False, index=True),
    Column("session", String(32), nullable=False),
    Column("player", Integer, nullable=False),
    Column("record", Text, nullable=False),
)

# Spots that a person has yet to get right. Each is a record that stops at their turn.
drills = Table(
    "drills",
    metadata,
    Column("guest", String(32), primary_key=True),
    Column("id", String(64), primary_key=True),
    Column("session", String(32)),
    Column("theme", String(16), nullable=False),
    Column("source", String(8), nullable=False),
    Column("due", Integer, nullable=False),  # After how many answers in all it may come back.
    Column("loss_bb", Double, nullable=False),
    Column("asked_at", Double),
    Column("record", Text, nullable=False),
)

progress = Table(
    "progress",
    metadata,
    Column("guest", String(32), primary_key=True),
    Column("document", Text, nullable=False),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seq", BigInteger, nullable=False),  # How many times it has changed.
    Column("document", Text, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("next_start", Double, index=True),  # When a tournament next starts itself.
)

# Every guest that a club's document mentions, so that a guest's clubs can be found.
club_guests = Table(
    "club_guests",
    metadata,
    Column("guest", String(32), primary_key=True),
    Column("club", String(32), primary_key=True, index=True),
    Column("standing", String(8), nullable=False),  # "member", "waiting" or "past".
)

# What organisers have done, in words, for every member to see.
club_log = Table(
    "club_log",
    metadata,
    Column("club", String(32), primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("line", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("text", Text, nullable=False),
)

# The rooms that a club plays in. Those that make one game, such as a night's tables, share `game`.
club_rooms = Table(
    "club_rooms",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("club", String(32), nullable=False, index=True),
    Column("game", String(32), nullable=False),
    Column("opened_at", Double, nullable=False),
    Column("recorded_seq", BigInteger, nullable=False),
    Column("is_over", Boolean, nullable=False, index=True),
)

# The games that have results. They need no room, and so outlive it.
club_games = Table(
    "club_games",
    metadata,
    Column("club", String(32), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("season", Integer, nullable=False),
    Column("kind", String(16), nullable=False),
    Column("played_at", Double, nullable=False),
    Column("left_out", Boolean, nullable=False),
    Column("as_played", BigInteger, nullable=False),  # Its checksum before any amendment.
    Column("checksum", BigInteger, nullable=False),
    Column("document", Text, nullable=False),
    Index("ix_club_games_in_season", "club", "season", "played_at", "id", "checksum"),
)

# The columns are those of `clubs.seasons.games.Result`.
club_results = Table(
    "club_results",
    metadata,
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
    Index("ix_club_results_of_member", "club", "member", "game"),
)

# The games with real cards that are under way, and the last few that were recorded.
club_real_games = Table(
    "club_real_games",
    metadata,
    Column("club", String(32), primary_key=True),
    Column("id", String(32), primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("is_recorded", Boolean, nullable=False),
    Column("document", Text, nullable=False),
)

# Each season's standings, as last worked out from its results. It may be emptied at any time.
club_summaries = Table(
    "club_summaries",
    metadata,
    Column("club", String(32), primary_key=True),
    Column("season", Integer, primary_key=True),
    Column("key", String(32), nullable=False),
    Column("document", Text, nullable=False),
)
