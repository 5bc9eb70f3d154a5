"""Private: everything that a server keeps in its database, SQLite or PostgreSQL."""
