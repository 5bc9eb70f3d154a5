"""Private: a cash game as a pure machine. It never sleeps, reads a clock or does I/O."""
