"""Private: the database."""
