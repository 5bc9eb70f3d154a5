"""What a SQLite file needs and a database server does not: anyone can move or change it."""
