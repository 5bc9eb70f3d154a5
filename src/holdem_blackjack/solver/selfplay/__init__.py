"""Self-play at any table: networks that read the public state and answer for every hand at once."""
