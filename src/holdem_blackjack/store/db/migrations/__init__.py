"""Alembic's scripts, applied when the server starts. A released one is never edited."""
