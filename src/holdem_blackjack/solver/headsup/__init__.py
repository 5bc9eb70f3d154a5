"""The two-player game: its abstraction, its strategy file, and playing from that file."""
