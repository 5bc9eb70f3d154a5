"""Guarding a SQLite file, which anyone can move, replace or damage while it is in use."""
