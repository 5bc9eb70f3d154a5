"""Clubs in the database. Every table that belongs to a club has a `club` column."""
