"""A cash game: one table, to which people bring chips and from which they take them."""
